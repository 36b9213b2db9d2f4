-- The menus and tooltips of a boat's tiller man and planks.

local boats = require("lib.boats")
local docking = require("lib.boats.docking")
local fittings = require("lib.boats.fittings")
local helm = require("lib.boats.helm")
local locks = require("lib.locks")
local orders = require("lib.boats.orders")
local planks = require("lib.boats.planks")
local room = require("lib.vendor.room")
local staff = require("lib.staff")

---@class BoatMenuEntry
---@field label string
---@field shown fun(boat: Item, player: Mobile): boolean? it is asked again when the entry is picked
---@field run fun(boat: Item, player: Mobile)

---@param boat Item
---@param player Mobile
---@return boolean
local function aboard(boat, player)
  return not player.dead and boats.at(player) == boat
end

---@param boat Item
---@param player Mobile
---@return boolean
local function owner_near(boat, player)
  return not player.dead and boats.owns(boat, player) and player:reaches(boat.vars.tiller_man)
end

---@param label string
---@param locked boolean
---@return BoatMenuEntry
local function locking(label, locked)
  return {
    label = label,
    shown = function(boat, player)
      return aboard(boat, player) and boats.has_key(boat, player) and locks.is_locked(boat.vars.planks[1]) ~= locked
    end,
    run = function(boat, player)
      fittings.lock_planks(boat, locked)
      player:tell(locked and "Only those with a key can come aboard." or "Anyone can come aboard.")
    end,
  }
end

---@type BoatMenuEntry[]
local ENTRIES = {
  { label = "Take the helm", run = function(boat, player) helm.take(boat, player) end,
    shown = function(boat, player) return aboard(boat, player) and not helm.boat_of(player) end },
  { label = "Go ashore", run = function(boat, player) planks.go_ashore(boat, player, boat.vars.planks) end,
    shown = function(boat, player) return boats.at(player) == boat end },
  locking("Unlock the planks", false),
  locking("Lock the planks", true),
  { label = "Show a map", shown = aboard, run = function(boat, player)
    local map = (player:target { prompt = "Which map shall he steer by?" } or {}).item
    if map and boats.is(boat) and aboard(boat, player) and player:reaches(map) and boats.obeys(boat, player) then
      orders.show_map(boat, map)
    end
  end },
  { label = "Name the boat", shown = owner_near, run = function(boat, player)
    local text = player:prompt("What is her name?")
    if text and boats.is(boat) then
      boats.say(boat, orders.rename(boat, player, text))
    end
  end },
  { label = "Change the locks", shown = owner_near, run = function(boat, player)
    room.attempt(player, function()
      fittings.change_locks(boat, player)
      player:tell("The old keys no longer fit, and a new one is in your backpack.")
    end)
  end },
  { label = "Dry-dock", shown = owner_near, run = function(boat, player) docking.ask(boat, player) end },
  { label = "Put in the owner's storage", shown = function(boat, player) return staff.overrules(player, boat) end,
    run = function(boat, player)
      assert(player.session):audit { action = "store-boat", target = boat, detail = "of @" .. boat.vars.boat_account }
      docking.lay_up(boat)
    end },
}

---@param e ContextMenuEvent
events.on("context_menu", function(e)
  local boat = e.entity.is_item and boats.of(e.entity)
  if not boat or e.entity == boat.vars.hold then
    return
  end
  for _, entry in ipairs(ENTRIES) do
    if entry.shown(boat, e.player) then
      e:add(entry.label, function(player)
        if boats.is(boat) and entry.shown(boat, player) then
          entry.run(boat, player)
        end
      end)
    end
  end
end, { id = "boats.menu" })

---@param e TooltipEvent
events.on("tooltip", function(e)
  local boat = e.entity.is_item and e.entity.template.id == "boat_model" and item.template(e.entity:param("boat") or "")
  if boat then
    e:add("Launches " .. boat.name)
  end
end, { id = "boats.model_tooltip" })
