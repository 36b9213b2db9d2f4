-- Blows and damage. Everything that hurts goes through here, so that packs hear of it: see docs/combat.md.

local credit = require("lib.combat.credit")
local death = require("lib.combat.death")
local facade = require("lib.facade")
local formulas = require("lib.combat.formulas")
local gear = require("lib.combat.gear")
local notoriety = require("lib.combat.notoriety")
local regeneration = require("lib.combat.regeneration")
local show = require("lib.combat.show")

local combat = {
  kill = death.kill,
  resurrect = death.resurrect,
  weapon = gear.weapon,
  armor = gear.armor,
  crime = notoriety.crime,
  give_experience = credit.give_experience,
  soften = gear.soften,
  hit_chance = formulas.hit_chance,
  roll_damage = formulas.roll_damage,
  swing_delay = formulas.swing_delay,
}
facade.link(combat, { credit, death, formulas, gear, notoriety })

---@param who Mobile
---@return boolean
local function can_be_hurt(who)
  return who.in_play and who.notoriety ~= "invulnerable"
end

---Whether source may hurt target now, and whether that would be a crime.
---@param source Mobile
---@param target Mobile
---@return boolean allowed
---@return boolean criminal
---@return boolean? sport as in the event "harm"
function combat.can_harm(source, target)
  if source.deleted or not can_be_hurt(target) or target:notoriety_to(source) == "invulnerable" then
    return false, false
  end
  return notoriety.judge(source, target)
end

---Whether source may heal, cure or strengthen target now.
---@param source Mobile
---@param target Mobile
---@return boolean
function combat.can_aid(source, target)
  return (notoriety.judge_aid(source, target))
end

---Makes it known that source has helped target. Helping a criminal or a murderer is a crime.
---@param source Mobile
---@param target Mobile
function combat.aid(source, target)
  local helper = not target.deleted and credit.player_behind(source)
  if helper and select(2, notoriety.judge_aid(source, target)) then
    notoriety.crime(helper, "aid")
  end
end

---Makes a hostile act known: the target turns on source, who may become a criminal. Returns false if forbidden.
---@param source Mobile
---@param target Mobile
---@return boolean
function combat.provoke(source, target)
  local allowed, criminal, sport = combat.can_harm(source, target)
  if not allowed or source == target then
    return allowed
  end
  if criminal or not sport then
    notoriety.record_attack(source, target, criminal)
  end
  local by_player, on_player = source.is_player, target.is_player
  if not on_player then
    ai.provoke(target, source)
  end
  if (by_player or on_player) and credit.player_behind(source) ~= credit.player_behind(target) then
    -- A player's pets join in, whichever side struck.
    if by_player then
      ai.provoke(source, target)
    end
    if on_player then
      ai.provoke(target, source)
    end
  end
  if on_player and target.war_mode and not target.combatant then
    combat.engage(target, source)
  end
  return true
end

---@param target Mobile
---@param amount number
---@param source Mobile?
---@param kind string
---@param weapon Weapon?
---@return integer
local function wound(target, amount, source, kind, weapon)
  amount = gear.soften(target, amount, kind, source, weapon)
  if events.heard("damage", source, target) then
    ---@type DamageEvent
    local e = { target = target, source = source, amount = amount, kind = kind, weapon = weapon }
    if not events.emit("damage", e) then
      return 0
    end
    amount, kind = e.amount, e.kind
  end
  if not can_be_hurt(target) or amount < 1 then
    return 0
  end
  local dealt = math.floor(math.min(amount, 0xFFFF))
  local lost = math.min(dealt, target.hits)
  target.hits = target.hits - lost
  if not target.is_player then
    credit.record(target, source, lost)
    regeneration.start(target)
  end
  show.wound(target, dealt)
  if events.heard("damaged", source, target) then
    events.emit("damaged", { target = target, source = source, amount = lost, kind = kind, weapon = weapon })
  end
  if not target.deleted and target.hits == 0 then
    death.kill(target, source)
  end
  return lost
