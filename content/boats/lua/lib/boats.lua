-- Whose a boat is, and who may do what with it. A boat is a multi, and all that is known of it is in its vars.
-- It belongs to an account, so it outlasts a character that is deleted or is in another world.

local locks = require("lib.locks")
local staff = require("lib.staff")

local boats = {}

events.define("boat_launched")
events.define("boat_docked")
events.define("boat_blocked")

---Whether an item is a boat that has been launched. A copy of one has its vars, but is not.
---@param thing Item?
---@return boolean
function boats.is(thing)
  return thing ~= nil and not thing.deleted and thing.vars.boat_id == thing.id
end

---The boat that a place is on.
---@param place Place
---@return Item?
function boats.at(place)
  local found = multi.at(place)
  return boats.is(found) and found or nil
end

---The boat that a tiller man, a plank or a hold belongs to.
---@param fitting Item|Mobile
---@return Item?
function boats.of(fitting)
  local keeper = fitting.vars.kept_by
  if boats.is(keeper) then
    for _, own in ipairs(keeper.vars.fittings) do
      if own == fitting then
        return keeper
      end
    end
  end
end

---The boats that an account has afloat.
---@param account Account
---@return Item[]
function boats.owned_by(account)
  local found = {}
  for _, boat in ipairs(account.vars.boats or {}) do
    found[#found + 1] = boats.is(boat) and boat or nil
  end
  return found
end

---Whether a mobile is of the owner's account, or a game master.
---@param boat Item
---@param who Mobile
---@return boolean
function boats.owns(boat, who)
  return who.account ~= nil and (who.account.name == boat.vars.boat_account or staff.overrules(who, boat))
end

local owner_of = staff.owner
---@param thing Item|Mobile
---@return Account?
---@diagnostic disable-next-line: duplicate-set-field
function staff.owner(thing)
  local name = thing.vars.boat_account
  return name and accounts.get(name) or owner_of(thing)
end

---Whether a mobile carries a boat's key, or needs none. A pet goes by its master.
---@param boat Item
---@param who Mobile
---@return boolean
function boats.has_key(boat, who)
  who = not who.is_player and ai.master(who) or who
  return boats.owns(boat, who) or locks.has_key(who, boat.vars.hold)
end

---Whether the tiller man obeys a player who is aboard. If not, he says so.
---@param boat Item
---@param player Mobile
---@return boolean
function boats.obeys(boat, player)
  local obeys = not pack.setting("orders_need_key") or boats.has_key(boat, player)
  if not obeys then
    boats.say(boat, "I take orders only from those with a key.")
  end
  return obeys
end

---Has the tiller man speak.
---@param boat Item
---@param text string
function boats.say(boat, text)
  boat.vars.tiller_man:say(text)
end

---@param boat Item
---@return string
function boats.name(boat)
  return boat.vars.title or boat.template.name
end

---Names a boat, or with nil takes its name away.
---@param boat Item
---@param title string?
function boats.rename(boat, title)
  boat.vars.title = title
  boat.vars.tiller_man.name = title and "the tiller man of " .. title or ""
end

---The first player aboard who is online.
---@param boat Item
---@return Mobile?
function boats.crew(boat)
  local _, mobiles = boat:aboard()
  for _, who in ipairs(mobiles) do
    if who.session then
      return who
    end
  end
end

return boats
