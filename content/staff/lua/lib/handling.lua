-- What staff may do with others' things. Without cheats they may move what exists, but may not bring into play
-- what is fixed, locked away or a creature's, since the shard would make more of it.

local credit = require("lib.combat.credit")
local locks = require("lib.locks")
local staff = require("lib.staff")

local NO_CHEATS = ", so taking it is a cheat."

local handling = {}

---Whether an item is part of a body, is a backpack or a bank box, or lies in a trade window.
---@param thing Item
---@return boolean
function handling.is_fixture(thing)
  local holder = thing.holder
  if not holder then
    return false
  end
  local trade, outermost = holder:wearing("trade"), thing
  while outermost.container do
    outermost = outermost.container --[[@as Item]]
  end
  if outermost == trade or thing.container then
    return outermost == trade
  end
  for _, layer in ipairs(shard.rules().wearable_layers) do
    if holder:wearing(layer) == thing then
      return false
    end
  end
  return true
end

---Why an item may not be taken from where it is, to be carried or put in a container, or nil if it may.
---@param thing Item
---@param cheats boolean
---@return string?
function handling.take_refusal(thing, cheats)
  if handling.is_fixture(thing) then
    return "That cannot be taken from its owner now."
  elseif cheats then
    return nil
  elseif not thing.movable then
    return "That is fixed" .. NO_CHEATS
  elseif thing.holder and not credit.player_behind(thing.holder) then
    return "That is a creature's" .. NO_CHEATS
  end
  local around = not thing.holder and thing.container
  while around do
    if locks.is_locked(around) then
      return "That is locked away" .. NO_CHEATS
    end
    around = around.container
  end
end

---@param thing Item
---@param to Item
---@return string?
local function room_refusal(thing, to)
  ---@type Item?
  local around = to
  while around and around ~= thing do
    around = around.container
  end
  if around then
    return "It cannot go inside itself."
  elseif to.holder and to == to.holder:wearing("trade") or to.container and handling.is_fixture(to) then
    return "Nothing can be put into a trade."
  end
  local fits, why = to:if_fits(function()
    return (thing:move_to(to))
  end)
  return not fits and (why and shard.rules().messages[why] or "It does not fit there.") or nil
end

---Moves an item to the ground or into a container, or a mobile to the ground, if the caller may.
---@param ctx CommandContext
---@param thing Item|Mobile
---@param to Place|Item a place on the ground, or a container
---@return string? refusal
function handling.move(ctx, thing, to)
  local container = to.id and to --[[@as Item]] or nil
  if thing.deleted or thing.stowed or container and (container.deleted or container.stowed) then
    return "It is gone."
  end
  for _, each in ipairs { thing, container } do
    local account = staff.account_behind(each)
    if account and staff.outranks(account, ctx.session.role) then
      return "That account has a higher role than yours."
    end
  end
  if not thing.is_item then
    return select(2, thing:move_to(to, "staff"))
  end
  ---@cast thing Item
  local refusal = (container or not thing.on_ground) and handling.take_refusal(thing, ctx.cheats)
    or thing.footprint and not ctx.cheats and "Moving a house or a boat is a cheat."
  if refusal then
    return refusal
  elseif container then
    return room_refusal(thing, container)
  end
  return select(2, thing:move_to(to))
end

---Where a thing is, as handling.move takes it. What is worn goes back to the backpack.
---@param thing Item|Mobile
---@return Place|Item
function handling.whereabouts(thing)
  return thing.is_item and (thing.container or thing.holder and thing.holder.backpack) or thing.place
end

return handling
