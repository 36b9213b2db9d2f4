-- When blows fall: players swing on a timer, and monsters when their temperament says so.

local combat = require("lib.combat")
local gear = require("lib.combat.gear")
local notoriety = require("lib.combat.notoriety")
local regeneration = require("lib.combat.regeneration")
local rounds = require("lib.rounds")
local show = require("lib.combat.show")

local RETRY = 0.2 -- seconds between looks at a target that is out of reach
local GIVE_UP = settings.get("combat.give_up_range")
local ARROW = 0x0F42

data.declare_params("item", {
  damage = "dice: what a hit does; it makes a held item a weapon",
  speed = "number: seconds between a player's swings",
  range = "number: tiles",
  damage_kind = "string: such as physical or cold",
  skill = "string: the skill that it is used with",
  animation = "string: a name for Mobile:animate",
  sound = "integer: of a hit",
  ammo = "item: what a player's shot uses up",
  projectile = "integer: the graphic that flies",
  armor = "number: added up over all that is worn",
})
data.declare_params("mobile", {
  damage = "dice: what a hit does",
  speed = "number: seconds between a player's swings",
  range = "number: tiles",
  damage_kind = "string: such as physical or cold",
  skill = "string: the skill that it fights with",
  animation = "string: a name for Mobile:animate",
  sound = "integer: of a hit",
  ammo = "item: what a player's shot uses up",
  projectile = "integer: the graphic that flies",
  armor = "number: in place of its armorRating",
  resistances = "number{}: percentages by kind of damage, over its template's",
})

for _, name in ipairs(require("lib.combat.events")) do
  events.define(name)
end

---@param e AttackRequestEvent
events.on("attack_request", function(e)
  if e.player.dead then
    e.player:tell("The dead cannot fight.")
  elseif combat.can_harm(e.player, e.target) then
    combat.engage(e.player, e.target)
  else
    e.player:tell("You cannot attack that.")
  end
end, { id = "combat.attack", priority = -100 })

---@param e WarModeEvent
events.on("war_mode", function(e)
  if not e.on then
    e.player.combatant = nil
  end
end, { id = "combat.war_mode", priority = -100 })

---@param player Mobile
---@return number? seconds until the next try, or nil if the fight is over
local function swing(player)
  local target = player.combatant
  if not target or not player.session or player.dead or not player.war_mode or target.hidden
    or not target:visible_to(player)
    or player:distance(target) > GIVE_UP or not combat.can_harm(player, target) then
    return nil
  end
  local weapon = gear.wielded(player)
  if not combat.ready(player, target, weapon) then
    return RETRY
  elseif weapon.ammo and not player:take(weapon.ammo) then
    player:tell("You have nothing to shoot.")
    return nil
  end
  combat.strike(player, target, weapon)
  return combat.swing_delay(player, weapon)
end

timer.define("combat.swing", function(player)
  if player.deleted then
    return
  end
  local delay = swing(player)
  if not delay or not player.combatant then
    player.combatant = nil
  end
  if delay then
    timer.start { handler = "combat.swing", key = player, after = delay, args = { player } }
  end
end)

---A monster's weapon, as one of its temperament's attacks uses it.
---@param monster Mobile
---@param attack table
---@return Weapon
local function weapon_for(monster, attack)
  local weapon = gear.wielded(monster)
  local kind = attack.kind or weapon.kind
  local projectile = attack.ranged and (attack.projectile or weapon.projectile or ARROW) or nil
  if kind ~= weapon.kind or projectile ~= weapon.projectile then
    weapon = gear.weapon(monster)
    weapon.kind, weapon.projectile = kind, projectile
  end
  return weapon
end

events.on("attack", function(e)
  local monster, attack = e.mobile, e.attack
  local weapon = weapon_for(monster, attack)
  if not attack.radius then
    combat.strike(monster, e.target, weapon, attack.damage)
    return
  end
  if attack.radius > 1 then
    show.blast(monster, attack.radius)
  else
    monster:animate(weapon.animation)
    show.cry(monster, "attack")
  end
  local amount = combat.roll_damage(monster, weapon) * (attack.damage or 1)
  combat.area(monster, monster.place, attack.radius, amount, weapon.kind)
end, { id = "combat.monster_attack", priority = -100 })

events.on("aggro", function(e)
  show.cry(e.mobile, "start_attack")
end, { id = "combat.aggro", priority = -100 })

---@param e LoginEvent
events.on("login", function(e)
  notoriety.show_sentence(e.player)
end, { id = "combat.show_sentence" })

timer.define("combat.pardon", function(player) notoriety.pardon(player) end)
timer.define("combat.forget_murder", function(player) notoriety.forget_murder(player) end)
timer.define("combat.recover", function(monster) regeneration.recover(monster) end)

rounds.every(regeneration.SECONDS, function(player) regeneration.pulse(player) end)

---@param e LoginEvent|EquipmentChangedEvent
local function refresh(e)
  gear.refresh(e.player)
end
events.on("login", refresh, { id = "combat.login" })
events.on("equipment_changed", refresh, { id = "combat.equipment" })