end

---Hurts a mobile, less its armour and resistances, and kills it at 0 hits. It returns the hits lost.
---@param target Mobile
---@param amount number
---@param source Mobile?
---@param kind string? "physical" by default
---@return integer
function combat.damage(target, amount, source, kind)
  source = source and not source.deleted and source or nil -- poison may outlast the poisoner
  if not can_be_hurt(target) or source and not combat.provoke(source, target) or target.deleted then
    return 0
  end
  return wound(target, amount, source, kind or "physical")
end

---Whether a target is near enough and in sight, for a weapon of that range.
---@param attacker Mobile
---@param target Mobile
---@param range integer
---@return boolean
function combat.in_reach(attacker, target, range)
  return (attacker:reaches(target, range))
end

---Whether a player whose swing is due can make it now. If not, they try again in a moment.
---@param player Mobile
---@param target Mobile
---@param weapon Weapon
---@return boolean
function combat.ready(player, target, weapon)
  return not player.frozen and combat.in_reach(player, target, weapon.range)
end

---Rolls one blow or shot, without checking reach, and returns the hits that it took.
---@param attacker Mobile
---@param target Mobile
---@param weapon Weapon? the attacker's own by default
---@param multiplier number? of the damage
---@return integer
function combat.strike(attacker, target, weapon, multiplier)
  if not combat.provoke(attacker, target) or attacker.deleted or target.deleted then
    return 0
  end
  weapon = weapon or gear.wielded(attacker)
  local chance = formulas.hit_chance(attacker, target, weapon)
  local damage = formulas.roll_damage(attacker, weapon) * (multiplier or 1)
  if events.heard("swing", attacker, target) then
    ---@type SwingEvent
    local e = { attacker = attacker, target = target, weapon = weapon, chance = chance, damage = damage }
    if not events.emit("swing", e) or attacker.deleted or not can_be_hurt(target) then
      return 0
    end
    chance, damage = e.chance, e.damage
  end
  local hit = dice.chance(chance > 1 and 1 or chance > 0 and chance or 0)
  show.swing(attacker, target, weapon, hit)
  return hit and wound(target, damage, attacker, weapon.kind, weapon) or 0
end

---Lists whom an area attack by source would catch: those in sight of its centre, less its own side, its allies,
---the unseen and the innocent. Whoever it is fighting is always caught.
---@param source Mobile
---@param centre Place
---@param radius integer
---@return Mobile[]
function combat.enemies_near(source, centre, radius)
  local side, foe = credit.player_behind(source), source.is_player and source.combatant or ai.target(source)
  local found = {}
  for _, other in ipairs(mobile.near(centre, radius)) do
    local relation = other:relation_to(source)
    local hostile = relation == "enemy" or relation ~= "ally" and credit.player_behind(other) ~= side
    if other ~= source and (other == foe or hostile and not other.hidden and other:visible_to(source)) then
      local allowed, criminal = combat.can_harm(source, other)
      if allowed and (other == foe or not criminal) and other:sees(centre) then
        found[#found + 1] = other
      end
    end
  end
  return found
end

---Hurts each of enemies_near, with no roll to hit.
---@param source Mobile
---@param centre Place
---@param radius integer
---@param amount number
---@param kind string?
function combat.area(source, centre, radius, amount, kind)
  for _, enemy in ipairs(combat.enemies_near(source, centre, radius)) do
    combat.damage(enemy, amount, source, kind)
  end
end

---Has a player fight a target until one of them dies or leaves. A swing that is due later stays due then.
---@param player Mobile
---@param target Mobile
function combat.engage(player, target)
  player.war_mode, player.combatant = true, target
  if not timer.find("combat.swing", player) then
    timer.start { handler = "combat.swing", key = player, after = 0.1, args = { player } }
  end
end

return combat
