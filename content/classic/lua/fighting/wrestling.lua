-- The stun and the disarm, which a wrestler with empty hands readies for their next hit.

local blows = require("lib.fighting.blows")
local skills = require("lib.skills")
local combat = require("lib.combat")

local LEAST_SKILL, STAMINA, STUN_SECONDS = 80, 15, 4
local MOVES = { stun = { skill = "anatomy", packet = 0x0A }, disarm = { skill = "arms_lore", packet = 0x09 } }

---@type table<Mobile, string>
local readied = {}

---@param player Mobile
---@param move string
---@return string? refusal
local function unable(player, move)
  local second = skills.info(MOVES[move].skill)
  if player:wearing("one_handed") or player:wearing("two_handed") then
    return "You need both hands free for that."
  elseif math.min(skills.get(player, "wrestling"), skills.get(player, second.id)) < LEAST_SKILL then
    return ("That takes %d points of Wrestling and of %s."):format(LEAST_SKILL, second.name)
  elseif player.stamina < STAMINA then
    return "You are too tired for that."
  end
end

---@param player Mobile
---@param move string
local function toggle(player, move)
  local refusal = readied[player] == move and "You lower your fists." or unable(player, move)
  readied[player] = not refusal and move or nil
  player:tell(refusal or ("You get ready to %s your opponent."):format(move))
end

---@param player Mobile
---@param target Mobile
---@param move string
---@return string outcome
local function perform(player, target, move)
  local held = target:wearing("one_handed") or target:wearing("two_handed")
  if move == "disarm" and not (held and held.movable) then
    return "Your opponent holds nothing that you can knock away."
  end
  player.stamina = player.stamina - STAMINA
  if not dice.chance(math.min(1, (skills.get(player, "wrestling") + skills.get(player, MOVES[move].skill)) / 400)) then
    return ("You fail to %s your opponent."):format(move)
  elseif held and move == "disarm" then
    held:move_to(target.backpack)
    target:tell("You have been disarmed.")
  else
    blows.stun(target, STUN_SECONDS)
    target:tell("You have been stunned.")
  end
  return ("You %s your opponent."):format(move)
end

local strike = combat.strike
function combat.strike(attacker, target, weapon, multiplier)
  local lost = strike(attacker, target, weapon, multiplier)
  local move = readied[attacker]
  if move and lost > 0 and not (attacker.deleted or target.deleted or target.dead) then
    readied[attacker] = nil
    attacker:tell(unable(attacker, move) or perform(attacker, target, move))
  end
  return lost
end

events.on("logout", function(e) readied[e.player] = nil end, { id = "classic.wrestling_logout" })

for move, spec in pairs(MOVES) do
  command.register {
    name = move, role = "player", args = {},
    help = ("Readies a wrestler's %s for the next hit, or puts it off."):format(move),
    run = function(ctx) toggle(ctx.player, move) end,
  }
  uo.claim { id = 0xBF, sub = spec.packet, cost = 10, run = function(player) toggle(player, move) end }
end
