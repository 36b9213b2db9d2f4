-- Champion spawns. A touch wakes an altar, which sends wave after wave, and at last their champion.
-- What is under way is kept in the pack's vars, so that it can be cleared away even if the altar is deleted.

local cooldown = require("lib.cooldown")
local hoards = require("lib.treasure.hoards")

local REST_SECONDS, IDLE_SECONDS = pack.setting("champion_rest_seconds"), pack.setting("champion_idle_seconds")
local LOOKS_EVERY, USUAL_RADIUS, USUAL_AT_ONCE, WATCHED_WITHIN = 3, 8, 6, 18
local GOLD_PILES, LARGEST_PILE, GOLD_SECONDS = 16, 60000, 1800
local LEAST_SHARE, FLAME, THUNDER = 0.1, 0x3709, 0x29

---@class ChampionRun
---@field wave integer one past the last while the champion is out
---@field kills integer in this wave
---@field idle number seconds since a living player was near
---@field creatures Mobile[]
---@field champion Mobile?

---"champion_slain": the champion of an altar has fallen.
---@class ChampionSlainEvent
---@field altar Item
---@field shares KillShare[]

events.define("champion_slain")
data.declare("champion", {
  name = "string", champion = "mobile", reward = "loot?", gold = "integer?",
  waves = { { kills = "integer", creatures = "mobile[]", at_once = "integer?" } },
})
data.declare_params("item", {
  champion = "string: the id of the champion spawn that an altar wakes",
  champion_radius = "integer: how many tiles from an altar its creatures appear",
})

for _, entry in ipairs(data.list("champion")) do
  for _, wave in ipairs(entry.fields.waves) do
    if not wave.creatures[1] or wave.kills < 1 or (wave.at_once or 1) < 1 then
      data.reject(entry, "each wave needs a creature, and its kills and at_once must be 1 or more", "waves")
    end
  end
end

---@return table<string, ChampionRun> by the altar's id
local function runs()
  local vars = pack.vars()
  vars.champions = vars.champions or {}
  return vars.champions
end

---@param altar Item
---@return table?
local function fields_of(altar)
  local entry = not altar.deleted and not altar:param("no_rewards")
    and data.get("champion", altar:param("champion") or "")
  return entry and entry.fields or nil
end

---@param altar Item
---@return integer
local function radius(altar)
  return math.max(0, altar:param("champion_radius") or USUAL_RADIUS)
end

