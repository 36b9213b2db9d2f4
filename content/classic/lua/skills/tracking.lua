-- Tracking lists who is near, and keeps the quest arrow on one of them.

local arrow = require("lib.arrow")
local creatures = require("lib.skills.creatures")
local skills = require("lib.skills")
local using = require("lib.skills.using")

local TILES_PER_POINT, MOST_LISTED, FINDS_TRACKS = pack.setting("tracking_tiles"), 12, 21.1
local KINDS = {
  { label = "Animals", value = "animal" }, { label = "Monsters", value = "monster" },
  { label = "People", value = "person" }, { label = "Players", value = "player" },
}

---@param player Mobile
---@return integer
local function range(player)
  return 10 + math.floor(skills.get(player, "tracking") * TILES_PER_POINT)
end

---@param who Mobile
---@return boolean
local function leaves_tracks(who)
  return not (who.deleted or who.dead or who.hidden or who.stowed) and (not who.is_player or who.session ~= nil)
end

---A player's Hiding and Stealth stand against the tracker's Tracking and Detecting Hidden.
---@param player Mobile
---@param who Mobile
---@return boolean
local function eludes(player, who)
  local craft = who.is_player and skills.get(who, "hiding") + skills.get(who, "stealth") or 0
  local eye = skills.get(player, "tracking") + skills.get(player, "detect_hidden")
  return craft > 0 and not dice.chance(math.min(1, (eye + dice.between(1, 20)) / craft / 2))
end

---@param player Mobile
---@param kind string
---@return { label: string, value: Mobile, tiles: integer }[]
local function nearest(player, kind)
  local found = {}
  for _, who in ipairs(mobile.near(player, range(player))) do
    if who ~= player and creatures.kind(who) == kind and leaves_tracks(who) and not eludes(player, who) then
      local tiles = player:distance(who)
      found[#found + 1] = { label = ("%s, %d tiles"):format(who.name, tiles), value = who, tiles = tiles }
    end
  end
  table.sort(found, function(a, b) return a.tiles < b.tiles or a.tiles == b.tiles and a.value.id < b.value.id end)
  return { unpack(found, 1, math.min(#found, MOST_LISTED)) }
end

---@param player Mobile
---@param quarry Mobile
---@param label string tells this arrow from one that something else has pointed since
timer.define("classic.tracking", function(player, quarry, label)
  local shown = not player.deleted and player.vars.arrow
  if not shown or shown.label ~= label then
    timer.stop("classic.tracking", player)
  elseif not (leaves_tracks(player) and leaves_tracks(quarry)) or player:distance(quarry) > 2 * range(player) then
    timer.stop("classic.tracking", player)
    arrow.clear(player)
    player:tell("You have lost the trail.")
  elseif shown.x ~= quarry.x or shown.y ~= quarry.y then
    arrow.point(player, quarry, label)
  end
end)

skills.on_use("tracking", function(player)
  local kind = using.ready(player) and player:choose { id = "tracking", title = "Track what?", options = KINDS }
  if not kind or not using.ready(player) then
    return
  end
  using.delay(player)
  local found = skills.check(player, "tracking", 0, FINDS_TRACKS) and nearest(player, kind) or {}
  skills.check(player, "tracking", FINDS_TRACKS, 100)
  if not found[1] then
    return player:tell("You find no such tracks.")
  end
  local options = {}
  for i, each in ipairs(found) do
    options[i] = { label = each.label, value = i }
  end
  local choice = player:choose { id = "tracking", title = "Follow which tracks?", options = options, timeout = 60 }
  local quarry = choice and found[choice].value
  if quarry and leaves_tracks(quarry) and player:distance(quarry) <= 2 * range(player) then
    arrow.point(player, quarry, quarry.name)
    timer.start { handler = "classic.tracking", key = player, every = 1, args = { player, quarry, quarry.name } }
  elseif quarry then
    player:tell("You have lost the trail.")
  end
end)
