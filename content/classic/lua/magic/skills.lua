-- Meditation, evaluating intelligence and spirit speak.

local buffs = require("lib.buffs")
local cooldown = require("lib.cooldown")
local formulas = require("lib.spells.formulas")
local regeneration = require("lib.combat.regeneration")
local skills = require("lib.skills")
local spells = require("lib.spells.common")

local TRANCE_SOUND, SPIRIT_SOUND, SIGHT = 0xF9, 0x24A, 8
local LONGEST_TRANCE, IDLE_PRACTICE = 600, 0.2
local REST_SECONDS = settings.get("magic.meditation_seconds")
local LIGHT_ARMOR = { leather = true, shield = true }
local MINDS = { "next to no", "a dull", "a plain", "a fair", "a quick", "a keen", "a brilliant", "a towering" }

---The summed ratings of the armour that slows a player's mana: all but leather and shields.
---@param player Mobile
---@return number
local function hindrance(player)
  local total = 0
  for _, worn in ipairs(player.equipment) do
    local kind = worn:param("armor_kind")
    total = total + (kind and not LIGHT_ARMOR[kind] and worn:param("armor") or 0)
  end
  return total
end

---@param player Mobile
---@param why string
local function wake(player, why)
  if buffs.remove(player, "meditating") then
    player.vars.trance_at = nil
    player:tell(why)
  end
end

skills.on_use("meditation", function(player)
  if player.mana >= player.max_mana then
    player:tell("You are at peace.")
  elseif spells.in_the_way(player)[1] then
    player:tell("Your hands must be empty to meditate.")
  elseif not cooldown.take(player, "meditation", REST_SECONDS) then
    player:tell("You must rest your mind a little longer.")
  elseif skills.attempt(player, "meditation",
    formulas.trance_chance(skills.get(player, "meditation"), player.max_mana - player.mana)) then
    player.vars.trance_at = player.place
    buffs.apply(player, "meditating", LONGEST_TRANCE)
    player:sound(TRANCE_SOUND)
    player:tell("You sink into a trance.")
  else
    player:tell("You cannot focus.")
  end
end)

---@param e RegenerateEvent
events.on("regenerate", function(e)
  local player = e.mobile
  if not player.is_player or player.mana >= player.max_mana then
    return
  end
  local at = player.vars.trance_at
  if at and player:distance { x = at.x, y = at.y, z = at.z, map = at.map } > 0 then
    wake(player, "You stop meditating.")
  end
  local in_trance = at ~= nil and buffs.remaining(player, "meditating") ~= nil
  local mana = regeneration.SECONDS
    / formulas.mana_seconds(player.intelligence, skills.get(player, "meditation"), hindrance(player), in_trance)
  e.mana = math.floor(mana) + (dice.chance(mana % 1) and 1 or 0)
  if dice.chance(IDLE_PRACTICE) then
    skills.practice(player, "meditation")
  end
  if in_trance and player.mana + e.mana >= player.max_mana then
    wake(player, "You are at peace.")
  end
end, { id = "classic.magic.mana", priority = 100, only = { players = true } })

for event, field in pairs { swing = "attacker", damaged = "target", cast = "caster" } do
  events.on(event, function(e)
    local who = e[field]
    if not who.deleted and who.is_player and who.vars.trance_at then
      wake(who, "You stop meditating.")
    end
  end, { id = "classic.magic.trance_" .. event, priority = -50, only = { var = "trance_at" } })
end

skills.on_use("eval_int", function(player)
  local picked = player:target { prompt = "Whose mind will you judge?" }
  local other = picked and picked.mobile
  if not picked then
    return
  elseif not other or other.deleted then
    player:tell("That has no mind to judge.")
  elseif not player:reaches(other, SIGHT) then
    player:tell("You must be closer.")
  elseif not cooldown.take(player, "eval_int", 1) then
    player:tell("You must wait a moment.")
  elseif skills.check(player, "eval_int", 0, 120) then
    local points = skills.get(player, "eval_int")
    local doubt = math.max(0, 20 - math.floor(points / 5))
    local seen = other.intelligence + dice.between(-doubt, doubt)
    local mind = MINDS[math.max(1, math.min(#MINDS, math.ceil(seen / 15)))]
    player:tell(("You sense %s mind in %s."):format(mind, other.name))
    if points >= 76 then
      player:tell(("Mana: about %d%%."):format(math.floor(other.mana * 10 / math.max(1, other.max_mana) + 0.5) * 10))
    end
  else
    player:tell("You cannot tell.")
  end
end)

skills.on_use("spirit_speak", function(player)
  if not cooldown.take(player, "spirit_speak", 1) then
    player:tell("You must wait a moment.")
  elseif skills.check(player, "spirit_speak", 0, 100) then
    buffs.apply(player, "spirit_speak", math.max(15, skills.get(player, "spirit_speak") * 1.8))
    player:sound(SPIRIT_SOUND)
    player:tell("The voices of the dead grow clear.")
  else
    player:tell("The dead are silent.")
  end
end)

team.relate("mediums", "mediums", "neutral") -- understanding ghosts makes nobody an ally

---@param e BuffEvent
events.on("buff_changed", function(e)
  if e.name == "spirit_speak" and e.active then
    e.mobile:join("mediums")
  elseif e.name == "spirit_speak" then
    e.mobile:leave("mediums")
  end
end, { id = "classic.magic.mediums" })
