-- The weather, light and music of a place. Weather is rolled when somebody is there to see it.

local daylight = require("lib.daylight")

local FORCED_SECONDS = 10 * 60

---Private: one stretch of weather.
---@class WeatherSpell
---@field kind string
---@field intensity integer
---@field temperature integer
---@field ends number
---@field climate? string the id of the weather that it was rolled from

---"darkness": how dark a player's screen is about to be. It is asked often, so a handler should only answer.
---@class DarknessEvent
---@field player Mobile
---@field level integer writable: from 0 to 30

local sky = {}

events.define("darkness")

---Returns the first region that has a say. A region inherits from its ancestors, so it speaks for them too.
---@param regions Region[]
---@param has_say fun(r: Region): any
---@return Region?
local function deciding(regions, has_say)
  local spoken_for = {}
  for _, r in ipairs(regions) do
    if not spoken_for[r.id] and has_say(r) then
      return r
    elseif r.parent then
      spoken_for[r.parent.id] = true
    end
  end
end

---A region shares one sky with the parent whose climate it has. With no climate, it has its own.
---@param player Mobile
---@param regions Region[]
---@return string key
---@return any climate
local function sky_over(player, regions)
  local owner = deciding(regions, function(r)
    return r.weather
  end)
  if not owner then
    return regions[1] and regions[1].id or "map " .. player.map, nil
  end
  local climate = assert(owner.weather)
  local id, parent = owner.id, owner.parent
  while parent and parent.weather and parent.weather.id == climate.id do
    id, parent = parent.id, parent.parent
  end
  return id, climate
end

---@return WeatherSpell
local function roll(climate)
  local spell = { kind = "clear", intensity = 0, climate = climate.id, ends = timer.now() + climate.seconds }
  spell.temperature = dice.between(climate.min_temperature, climate.max_temperature)
  for _, kind in ipairs { "storm", "snow", "rain" } do
    local fall = climate[kind]
    if dice.chance(fall.chance / 100) then
      spell.kind, spell.intensity = kind, dice.between(fall.min, fall.max)
      break
    end
  end
  return spell
end

---@param player Mobile
---@param regions Region[]
---@return WeatherSpell?
local function weather(player, regions)
  local key, climate = sky_over(player, regions)
  local spells = state.get("weather")
  local spell = spells[key]
  if not spell or spell.ends <= timer.now() or spell.climate and spell.climate ~= (climate and climate.id) then
    spells[key] = climate and roll(climate)
  end
  return spells[key]
end

---A track that is playing goes on, if the new region has it too.
---@param player Mobile
---@param regions Region[]
---@return integer?
local function music(player, regions)
  local source = deciding(regions, function(r)
    return r.music[1]
  end)
  if not source then
    return nil
  end
  local playing = ambience.get(player).music
  for _, track in ipairs(source.music) do
    if track == playing then
      return track
    end
  end
  return dice.pick(source.music)
end

---Shows a player the weather, light and music of where they are.
---@param player Mobile
function sky.show(player)
  local regions = region.at(player)
  local spell = weather(player, regions) or { kind = "clear" }
  local lit = deciding(regions, function(r)
    return r.darkness
  end)
  ambience.set_weather(player, spell.kind, spell.intensity, spell.temperature)
  local dark = { player = player, level = lit and lit.darkness or daylight.darkness() }
  events.emit("darkness", dark)
  ambience.set_darkness(player, math.max(0, math.min(30, math.floor(dark.level))))
  ambience.set_music(player, music(player, regions))
end

---Calls sky.show for each player who is online.
function sky.show_all()
  for _, s in ipairs(session.all()) do
    sky.show(s.player)
  end
end

---Sets, for a while, the weather of all who share a player's sky.
---@param player Mobile
---@param kind string
---@param intensity integer
function sky.force(player, kind, intensity)
  local key = sky_over(player, region.at(player))
  local temperature = ambience.get(player).temperature
  local ends = timer.now() + FORCED_SECONDS
  state.get("weather")[key] = { kind = kind, intensity = intensity, temperature = temperature, ends = ends }
  sky.show_all()
end

return sky
