-- What a blow does besides its damage: practice, wear, fatigue, poison, and the special moves of players.

local buffs = require("lib.buffs")
local catalog = require("lib.skills.catalog")
local formulas = require("lib.fighting.formulas")
local magic = require("lib.magic")
local poison = require("lib.poison")
local quality = require("lib.fighting.quality")
local skills = require("lib.skills")

local WEAR_CHANCE = pack.setting("weapon_wear_chance")
local VENOM_CHANCE, ARROW_KEPT = 0.5, 0.4
local CONCUSSION_SECONDS, PARALYSIS_SECONDS = 30, 2
local SPECIALS = { mace = "crush", axe = "concuss", spear = "paralyze" }

local blows = {}

data.declare_params("mobile", {
  venom = "integer: the level of the poison in its blows, from 1 to 5",
  venom_chance = "number: that a hit poisons, from 0 to 1",
})

---Rolls for the special blow of a player's two-handed mace, axe or spear: one in four at 100 anatomy.
---@param attacker Mobile
---@param f Fighter its numbers
---@return "crush"|"concuss"|"paralyze"|nil
function blows.special(attacker, f)
  local special = f.is_player and f.two_handed and SPECIALS[f.weapon_kind]
  return special and dice.chance(math.min(1, skills.get(attacker, "anatomy") / 400)) and special or nil
end

---Keeps a mobile from moving, swinging and casting for a while.
---@param target Mobile
---@param seconds number
function blows.stun(target, seconds)
  if not target.frozen then
    buffs.apply(target, "stunned", seconds, nil, { frozen = true })
    magic.interrupt(target)
  end
end

---Gives a special blow that has landed its effect. That of a crushing blow is in its damage.
---@param special string
---@param attacker Mobile
---@param target Mobile
function blows.deliver(special, attacker, target)
  if special == "concuss" and not buffs.remaining(target, "concussion") then
    buffs.apply(target, "concussion", CONCUSSION_SECONDS, { intelligence = -math.floor(target.intelligence / 2) })
  elseif special == "paralyze" then
    blows.stun(target, PARALYSIS_SECONDS)
  end
  local name = special == "crush" and "crushing" or special == "concuss" and "concussion" or "paralyzing"
  attacker:tell(("You deliver a %s blow."):format(name))
  target:tell(("You take a %s blow."):format(name))
end

---Lets a player learn from a swing. Tactics and anatomy rise only with a hit.
---@param player Mobile
---@param weapon Weapon
---@param chance number of the hit
---@param hit boolean
function blows.practice(player, weapon, chance, hit)
  if catalog.by_id[weapon.skill] then
    skills.practice(player, weapon.skill, chance, hit)
  end
  if hit then
    skills.practice(player, "tactics")
    skills.practice(player, "anatomy")
  end
end

---Spends a dose of the poison on a weapon, or uses a creature's own.
---@param attacker Mobile
---@param f Fighter its numbers
---@param target Mobile
function blows.envenom(attacker, f, target)
  local held = f.weapon.item
  local doses = held and not held.deleted and held:param("venom_doses") or 0
  if held and doses > 0 then
    held:set_param("venom_doses", doses > 1 and doses - 1 or false)
    held:refresh_tooltip()
  end
  if dice.chance(math.max(0, math.min(1, attacker:param("venom_chance") or VENOM_CHANCE))) then
    poison.apply(target, f.venom, attacker)
  end
end

---Takes stamina from a player who has been hit, and 3 to 5 more for a mace or a staff.
---@param player Mobile
---@param weapon Weapon
---@param lost integer hits
function blows.tire(player, weapon, lost)
  local stamina = player.stamina
  player.stamina = stamina - formulas.fatigue(lost, player.hits, stamina)
    - (weapon.skill == "macing" and dice.between(3, 5) or 0)
end

---Wears a player's weapon for a hit, and leaves some arrows in a creature, to be found on its corpse.
---@param weapon Weapon
---@param target Mobile
function blows.use_up(weapon, target)
  if weapon.ammo and not target.deleted and not target.is_player and dice.chance(ARROW_KEPT) then
    target:give(weapon.ammo)
  end
  if weapon.item and not weapon.item.deleted and dice.chance(WEAR_CHANCE) then
    quality.wear(weapon.item, 1)
  end
end

return blows
