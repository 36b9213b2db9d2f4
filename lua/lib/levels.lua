-- Levels, which players reach by experience.

local credit = require("lib.combat.credit")
local facade = require("lib.facade")
local stats = require("lib.stats")

local EXP_STEP = settings.get("levels.exp_step")
local EACH_LEVEL = {
  max_hits = settings.get("levels.hits"),
  max_mana = settings.get("levels.mana"),
  attack = settings.get("levels.attack"),
  defense = settings.get("levels.defense"),
}
local SOUND, GLOW = 0x1F7, 0x373A

---"level_up": a player has reached a level. It happens once for each, in order.
---@class LevelUpEvent
---@field player Mobile
---@field level integer

local levels = { CAP = settings.get("levels.cap"), give_exp = credit.give_experience }
facade.link(levels, { credit })

events.define("level_up")

---The experience at which a level is reached.
---@param level integer
---@return integer
function levels.exp_for(level)
  return EXP_STEP * (level - 1) * (level - 1)
end

---@param player Mobile
---@param step integer 1 or -1
local function move(player, step)
  player.level = player.level + step
  for name, amount in pairs(EACH_LEVEL) do
    stats.add(player, name, step * amount)
  end
end

---Raises a player to the level that their experience has earned.
---@param player Mobile
function levels.catch_up(player)
  local before = player.level
  while player.level < levels.CAP and player.exp >= levels.exp_for(player.level + 1) do
    move(player, 1)
    events.emit("level_up", { player = player, level = player.level })
  end
  if player.level > before then
    if not player.dead then
      player.hits, player.mana = player.max_hits, player.max_mana
    end
    player:sound(SOUND)
    effect.at(player, GLOW)
    player:tell(("You have reached level %d."):format(player.level))
  end
end

---Puts a player at the start of a level, higher or lower.
---@param player Mobile
---@param level integer
function levels.set(player, level)
  level = math.max(1, math.min(levels.CAP, level))
  while player.level > level do
    move(player, -1)
  end
  player.exp = levels.exp_for(level)
  levels.catch_up(player)
end

return levels
