-- A pack animal's backpack is open to its owner, and to nobody else.

local followers = require("pets:lib.followers")
local loyalty = require("pets:lib.loyalty")

data.declare_params("mobile", { pack_animal = "integer: how many stones it carries for its owner" })

---@param who Mobile?
---@param player Mobile
---@return boolean
local function carries_for(who, player)
  return who ~= nil and not not who:param("pack_animal") and followers.serves(who, player) and not who.dead
end

---@param animal Mobile
---@return Item
local function saddlebags(animal)
  local backpack = animal.backpack
  backpack:set_param("max_weight", animal:param("pack_animal"))
  return backpack
end

---@param player Mobile
---@param animal Mobile
local function open(player, animal)
  if player.dead or not carries_for(animal, player) or not player:reaches(animal) then
    player:tell("You cannot reach the animal's pack.")
  else
    player:open(saddlebags(animal))
  end
end

---@param e ItemAccessEvent
events.on("item_access", function(e)
  if e.refusal == "not_yours" and carries_for(e.item.holder, e.player) then
    e.allowed = true
  end
end, { id = "pets.pack_access" })

---@param e MobileUseEvent
events.on("mobile_use", function(e)
  if carries_for(e.target, e.player) then
    open(e.player, e.target)
    return false
  end
end, { id = "pets.pack_open" })

---@param e ContextMenuEvent
events.on("context_menu", function(e)
  local animal = e.entity --[[@as Mobile]]
  if not animal.is_item and carries_for(animal, e.player) then
    e:add("Open Backpack", function(player) open(player, animal) end)
  end
end, { id = "pets.pack_menu", priority = 10 })

---@param e ItemOfferEvent
events.on("item_offer", function(e)
  local thing, animal = e.item, e.target
  if thing.deleted or not carries_for(animal, e.player) or loyalty.eats(animal, thing) then
    return
  elseif saddlebags(animal):has_room_for { thing } then
    thing:move_to(animal.backpack)
    thing:restack()
  else
    e.player:tell("The animal cannot carry that as well.")
  end
end, { id = "pets.pack_load" })
