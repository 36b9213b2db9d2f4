-- Puts the era's formulas in the place of the core's. The numbers come from lib.fighting.fighter, so a swing is cheap.

local armor = require("lib.fighting.armor")
local blows = require("lib.fighting.blows")
local combat = require("lib.combat")
local fighter = require("lib.fighting.fighter")
local formulas = require("lib.fighting.formulas")
local gear = require("lib.combat.gear")

local FASTEST = settings.get("combat.fastest_swing_seconds")
local AGAINST_PLAYERS = pack.setting("damage_against_players")
local AIM_SECONDS = pack.setting("aim_seconds")
local SLAYING, CRUSHING = 2, 1.5
local SWEEP_SECONDS = 30

local core = { armor = gear.armor, ready = combat.ready, strike = combat.strike }

function gear.wielded(who)
  return fighter.of(who).weapon
end

function combat.hit_chance(attacker, target)
  return formulas.hit_chance(fighter.of(attacker).attack, fighter.of(target).defense)
end

function combat.roll_damage(attacker, weapon)
  local f = fighter.of(attacker)
  return (dice.roll(weapon.damage) + f.bonus) * f.scale
end

function combat.swing_delay(player, weapon)
  local stamina = math.min(player.stamina, fighter.of(player).most_stamina)
  return math.max(FASTEST, formulas.swing_seconds(weapon.speed, stamina))
end

function gear.armor(who)
  local total = core.armor(who)
  for _, worn in ipairs(who.equipment) do
    local worth = armor.worth(worn, who)
    total = worth and total - worn:param("armor") + worth or total
  end
  return math.max(0, total)
end

function gear.soften(who, amount, kind, _, weapon)
  local f = fighter.of(who)
  local resisted = kind == "physical" and f.resistance or gear.resistance(who, kind)
  if amount <= 0 or resisted >= 100 then
    return 0
  elseif kind == "physical" then
    amount = amount - (weapon and f.shield and armor.parry(who, f, weapon) or 0) - armor.absorb(f, weapon)
  end
  return math.max(1, math.floor(amount * (1 - resisted / 100) + 0.5))
end

---Where each archer was last seen, and since when.
---@type table<Mobile, { x: integer, y: integer, since: number }>
local stands = {}

function combat.ready(player, target, weapon)
  if weapon.skill == "archery" then
    local stand, now = stands[player], timer.now()
    if not stand or stand.x ~= player.x or stand.y ~= player.y then
      stand = { x = player.x, y = player.y, since = now }
      stands[player] = stand
    end
    if now < stand.since + AIM_SECONDS then
      return false
    end
  end
  return core.ready(player, target, weapon)
end

---@param who Mobile
---@param tag string
---@return boolean
local function has_tag(who, tag)
  for _, each in ipairs(who.template.tags) do
    if each == tag then
      return true
    end
  end
  return false
end

function combat.strike(attacker, target, weapon, multiplier)
  if attacker.deleted or target.deleted then
    return 0
  end
  local a, t = fighter.of(attacker), fighter.of(target)
  if not (a.is_player or t.is_player or a.slayer or a.venom) then
    return core.strike(attacker, target, weapon or a.weapon, multiplier)
  end
  local special = a.is_player and blows.special(attacker, a)
  weapon = weapon or a.weapon
  multiplier = (multiplier or 1) * (a.is_player and t.is_player and AGAINST_PLAYERS or 1)
    * (special == "crush" and CRUSHING or 1) * (a.slayer and has_tag(target, a.slayer) and SLAYING or 1)
  local lost = core.strike(attacker, target, weapon, multiplier)
  if a.is_player and not attacker.deleted then
    blows.practice(attacker, weapon, formulas.hit_chance(a.attack, t.defense), lost > 0)
    if lost > 0 then
      blows.use_up(weapon, target)
    end
  end
  if lost > 0 and (special or a.venom or t.is_player) and not (attacker.deleted or target.deleted or target.dead) then
    if t.is_player then
      blows.tire(target, weapon, lost)
    end
    if special then
      blows.deliver(special, attacker, target)
    end
    if a.venom then
      blows.envenom(attacker, a, target)
    end
  end
  return lost
end

events.off("advancement.practice")

---@param e SkillChangedEvent|BuffEvent|DiedEvent
local function forget(e)
  fighter.forget(e.mobile)
end
events.on("skill_changed", forget, { id = "classic.fighter_skill", priority = 1000 })
events.on("buff_changed", forget, { id = "classic.fighter_buff", priority = 1000 })
events.on("died", forget, { id = "classic.fighter_died", priority = -1000 })
events.on("logout", function(e) stands[e.player] = nil end, { id = "classic.archery_logout" })
timer.every(SWEEP_SECONDS, function() fighter.sweep() end)
