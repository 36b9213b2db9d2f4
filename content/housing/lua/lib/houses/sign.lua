-- The ways to run a house: the menu on its sign, and the spoken phrases.

local demolition = require("lib.houses.demolition")
local doors = require("lib.houses.doors")
local houses = require("lib.houses")
local keywords = require("lib.keywords")
local lockdowns = require("lib.houses.lockdowns")
local people = require("lib.houses.people")
local storage = require("lib.storage")
local transfer = require("lib.houses.transfer")
local wear = require("lib.houses.wear")

---@class HouseAction
---@field label string
---@field rank HouseRank the lowest that is offered it
---@field run fun(house: Item, player: Mobile) it may wait
---@field shown (fun(house: Item, player: Mobile): any)? whether it applies
---@field words string[]? phrases that ask for it inside the house
---@field client_ids integer[]? the same, in a client's speech.mul

local sign = {}

local LISTS = { { "co_owner", "co-owner" }, { "friend", "friend" }, { "banned", "banned" } }

---@param house Item
---@param player Mobile
local function edit_lists(house, player)
  local options = {}
  for _, list in ipairs(LISTS) do
    for _, person in ipairs(people.list(house, list[1])) do
      options[#options + 1] = { label = ("%s (%s)"):format(person.name, list[2]), value = person.id }
    end
  end
  if #options == 0 then
    return player:tell("Nobody is on this house's lists.")
  end
  local id = player:choose { id = "house", title = "People", text = "Pick someone to strike off.", options = options }
  local person = id and not house.deleted and house.vars.people[id]
  if person and houses.may_manage(house, player, id == player.id and "friend" or people.granted_by(person.rank)) then
    player:tell(person.name .. " is struck off.")
    people.set(house, id, "anyone")
  end
end

---@param house Item
---@param player Mobile
local function rename(house, player)
  local answer = player:ask {
    id = "house", title = "Name the house", { field = "name", label = "Name", value = house.vars.title, max = 40 },
  }
  if answer and houses.may_manage(house, player, "co_owner") then
    house.vars.title = answer.name:match("%S.*")
    houses.refresh_sign(house)
    people.update_region(house)
  end
end

---@param label string
---@param public boolean
---@param reply string
---@return HouseAction
local function opening(label, public, reply)
  return {
    label = label, rank = "co_owner", shown = function(house) return not house.vars.public == public end,
    run = function(house, player)
      doors.set_public(house, public)
      houses.refresh_sign(house)
      player:tell(reply)
    end,
  }
end

---What the sign offers, in order. Another pack may add to it.
---@type HouseAction[]
sign.ACTIONS = {
  { label = "Lock something down", rank = "co_owner", words = { "i wish to lock this down" }, client_ids = { 0x23 },
    run = function(house, player) lockdowns.ask(house, player, "lock") end },
  { label = "Secure a container", rank = "co_owner", words = { "i wish to secure this" }, client_ids = { 0x25 },
    run = function(house, player) lockdowns.ask(house, player, "secure") end },
  { label = "Release something", rank = "co_owner",
    words = { "i wish to release this", "i wish to unsecure this" }, client_ids = { 0x24, 0x26 },
    run = function(house, player) lockdowns.ask(house, player, "release") end },
  { label = "Add a friend", rank = "co_owner",
    run = function(house, player) people.ask_to_add(house, player, "friend") end },
  { label = "Add a co-owner", rank = "owner",
    run = function(house, player) people.ask_to_add(house, player, "co_owner") end },
  { label = "Show someone out", rank = "friend", words = { "remove thyself" }, client_ids = { 0x33 },
    run = function(house, player) people.ask_to_eject(house, player) end },
  { label = "Ban someone", rank = "friend", words = { "i ban thee" }, client_ids = { 0x34 },
    run = function(house, player) people.ask_to_add(house, player, "banned") end },
  { label = "See the lists of people", rank = "friend", run = edit_lists },
  opening("Open it to the public", true, "The doors are unlocked, and anyone who is not banned may come in."),
  opening("Make it private", false, "The doors are locked."),
  { label = "Rename it", rank = "co_owner", run = rename },
  { label = "Change the locks", rank = "owner", run = function(house, player)
    doors.change_locks(house, player)
    player:tell("The old keys no longer fit. Use a blank key on this new one to copy it.")
  end },
  { label = "Collect stored goods", rank = "friend",
    shown = function(_, player) return player.account.vars.storage end,
    run = function(_, player) storage.collect(player) end },
  { label = "Sell or give it away", rank = "owner", run = function(house, player) transfer.issue(house, player) end },
  { label = "Demolish it", rank = "owner", run = function(house, player) demolition.ask(house, player) end },
}

---What anyone can read on the sign.
---@param house Item
---@return string[]
function sign.lines(house)
  return {
    houses.name(house),
    "Owner: " .. (house.vars.owner_id and house.vars.owner_name or "nobody"),
    ("It is %s, and %s."):format(house.vars.public and "open to the public" or "private", wear.condition(house)),
  }
end

---Shows a player the sign's menu. It waits.
---@param house Item
---@param player Mobile
function sign.open(house, player)
  wear.visit(house, player)
  local lines, options = sign.lines(house), {}
  for i, action in ipairs(sign.ACTIONS) do
    if houses.allows(house, player, action.rank) and (not action.shown or action.shown(house, player)) then
      options[#options + 1] = { label = action.label, value = i }
    end
  end
  local title = table.remove(lines, 1)
  if #options == 0 then
    player:ask { id = "house", title = title, text = table.concat(lines, "\n") }
    return
  end
  local locked, secure = lockdowns.count(house)
  lines[#lines + 1] = ("Locked down: %d of %d. Secure containers: %d of %d."):format(
    locked, lockdowns.limit(house, "lockdowns"), secure, lockdowns.limit(house, "secures"))
  local action = sign.ACTIONS[player:choose {
    id = "house", title = title, text = table.concat(lines, "\n"), options = options, per_page = 14,
  }]
  if action and houses.may_manage(house, player, action.rank) then
    action.run(house, player)
  end
end

-- A sign hangs outside, and may be high on the wall, but the household can use it from anywhere in the house.
---@param e ItemAccessEvent
events.on("item_access", function(e)
  local house = not e.allowed and e.action == "use" and houses.of(e.item)
  if house and house.vars.sign == e.item and (houses.at(e.player) == house or e.player:distance(e.item) <= 5) then
    e.allowed = true
  end
end, { id = "housing.sign_reach" })

---@param e TooltipEvent
events.on("tooltip", function(e)
  local house = houses.of(e.entity)
  for _, line in ipairs(house and house.vars.sign == e.entity and sign.lines(house) or {}) do
    e:add(line)
  end
end, { id = "housing.sign_tooltip" })

for _, action in ipairs(sign.ACTIONS) do
  if action.words then
    local id = "housing." .. action.words[1]:gsub(" ", "_")
    keywords.on(action.words, { id = id, client_ids = action.client_ids }, function(e)
      local house = houses.at(e.player)
      if house then
        action.run(house, e.player)
      end
    end)
  end
end

return sign
