-- Co-owners, friends and bans, and keeping out those who are not welcome. People are listed by id, which a
-- character has again when it comes back from another world.

local houses = require("lib.houses")
local stranded = require("lib.stranded")

local people = {
  ---The ways of travel that do not lead a stranger into a private house.
  ---@type table<string, boolean>
  SPELLS = { recall = true, teleport = true, gate = true },
}

local LIMITS = { co_owner = "co_owners", friend = "friends", banned = "bans" }
local BECOMES = { co_owner = "a co-owner of", friend = "a friend of", banned = "banned from" }

---A player, and those of their followers that are on the map.
---@param player Mobile
---@return Mobile[]
local function with_followers(player)
  local found = { player }
  for _, follower in ipairs(ai.followers(player)) do
    found[#found + 1] = not follower.stowed and follower or nil
  end
  return found
end

---Makes the house's region, or brings its name and bans up to date.
---@param house Item
function people.update_region(house)
  local barred = {}
  for id, person in pairs(house.vars.people) do
    barred[#barred + 1] = person.rank == "banned" and mobile.get(id) or nil
  end
  region.add {
    id = "house_" .. house.id, name = houses.name(house), multi = house, barred = barred[1] and barred or nil,
    weather = "none", params = { house = true }, override = true,
  }
end

---Puts someone out in the street.
---@param house Item
---@param who Mobile
function people.eject(house, who)
  local spot = houses.street(house)
  if not spot then
    local f = assert(house.footprint)
    spot = stranded.refuge(who)
    spot = multi.at(spot) and terrain.standing { x = math.max(f.x - 1, 0), y = f.y, map = house.map } or spot
  end
  if who:move_to(multi.at(spot) and terrain.start() or spot, "eject") then
    who:tell(("You are shown out of %s."):format(houses.name(house)))
  end
end

---The rank that it takes to give a rank, or to take it away.
---@param rank HouseRank
---@return HouseRank
function people.granted_by(rank)
  return rank == "co_owner" and "owner" or rank == "friend" and "co_owner" or "friend"
end

---Lists those of a rank, by name.
---@param house Item
---@param rank HouseRank
---@return { id: integer, name: string }[]
function people.list(house, rank)
  local found = {}
  for id, person in pairs(house.vars.people) do
    found[#found + 1] = person.rank == rank and { id = id, name = person.name } or nil
  end
  table.sort(found, function(a, b) return a.name < b.name end)
  return found
end

---Gives a character a rank, or with "anyone" takes it off the lists. It checks nobody's right to do so.
---@param house Item
---@param id integer
---@param rank HouseRank
function people.set(house, id, rank)
  local who = mobile.get(id)
  house.vars.people[id] = rank ~= "anyone" and who and { rank = rank, name = who.name } or nil
  people.update_region(house)
  for _, each in ipairs(who and rank == "banned" and with_followers(who) or {}) do
    if not each.deleted and houses.at(each) == house then
      people.eject(house, each)
    end
  end
end

---@param house Item
---@param player Mobile
---@param rank HouseRank
---@param prompt string
---@return Mobile?
local function pick(house, player, rank, prompt)
  local picked = houses.may_manage(house, player, rank) and player:target { prompt = prompt }
  if picked and houses.may_manage(house, player, rank) then
    if picked.mobile and not picked.mobile.deleted then
      return picked.mobile
    end
    player:tell("That is not a person.")
  end
end

---Asks a player whom to give a rank. It waits.
---@param house Item
---@param player Mobile
---@param rank HouseRank
function people.ask_to_add(house, player, rank)
  local who = pick(house, player, people.granted_by(rank), ("Who is to be %s this house?"):format(BECOMES[rank]))
  if not who then
    return
  end
  local now = houses.rank(house, who)
  if not who.is_player then
    player:tell("Only a player can be on a house's lists.")
  elseif now == "owner" or rank == "banned" and houses.allows(house, who, "friend") then
    player:tell(who.name .. " belongs to this house.")
  elseif not houses.allows(house, player, people.granted_by(now)) then
    player:tell("Only the owner can demote a co-owner.")
  elseif now ~= rank and #people.list(house, rank) >= pack.setting(LIMITS[rank]) then
    player:tell("That list is full.")
  else
    player:tell(("%s is now %s this house."):format(who.name, BECOMES[rank]))
    who:tell(("You are now %s %s."):format(BECOMES[rank], houses.name(house)))
    people.set(house, who.id, rank)
  end
end

---Asks a player whom to put out. It waits.
---@param house Item
---@param player Mobile
function people.ask_to_eject(house, player)
  local who = pick(house, player, "friend", "Who is to leave?")
  if who and houses.at(who) ~= house then
    player:tell(who.name .. " is not in the house.")
  elseif who and (houses.allows(house, who, "friend") or houses.of(who)) then
    player:tell(who.name .. " belongs to this house.")
  elseif who then
    people.eject(house, who)
  end
end

---Whether someone may appear in a house without using its door.
---@param house Item
---@param who Mobile
---@return boolean
function people.is_welcome(house, who)
  return houses.allows(house, who, house.vars.public and "anyone" or "friend")
end

---@param e TravelEvent
events.on("travel", function(e)
  local house = people.SPELLS[e.cause] and houses.at(e.to)
  if house and not people.is_welcome(house, e.mobile) then
    e.reason = "That is in a house where you are not welcome."
    return false
  end
end, { id = "housing.travel", priority = -50 }) -- after those that change where it leads

-- A ghost passes doors, and a stranger could log out inside and come back when the house is empty.
---@param e LoginEvent|ResurrectEvent
local function show_out(e)
  for _, who in ipairs(with_followers(e.player)) do
    local house = not who.deleted and houses.at(who)
    if house and not people.is_welcome(house, who) then
      people.eject(house, who)
    end
  end
end
events.on("login", function(e)
  return not e.resumed and show_out(e) or nil
end, { id = "housing.login", priority = -10 }) -- after the followers are back
events.on("resurrect", show_out, { id = "housing.resurrect", priority = -100 })

-- A spawner's range may cover a house.
---@param e SpawnEvent
events.on("spawn", function(e)
  local house = e.mobile.spawner and houses.at(e.mobile)
  if house then
    people.eject(house, e.mobile)
    e.mobile.home = e.mobile.place
  end
end, { id = "housing.spawn" })

-- The region cannot name someone who was in another world when it was last made.
---@param e RegionEnterEvent
events.on("region_enter", function(e)
  local house = e.region.multi and houses.at(e.player)
  if house and not houses.allows(house, e.player, "anyone") then
    people.set(house, e.player.id, "banned")
  end
end, { id = "housing.banned" })

return people