---@param altar Item
---@return Mobile[]
local function players_near(altar)
  local found = {}
  for _, who in ipairs(mobile.near(altar, radius(altar) + WATCHED_WITHIN)) do
    found[#found + 1] = who.is_player and not who.dead and who or nil
  end
  return found
end

---@param altar Item
---@param text string
local function announce(altar, text)
  effect.at(altar, FLAME)
  altar:sound(THUNDER)
  for _, player in ipairs(players_near(altar)) do
    player:tell(text)
  end
end

---@param altar Item
local function finish(altar)
  local run = runs()[tostring(altar.id)]
  hoards.dismiss(run and run.creatures or {})
  runs()[tostring(altar.id)] = nil
  timer.stop("classic.champion", altar)
  if not altar.deleted then
    altar:refresh_tooltip()
  end
end

---@param altar Item
---@param template string
---@return Mobile
local function summon(altar, template)
  local creature = mobile.spawn(template, hoards.spot_near(altar, radius(altar)))
  creature.vars.altar = altar
  effect.at(creature, FLAME)
  return creature
end

---@param altar Item
timer.define("classic.champion", function(altar)
  local run, f = runs()[tostring(altar.id)], fields_of(altar)
  if not (run and f) or run.champion and run.champion.deleted then
    return finish(altar)
  end
  run.idle = players_near(altar)[1] and 0 or run.idle + LOOKS_EVERY
  if run.idle >= IDLE_SECONDS then
    return finish(altar)
  end
  local alive, wave = {}, f.waves[run.wave]
  for _, creature in ipairs(run.creatures) do
    alive[#alive + 1] = not creature.deleted and not ai.master(creature) and creature or nil
  end
  if wave and run.idle == 0 and #alive < (wave.at_once or USUAL_AT_ONCE) then
    alive[#alive + 1] = summon(altar, dice.pick(wave.creatures))
  elseif not wave and not run.champion then
    run.champion = summon(altar, f.champion)
    alive[#alive + 1] = run.champion
    announce(altar, ("%s has come!"):format(run.champion.name))
  end
  run.creatures = alive
end)

---Scatters gold for anyone, and gives a reward to each who did a fair part of the work.
---@param altar Item
---@param f table
---@param shares KillShare[]
local function reward(altar, f, shares)
  for _ = 1, (f.gold or 0) >= GOLD_PILES and GOLD_PILES or 0 do
    local coins = math.min(LARGEST_PILE, math.floor(f.gold / GOLD_PILES))
    item.spawn("gold", hoards.spot_near(altar, radius(altar)), coins).decays_at = timer.now() + GOLD_SECONDS
  end
  for _, each in ipairs(f.reward and shares or {}) do
    if each.share >= LEAST_SHARE or each == shares[1] then
      loot.spawn(f.reward, each.player.backpack)
      each.player:tell("You are rewarded for your part in the victory.")
    end
  end
end

---@param e DiedEvent
events.on("died", function(e)
  local altar = not e.mobile.deleted and e.mobile.vars.altar
  local run, f = altar and runs()[tostring(altar.id)], altar and fields_of(altar)
  if not (run and f) or ai.master(e.mobile) then
    return
  elseif e.mobile == run.champion then
    announce(altar, ("%s has fallen!"):format(e.mobile.name))
    reward(altar, f, e.shares)
    cooldown.take(altar, "champion", REST_SECONDS)
    events.emit("champion_slain", { altar = altar, shares = e.shares })
    finish(altar)
  elseif f.waves[run.wave] then
    run.kills = run.kills + 1
    if run.kills >= f.waves[run.wave].kills then
      run.wave, run.kills = run.wave + 1, 0
      announce(altar, f.waves[run.wave] and "The altar flares, and worse things come." or "The ground shakes.")
    end
    altar:refresh_tooltip()
  end
end, { id = "classic.champion_kill" })

---@param altar Item
---@param f table
---@return string? nil while it can be woken
local function progress(altar, f)
  local run, rest = runs()[tostring(altar.id)], cooldown.remaining(altar, "champion")
  if run and f.waves[run.wave] then
    return ("Wave %d of %d: %d of %d slain."):format(run.wave, #f.waves, run.kills, f.waves[run.wave].kills)
  end
  return run and "The champion is abroad." or rest > 0 and ("It sleeps for %s."):format(cooldown.describe(rest)) or nil
end

---@param ctx ItemContext
function on_item_treasure_altar_double_click(ctx)
  local player, altar = ctx.player, ctx.item
  local f = fields_of(altar)
  if not f or player.dead or progress(altar, f) then
    return ctx:refuse(f and progress(altar, f) or "The altar is cold.")
  end
  local answer = player:ask {
    id = "classic.champion", title = altar.name, buttons = { "Wake it", "Leave it" },
    text = ("This altar calls up %s, and then their champion. It is a fight for several."):format(f.name),
  }
  if not answer or answer.button ~= "Wake it" or altar.deleted or player.dead or not player:reaches(altar)
    or progress(altar, f) then
    return ctx:refuse()
  end
  runs()[tostring(altar.id)] = { wave = 1, kills = 0, idle = 0, creatures = {} }
  timer.start { handler = "classic.champion", key = altar, every = LOOKS_EVERY, args = { altar } }
  altar:refresh_tooltip()
  announce(altar, ("%s wakes the altar, and calls up %s!"):format(player.name, f.name))
end

---@param e TooltipEvent
events.on("tooltip", function(e)
  local altar = e.entity --[[@as Item]]
  local f = altar.is_item and altar:param("champion") and fields_of(altar)
  if f then
    e:add(runs()[tostring(altar.id)] and progress(altar, f) or ("It calls up %s."):format(f.name))
  end
end, { id = "classic.champion_tooltip" })
