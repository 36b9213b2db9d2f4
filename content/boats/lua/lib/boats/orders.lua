-- What can be said to the tiller man. Each order has its words, and its id in a UO client's speech.mul.

local boats = require("lib.boats")
local chart = require("lib.chart")
local idle = require("lib.boats.idle")
local lines = require("lib.lines")
local planks = require("lib.boats.planks")
local sailing = require("lib.boats.sailing")

local LONGEST_NAME = 40

---@alias BoatOrder fun(boat: Item, player: Mobile, rest: string): string? what the tiller man answers

local orders = {}

---@type table<string|integer, BoatOrder>
local known = {}
---@type table<string, BoatOrder>
local openings = {}

---Adds an order, or replaces the one with those words. Words that end in " *" may have more said after them.
---@param words string[]
---@param client_ids integer[]
---@param run BoatOrder
function orders.add(words, client_ids, run)
  for _, phrase in ipairs(words) do
    local opening = phrase:match("^(.*) %*$")
    local list = opening and openings or known
    list[spelling.words(opening or phrase)] = run
  end
  for _, id in ipairs(client_ids) do
    known[id] = run
  end
end

---@param run BoatOrder
---@return BoatOrder
local function unless_anchored(run)
  return function(boat, player, rest)
    return boat.vars.anchored and 'The anchor is down, captain. Say "raise anchor".' or run(boat, player, rest)
  end
end

---@param bearing integer
---@param pace "slow"|"once"|nil
---@return BoatOrder
local function go(bearing, pace)
  return unless_anchored(function(boat, player)
    sailing.start(boat, { bearing = bearing, slow = pace == "slow", once = pace == "once", captain = player })
    return "Aye, captain."
  end)
end

---@param eighths integer
---@return BoatOrder
local function turn(eighths)
  return unless_anchored(function(boat)
    return sailing.turn(boat, boat.vars.facing + eighths) and "Aye, captain." or "There is no room to turn, captain."
  end)
end

---@param pins "all"|"one"
---@param first integer? the pin to begin with, unless one is named; nil goes on to the next
---@return BoatOrder
local function follow(pins, first)
  return unless_anchored(function(boat, player, rest)
    local vars = boat.vars
    local number = tonumber(rest:match("%d+") or "") or first or vars.next_pin
    if not vars.pins then
      return 'Show me a map first, captain: click on me, and pick "Show a map".'
    elseif not vars.pins[number] then
      return ("The map has no pin %s, captain."):format(number)
    end
    vars.next_pin = number
    sailing.start(boat, { pins = pins, captain = player })
    return "Aye, captain."
  end)
end

-- Clockwise from the bow: the words, and the client's ids for full speed, slow and one tile.
local BEARINGS = {
  [0] = { { "forward" }, 0x45, 0x52, 0x5A },
  { { "forward right" }, 0x4C, 0x55, 0x5D },
  { { "right", "drift right" }, 0x48, 0x51, 0x59 },
  { { "back right", "backward right", "backwards right" }, 0x4E, 0x56, 0x5E },
  { { "back", "backward", "backwards" }, 0x46, 0x53, 0x5B },
  { { "back left", "backward left", "backwards left" }, 0x4D, 0x57, 0x5F },
  { { "left", "drift left" }, 0x47, 0x50, 0x58 },
  { { "forward left" }, 0x4B, 0x54, 0x5C },
}
for bearing, row in pairs(BEARINGS) do
  for _, words in ipairs(row[1]) do
    orders.add({ words }, { row[2] }, go(bearing))
    orders.add({ "slow " .. words }, { row[3] }, go(bearing, "slow"))
    orders.add({ words .. " one", "one " .. words }, { row[4] }, go(bearing, "once"))
  end
end

orders.add({ "unfurl sail" }, { 0x68 }, go(0))
orders.add({ "turn right", "starboard" }, { 0x49, 0x65 }, turn(2))
orders.add({ "turn left", "port" }, { 0x4A, 0x66 }, turn(-2))
orders.add({ "turn around", "come about" }, { 0x67 }, turn(4))
orders.add({ "start" }, { 0x61 }, follow("all", 1))
orders.add({ "continue" }, { 0x62 }, follow("all"))
orders.add({ "goto *" }, { 0x63 }, follow("all"))
orders.add({ "single *" }, { 0x64 }, follow("one"))

