-- Taking a boat out of the water. It becomes a model, which launches it again.

local boats = require("lib.boats")
local locks = require("lib.locks")
local room = require("lib.vendor.room")
local sailing = require("lib.boats.sailing")
local storage = require("lib.storage")

local docking = {}

---Where those aboard are put when a boat goes: where it last touched land, or else where new characters begin.
---@param boat Item
---@return Place
function docking.shore(boat)
  local last = boat.vars.shore
  local spot = last and terrain.map(last.map) and terrain.standing(last)
  return spot and not multi.at(spot) and spot or terrain.start()
end

---Empties a boat that is about to be deleted. Goods are stored for the owner, and all else is put ashore.
---@param boat Item
function docking.clear(boat)
  local account, shore = assert(accounts.get(boat.vars.boat_account)), docking.shore(boat)
  sailing.stop(boat)
  timer.stop("boats.idle", boat)
  boat.vars.boat_id = nil
  for _, thing in ipairs(boat.vars.hold.contents) do
    storage.put(account, thing)
  end
  for _, fitting in ipairs(boat.vars.fittings) do
    if not fitting.deleted then
      fitting:delete()
    end
  end
  if not boat.footprint then
    return
  end
  local things, mobiles = boat:aboard()
  for _, thing in ipairs(things) do
    if thing.movable then
      storage.put(account, thing)
    else
      thing:move_to(shore)
    end
  end
  for _, who in ipairs(mobiles) do
    if not who.deleted and multi.at(who) == boat then
      who:move_to(shore, "stranded")
    end
  end
end

---@param boat Item
---@param place Place
---@return Item model
local function dock(boat, place)
  local model = assert(item.spawn("boat_model", place))
  model:set_param("boat", boat.template.id)
  model.name, model.vars.title = "a model of " .. boats.name(boat), boat.vars.title
  events.emit("boat_docked", { boat = boat, model = model })
  assert(boat:delete(), "the boat's delete hook refused, so it stays afloat")
  return model
end

---Puts a boat's model, and all its goods, in its owner's storage.
---@param boat Item
function docking.lay_up(boat)
  local account, name = assert(accounts.get(boat.vars.boat_account)), boats.name(boat)
  storage.put(account, dock(boat, docking.shore(boat)))
  if account.session and account.session.player then
    account.session.player:tell(("Your boat, %s, is now in storage with its goods."):format(name))
  end
end

---Why a player cannot dry-dock a boat, or nil if they can. Those who logged out aboard do not prevent it.
---@param boat Item
---@param player Mobile
---@return string?
function docking.refusal(boat, player)
  if not boats.owns(boat, player) then
    return "Only the owner can dry-dock a boat."
  elseif player.dead or not player:reaches(boat.vars.tiller_man) then
    return "You must be within hail of the tiller man."
  elseif boats.at(player) == boat then
    return "Go ashore first."
  elseif boat.vars.hold.contents[1] then
    return "Empty the hold first."
  end
  local things, mobiles = boat:aboard()
  for _, who in ipairs(mobiles) do
    if who.session or not who.is_player then
      return "Someone is still aboard."
    end
  end
  for _, thing in ipairs(things) do
    if not boats.of(thing) then
      return "Clear the deck first."
    end
  end
end

---@param bag Item
---@param lock string?
local function discard_keys(bag, lock)
  for _, thing in ipairs(bag.contents) do
    if locks.opened_by(thing) == lock then
      thing:delete()
    else
      discard_keys(thing, lock)
    end
  end
end

---Turns a boat into a model in a player's backpack, or changes nothing and says why.
---@param boat Item
---@param player Mobile
function docking.dry_dock(boat, player)
  local refusal = docking.refusal(boat, player)
  if refusal then
    return player:tell(refusal)
  end
  room.attempt(player, function()
    if player.session and player.account.name ~= boat.vars.boat_account then
      player.session:audit { action = "dry-dock", target = boat, detail = "of @" .. boat.vars.boat_account }
    end
    boat.vars.shore = not multi.at(player) and player.place or boat.vars.shore
    discard_keys(player.backpack, locks.name(boat.vars.hold))
    dock(boat, player.backpack)
    player:tell("The boat is dry-docked. Double-click its model to launch it again.")
  end)
end

---Asks a player whether they mean it, and then dry-docks. It waits.
---@param boat Item
---@param player Mobile
function docking.ask(boat, player)
  local refusal = docking.refusal(boat, player)
  if refusal then
    return player:tell(refusal)
  end
  local answer = player:ask {
    id = "boat", title = "Dry-dock " .. boats.name(boat) .. "?", buttons = { "Dry-dock", "Leave it afloat" },
    text = "It becomes a model in your backpack. Its keys will no longer fit.",
  }
  if answer and answer.button == "Dry-dock" and boats.is(boat) then
    docking.dry_dock(boat, player)
  end
end

return docking
