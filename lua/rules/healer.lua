-- Healers, who raise the dead and tend the living for nothing.

local combat = require("lib.combat")
local cooldown = require("lib.cooldown")
local notoriety = require("lib.combat.notoriety")
local npc = require("lib.npc")
local poison = require("lib.poison")

local SECONDS_BETWEEN_CURES = settings.get("death.healer_seconds")
local OFFER_RANGE = 2
local GLOW, SOUND = 0x376A, 0x1F2

data.declare_params("mobile", { healer = "boolean: it raises the dead and tends the living" })

---@param player Mobile
---@param healer Mobile
local function tend(player, healer)
  if player.hits >= player.max_hits and not player.poisoned then
    healer:say("There is nothing wrong with you.")
  elseif not cooldown.take(player, "healer", SECONDS_BETWEEN_CURES) then
    healer:say("I have only just seen to you. Rest a while.")
  else
    poison.cure(player)
    player:heal(player.max_hits)
    healer:animate("cast")
    effect.at(player, GLOW)
    player:sound(SOUND)
  end
end

---@type NpcJob
local job = {
  param = "healer",
  id = "healer.heal",
  label = "Heal me",
  keywords = { "heal", "resurrect" },
  ghosts = true,
  run = function(player, healer)
    if notoriety.is_outlaw(player, healer) then
      healer:say("I do not help outlaws.")
    elseif player.dead then
      combat.resurrect(player)
    else
      tend(player, healer)
    end
  end,
}
npc.job(job)

---The ghosts who have had an offer since they last came up to a healer, by id.
---@type table<integer, boolean>
local offered = {}

---@param ghost Mobile
---@return Mobile?
local function healer_beside(ghost)
  for _, who in ipairs(mobile.near(ghost, OFFER_RANGE)) do
    if not who.is_player and not who.inert and who:param("healer") and npc.in_reach(ghost, who) then
      return who
    end
  end
end

-- A timer for each ghost, since a handler of "step" would run for the living too.
timer.define("healer.offer", function(ghost)
  if ghost.deleted or not ghost.dead or not ghost.session then
    timer.stop("healer.offer", ghost)
    offered[ghost.id] = nil
    return
  end
  local healer, before = healer_beside(ghost), offered[ghost.id]
  offered[ghost.id] = healer and true
  if healer and not before and not notoriety.is_outlaw(ghost, healer) then
    timer.after(0, function()
      local answer = ghost:ask {
        id = "healer.offer", title = healer.name, text = "Do you wish to live again?", buttons = { "Yes", "No" },
      }
      if answer and answer.button == "Yes" and ghost.dead then
        npc.serve(job, ghost, healer)
      end
    end)
  end
end)

---@param who Mobile
local function watch(who)
  if who.is_player and who.dead then
    offered[who.id] = nil
    timer.start { handler = "healer.offer", key = who, args = { who }, every = 1 }
  end
end

events.on("died", function(e) watch(e.mobile) end, { id = "healer.watch_death" })
events.on("login", function(e) watch(e.player) end, { id = "healer.watch_login" })
