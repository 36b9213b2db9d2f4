-- What a player may put on.

local stats = require("lib.stats")

data.declare_params("item", {
  strength = "number: what it takes to put it on",
  weight = "number: stones for one of a stack, for set_param; a template has its weight beside its params",
})

---A shield or a light is on the two-handed layer too, but leaves the other hand free.
---@param held Item?
---@return boolean
local function fills_both_hands(held)
  return held ~= nil and held.template.layer == "two_handed" and (held:param("damage") or false) ~= false
end

---@param e ItemEquipEvent
events.on("item_equip", function(e)
  local player, piece = e.player, e.item
  local needed = piece:param("strength") or 0
  if player.strength < needed then
    player:tell(("You need %d strength for that."):format(needed))
    return false
  elseif fills_both_hands(piece) and player:wearing("one_handed")
    or piece.template.layer == "one_handed" and fills_both_hands(player:wearing("two_handed")) then
    player:tell("A two-handed weapon needs both hands.")
    return false
  end
end, { id = "wearing.requirements" })

-- A moment later, since renewing a buff takes it off and puts it on again.
---@param e StatEvent
events.on("stat_changed", function(e)
  if e.name == "strength" and e.amount < 0 and e.mobile.is_player then
    timer.start { handler = "wearing.check", key = e.mobile, after = 0.1, args = { e.mobile } }
  end
end, { id = "wearing.weakened" })

---Takes off what was put on with strength that has gone. A curse does not undress its victim.
---@param player Mobile
timer.define("wearing.check", function(player)
  if player.deleted then
    return
  end
  local strength = stats.unclamped(player, "strength")
  for _, changes in pairs(player.vars.buffs or {}) do
    strength = strength - math.min(0, changes.strength or 0)
  end
  for _, layer in ipairs(shard.rules().wearable_layers) do
    local piece = player:wearing(layer)
    if piece and player.backpack and (piece:param("strength") or 0) > strength then
      piece:move_to(player.backpack)
      player:tell(("You are no longer strong enough for %s."):format(piece.name))
    end
  end
end)
