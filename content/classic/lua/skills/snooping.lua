-- Snooping: opening another's backpack, or a bag in it. Nothing can be taken out or put in.

local hiding = require("lib.skills.hiding")
local cooldown = require("lib.cooldown")
local pockets = require("lib.skills.pockets")
local reputation = require("lib.society.reputation")
local skills = require("lib.skills")
local using = require("lib.skills.using")

local KARMA, SECONDS_BETWEEN = -4, 1

---@param player Mobile
---@param owner Mobile
---@return boolean opens
local function snoop(player, owner)
  if not cooldown.take(player, "snooping", SECONDS_BETWEEN) then
    player:tell("You must wait a moment.")
    return false
  elseif skills.get(player, "snooping") < dice.between(1, 100) then
    pockets.notice(player, ("You notice %s peeking into the belongings of %s."):format(player.name, owner.name))
  end
  reputation.award(player, 0, KARMA)
  if skills.check(player, "snooping", 0, 100) then
    pockets.fill(owner)
    return true
  end
  player:tell("You fail to get a look inside.")
  if skills.get(player, "hiding") / 2 < dice.between(1, 100) then
    hiding.reveal(player)
  end
  return false
end

skills.on_use("snooping", function(player)
  local picked = using.pick(player, "Whose backpack?", 1)
  local owner = picked and picked.mobile
  if owner and pockets.open_to(player, owner) then
    if snoop(player, owner) then
      player:open(owner.backpack)
    end
  elseif picked then
    player:tell("You cannot snoop there.")
  end
end)

-- After the rules that let owners and staff in, and before that of locks.
-- For one with no skill it is a slip of the mouse, and gets the usual refusal.
---@param e ItemAccessEvent
events.on("item_access", function(e)
  local player, owner = e.player, not e.allowed and e.action == "open" and e.refusal == "not_yours" and e.item.holder
  if not owner or e.outermost ~= owner:wearing("backpack") or skills.get(player, "snooping") == 0
    or not pockets.open_to(player, owner) then
    return true
  elseif player:distance(owner) > 1 then
    player:tell("You must stand beside them.")
    return false
  end
  e.allowed = snoop(player, owner)
  return e.allowed
end, { id = "classic.snooping", priority = -60 })

-- A paperdoll has a backpack to double-click only once there is one.
---@param e PaperdollEvent
events.on("paperdoll", function(e)
  if skills.get(e.player, "snooping") > 0 then
    pockets.fill(e.mobile)
  end
end, { id = "classic.snooping_paperdoll" })
