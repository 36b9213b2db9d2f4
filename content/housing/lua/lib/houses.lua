-- Whose a house is, and who is what to it. A house is a multi, and all that is known of it is in its vars.
-- It belongs to an account, so it outlasts a character that is deleted or is in another world.

local staff = require("lib.staff")

---@alias HouseRank "banned"|"anyone"|"friend"|"co_owner"|"owner"

local houses = {
  ---@type table<HouseRank, integer>
  RANKS = { banned = 0, anyone = 1, friend = 2, co_owner = 3, owner = 4 },
}

data.declare_params("item", {
  lockdowns = "integer: how many things can be locked down in a house",
  secures = "integer: how many of those may be containers",
})

events.define("house_placed")
events.define("house_transferred")
events.define("house_removed")

local owner_of = staff.owner
---@param thing Item|Mobile
---@return Account?
---@diagnostic disable-next-line: duplicate-set-field
function staff.owner(thing)
  local name = thing.vars.house_account or thing.vars.vendor_employer
  return name and accounts.get(name) or owner_of(thing)
end

---The house that a place is in or on.
---@param place Place
---@return Item?
function houses.at(place)
  local found = multi.at(place)
  return found and found.vars.house_account and found or nil
end

---The house that a door, a sign, a vendor or a locked-down thing belongs to.
---@param thing Item|Mobile
---@return Item?
function houses.of(thing)
  local keeper = thing.vars.kept_by
  return keeper and not keeper.deleted and keeper.vars.house_account and keeper or nil
end

---@param account Account
---@return Item[]
function houses.owned_by(account)
  local found = {}
  for _, house in ipairs(account.vars.houses or {}) do
    found[#found + 1] = not house.deleted and house.vars.house_account == account.name and house or nil
  end
  return found
end

---Whether an account has room for another house.
---@param account Account
---@return boolean
function houses.may_own_more(account)
  return #houses.owned_by(account) < pack.setting("houses_per_account")
end

---@param house Item
---@param owner Mobile
function houses.set_owner(house, owner)
  local account, vars = assert(owner.account), house.vars
  if vars.house_account ~= account.name then
    local owned = houses.owned_by(account)
    owned[#owned + 1] = house
    account.vars.houses = owned
  end
  vars.house_account, vars.owner_id, vars.owner_name = account.name, owner.id, owner.name
end

---What a mobile is to a house. A pet is what its master is.
---@param house Item
---@param who Mobile
---@return HouseRank
function houses.rank(house, who)
  who = not who.is_player and ai.master(who) or who
  if who.account and who.account.name == house.vars.house_account then
    return "owner"
  end
  local listed = house.vars.people[who.id]
  return listed and listed.rank or "anyone"
end

---Whether a mobile has at least a rank. Game masters have every rank, but in the house of a higher role.
---@param house Item
---@param who Mobile
---@param rank HouseRank
---@return boolean
function houses.allows(house, who, rank)
  return houses.RANKS[houses.rank(house, who)] >= houses.RANKS[rank] or staff.overrules(who, house)
end

---Whether a player can run a house's affairs just now. If not, they are told why. Ask again after every wait.
---@param house Item
---@param player Mobile
---@param rank HouseRank
---@return boolean
function houses.may_manage(house, player, rank)
  local titles = { friend = "a friend of the house", co_owner = "an owner or a co-owner", owner = "the owner" }
  if house.deleted or player.deleted or player.dead then
    return false
  elseif not houses.allows(house, player, rank) then
    player:tell(("Only %s can do that."):format(titles[rank]))
    return false
  elseif houses.at(player) ~= house and (house.vars.sign.deleted or player:distance(house.vars.sign) > 5) then
    player:tell("You must be in the house, or at its sign.")
    return false
  elseif player.session and houses.RANKS[houses.rank(house, player)] < houses.RANKS[rank] then
    player.session:audit { action = "manage-house", target = house, detail = "as " .. titles[rank] }
  end
  return true
end

---@param house Item
---@return string
function houses.name(house)
  return house.vars.title or house.vars.owner_name .. "'s house"
end

---Has clients read the sign again.
---@param house Item
function houses.refresh_sign(house)
  if not house.vars.sign.deleted then
    house.vars.sign:refresh_tooltip()
  end
end

---The open ground in front of a house that is nearest its door, if there is any.
---@param house Item
---@return Place?
function houses.street(house)
  local f, map = assert(house.footprint), assert(terrain.map(house.map))
  local y = f.y + f.height
  for i = 1, y < map.height and 5 or 0 do
    local x = house.x + house.vars.door_dx + math.floor(i / 2) * (i % 2 == 0 and 1 or -1)
    local spot = x >= 0 and x < map.width and terrain.standing { x = x, y = y, z = house.z, map = house.map }
    if spot and math.abs(spot.z - house.z) <= 8 and not multi.at(spot) then
      return spot
    end
  end
end

return houses
