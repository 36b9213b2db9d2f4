-- Instruments, and how hard a creature is to move with one.

local creatures = require("lib.skills.creatures")
local gear = require("lib.combat.gear")
local hiding = require("lib.skills.hiding")
local quality = require("lib.fighting.quality")
local skills = require("lib.skills")
local using = require("lib.skills.using")

local bard = { NO_INSTRUMENT = "You need an instrument in your backpack. The music teacher sells them." }

data.declare_params("item", {
  tunes = "integer: how many more times a bard's skill can be used with it; it makes an item an instrument",
  played_well = "integer: an instrument's sound",
  played_badly = "integer: its sound in clumsy hands",
})
data.declare_params("mobile", { bard_immune = "boolean: no music calms, angers or weakens it" })

---The instrument that a player last played, or else any that they carry.
---@param player Mobile
---@return Item?
function bard.instrument(player)
  local last = player.vars.instrument
  return last and not last.deleted and player:carries(last) and last
    or using.find(player.backpack, function(thing) return thing:param("tunes") end)
end

---How many tiles a bard's skill carries.
---@param player Mobile
---@param id string
---@return integer
function bard.range(player, id)
  return 8 + math.floor(skills.get(player, id) / 15)
end

---The points of skill that give an even chance against a creature.
---@param who Mobile
---@return number
function bard.difficulty(who)
  local might = who.max_hits * 1.6 + who.max_stamina + who.max_mana + skills.total(who)
  might = might > 700 and 700 + (might - 700) * 3 / 11 or might
  might = might + (who:param("casts") and 100 or 0) + (who:param("breath") and 100 or 0)
    + (gear.resistance(who, "poison") >= 100 and 100 or 0) + (who:param("venom") or 0) * 20
  return might / 10
end

---Asks a bard for a creature that their music can move, or for themselves if that is allowed.
---@param player Mobile
---@param id string
---@param prompt string
---@param or_self boolean?
---@return Mobile?
function bard.pick(player, id, prompt, or_self)
  if not bard.instrument(player) then
    player:tell(bard.NO_INSTRUMENT)
    return nil
  end
  local picked = using.pick(player, prompt, bard.range(player, id))
  local who = picked and picked.mobile
  if who and (or_self and who == player or creatures.is_fair_game(who, player) and not who:param("bard_immune")) then
    return who
  elseif picked then
    player:tell("Your music has no hold on that.")
  end
end

---Plays an instrument, and returns whether that went well.
---@param player Mobile
---@param instrument Item
---@return boolean
function bard.play(player, instrument)
  local well = skills.check(player, "musicianship", 0, 100)
  local sound = instrument:param(well and "played_well" or "played_badly")
  hiding.reveal(player)
  if sound then
    player:sound(sound)
  end
  return well
end

---Plays for one of the bard's skills, which wears the instrument. A failure is told, and halves the delay.
---@param player Mobile
---@param id string
---@param difficulty number
---@param spread number how many points below that it always fails, and above it never
---@return boolean? moved nil if the music was too poor to be noticed
function bard.perform(player, id, difficulty, spread)
  local instrument, moved = bard.instrument(player), nil
  if not instrument then
    player:tell(bard.NO_INSTRUMENT)
    return nil
  end
  difficulty = difficulty - 5 * quality.grade(instrument)
  if not bard.play(player, instrument) then
    player:tell("You play badly, and nothing comes of it.")
  elseif skills.get(player, id) < difficulty - spread then
    moved = false
    player:tell("That creature is beyond your music.")
  else
    moved = skills.check(player, id, difficulty - spread, difficulty + spread)
    if not moved then
      player:tell("You play well, but to no effect.")
    end
  end
  using.delay(player, moved and 1 or 0.5)
  local left = instrument:param("tunes") - 1
  instrument:set_param("tunes", left)
  if left <= 0 then
    player:tell("Your instrument has played its last tune.")
    instrument:delete()
  end
  return moved
end

return bard