orders.add({ "nav" }, { 0x60 }, function(boat)
  local pin = boat.vars.pins and boat.vars.pins[boat.vars.next_pin]
  return pin and ("Next is pin %d, at %d, %d."):format(boat.vars.next_pin, pin.x, pin.y) or "We have no course."
end)
orders.add({ "stop", "furl sail" }, { 0x4F, 0x69 }, function(boat)
  return sailing.stop(boat) and "Aye, captain." or "We are not moving, captain."
end)
orders.add({ "drop anchor", "lower anchor" }, { 0x6A }, function(boat)
  sailing.stop(boat)
  boat.vars.anchored = true
  return "The anchor is down."
end)
orders.add({ "raise anchor", "lift anchor", "hoist anchor", "weigh anchor" }, { 0x6B }, function(boat)
  boat.vars.anchored = nil
  return "The anchor is up."
end)
orders.add({ "name" }, { 0x44 }, function(boat)
  return boat.vars.title and ("This is %s."):format(boat.vars.title) or "She has no name yet."
end)

---Names a boat, if the player owns it. No text takes the name away.
---@param boat Item
---@param player Mobile
---@param text string
---@return string answer
function orders.rename(boat, player, text)
  if not boats.owns(boat, player) then
    return "Only her owner can name her."
  end
  local title = lines.cut(text:match("^%s*(.-)%s*$"), LONGEST_NAME)
  boats.rename(boat, title ~= "" and title or nil)
  return title ~= "" and ("She is now %s."):format(title) or "She has no name now."
end

---@param boat Item
---@param player Mobile
---@param text string
local function set_name(boat, player, text)
  return orders.rename(boat, player, text)
end

orders.add({ "set name *" }, { 0x42 }, set_name)
orders.add({ "remove name" }, { 0x43 }, function(boat, player) return orders.rename(boat, player, "") end)

---Has the tiller man copy the pins of a map, which the player keeps.
---@param boat Item
---@param map Item
function orders.show_map(boat, map)
  local area, pins = chart.area(map), chart.pins(map)
  if not area or not pins[1] then
    return boats.say(boat, "I need a map with pins in it, captain.")
  elseif area.map ~= boat.map then
    return boats.say(boat, "That is a map of other seas, captain.")
  end
  sailing.stop(boat)
  boat.vars.pins, boat.vars.next_pin = pins, 1
  boats.say(boat, 'I have the course. Say "start" when you are ready.')
end

---The words come first, since a client sends the id of every phrase that a line contains.
---@param e SpeechEvent
---@return BoatOrder?
---@return string rest
local function understand(e)
  local said = spelling.words(e.text)
  for opening, run in pairs(openings) do
    if (said .. " "):sub(1, #opening + 1) == opening .. " " then
      return run, e.text:match("^%s*" .. opening:gsub("%S+", "%%S+"):gsub(" ", "%%s+") .. "(.*)") or ""
    end
  end
  local run = known[said]
  for _, id in ipairs(e.keywords) do
    run = run or known[id]
  end
  return run, run == set_name and e.text:match("^%s*%S+%s+%S+(.*)") or e.text:match("%d+") or ""
end

---@param e SpeechEvent
events.on("speech", function(e)
  local player = e.player
  local boat = e.kind ~= "emote" and boats.at(player)
  if not boat then
    return
  elseif spelling.words(e.text) == "go ashore" then -- it needs no key, and is how a ghost leaves
    return planks.go_ashore(boat, player, boat.vars.planks)
  end
  local run, rest = understand(e)
  if run and boats.obeys(boat, player) then
    idle.refresh(boat)
    local answer = run(boat, player, rest)
    if answer and not boat.deleted then
      boats.say(boat, answer)
    end
  end
end, { id = "boats.orders", priority = -100 })

return orders
