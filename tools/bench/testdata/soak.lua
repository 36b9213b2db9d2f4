-- The soak's scenery. Its settings are put before this line, as the local table "soak".

local combat = require("lib.combat")

local CROWD = 50 -- walkers of each protocol who share one spot
local ORC_ODDS = 20 -- the other monsters attack nobody, or no bot would live long enough to trade
local kept = state.get("soak")

---@param x integer
---@param y integer
---@return Place
local function at(x, y)
  return { x = x, y = y, z = 0, map = 1 }
end

---@return Place
local function anywhere()
  return at(dice.between(30, soak.side - 30), dice.between(30, soak.side - 30))
end

---A bot's name ends in its number, in three letters, the lowest first.
---@param name string
---@return integer
local function number_of(name)
  local a, b, c = name:lower():byte(-3, -1)
  return (a - 97) + (b - 97) * 26 + (c - 97) * 26 * 26
end

events.on("login", function(e)
  local name = e.player.name
  local n = number_of(name)
  if n < CROWD then
    e.player:move_to(at(dice.between(500, 520), dice.between(500, 520)))
  elseif n < soak.walkers then
    e.player:move_to(anywhere())
  else -- the two of a pair stand side by side
    e.player:move_to(at(40 * (1 + math.floor((n - soak.walkers) / 2)) + n % 2, 10 * name:byte(1)))
  end
end)

timer.every(0.1, function()
  kept.monsters = kept.monsters or {}
  local monsters, next_one = kept.monsters, kept.next_one or 0
  for _ = 1, #monsters < soak.monsters and 500 or 50 do
    next_one = next_one % soak.monsters + 1
    if not monsters[next_one] or not mobile.get(monsters[next_one]) then
      monsters[next_one] = mobile.spawn(next_one % ORC_ODDS == 0 and "orc" or "soak_boar", anywhere()).id
    end
  end
  kept.next_one = next_one
end)

timer.every(1, function()
  for _, s in ipairs(session.all()) do
    local player = s.player
    if player and player.dead then
      combat.resurrect(player)
    elseif player then
      player:heal(1000)
    end
  end
end)
