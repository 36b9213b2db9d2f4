-- What a player may put on.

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
