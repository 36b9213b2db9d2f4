-- The potions that the core's scripts do not cover: cures that may fail, poisons and explosions. Also their bottles.

local combat = require("lib.combat")
local cooldown = require("lib.cooldown")
local poison = require("lib.poison")
local skills = require("lib.skills")
local tools = require("lib.tools")

local GULP, BLAST, BLAST_SOUND = 0x2D6, 0x36BD, 0x307
local FUSE_SECONDS, THROW_RANGE, BLAST_RADIUS = 3, 12, 2

data.declare_params("item", {
  cure_chances = "number[]: the chance that a potion cures each level of poison, from the weakest",
  heal_wait = "number: the seconds after a heal potion in which no other with a wait can be drunk",
  leaves = "item: what is left of a potion that is drunk",
  poison_level = "integer: of a poison potion, from 1 to 5",
  blast_damage = "dice: what an explosion potion does",
})

---@param ctx ItemContext
local function drink(ctx)
  ctx:reply(("You drink %s."):format(ctx.item.name))
  ctx.player:sound(GULP)
  item.consume(ctx.item)
end

---@param ctx ItemContext
function on_item_magic_cure_potion_double_click(ctx)
  local player = ctx.player
  if not tools.ready(player, ctx.item) then
    return ctx:refuse()
  elseif not player.poisoned then
    return ctx:refuse("It would do nothing for you now, so you keep it.")
  end
  local chance = (ctx.item:param("cure_chances") or {})[math.max(1, poison.level(player))] or 0
  drink(ctx)
  ctx:reply(dice.chance(chance) and poison.cure(player) and "You are cured." or "The poison is too strong for it.")
end

---@param ctx ItemContext
function on_item_magic_poison_potion_double_click(ctx)
  local player, potion = ctx.player, ctx.item
  local answer = tools.ready(player, potion)
    and player:ask { id = "poison_potion", title = "Poison", text = "Drink it?", buttons = { "Drink", "Keep" } }
  if not answer or answer.button ~= "Drink" or not tools.ready(player, potion) then
    return ctx:refuse()
  end
  local level = potion:param("poison_level")
  drink(ctx)
  poison.apply(player, level)
end

---It hurts the thrower and the thrower's enemies.
---@param potion Item
---@param thrower Mobile
timer.define("classic.magic.fuse", function(potion, thrower)
  if potion.deleted then
    return
  end
  local place, roll = potion.place, potion:param("blast_damage") or "1"
  item.consume(potion)
  effect.at(place, BLAST)
  effect.sound(place, BLAST_SOUND)
  if thrower.deleted then
    return
  end
  local victims = combat.enemies_near(thrower, place, BLAST_RADIUS)
  victims[#victims + 1] = thrower:distance(place) <= BLAST_RADIUS and thrower:sees(place) and thrower or nil
  local bonus = math.floor(skills.get(thrower, "alchemy") / 10)
  for _, victim in ipairs(victims) do
    combat.damage(victim, dice.roll(roll) + bonus, thrower, "fire")
  end
end)

---The fuse is lit by the throw, so a cancelled or impossible one costs nothing.
---@param ctx ItemContext
function on_item_magic_explosion_potion_double_click(ctx)
  local player, potion = ctx.player, ctx.item
  local picked = tools.aim(ctx, { prompt = "Throw it where?", ground = true, intent = "harmful" })
  local spot = picked and terrain.standing { x = picked.x, y = picked.y, z = picked.z, map = picked.map }
  if not picked then
    return ctx:refuse()
  elseif player.frozen then
    return ctx:refuse("You cannot move your hands.")
  elseif not spot or not player:reaches(spot, THROW_RANGE) then
    return ctx:refuse("You cannot throw it there.")
  elseif not tools.begin(player, 1) then
    return ctx:refuse()
  end
  effect.fly(player, spot, potion.graphic)
  potion:move_to(spot)
  potion.movable = false
  timer.start { handler = "classic.magic.fuse", key = potion, after = FUSE_SECONDS, args = { potion, player } }
end

---@param e ItemUseEvent
events.on("item_use", function(e)
  local left = (e.item:param("heal_wait") or 0) > 0 and cooldown.remaining(e.player, "heal_potion") or 0
  if left > 0 then
    e.player:tell(("You must wait %s before another heal potion."):format(cooldown.describe(left)))
    return false
  end
end, { id = "classic.magic.potion_wait" })

---@param e ItemUsedEvent
events.on("item_used", function(e)
  local template = e.item.deleted and item.template(e.template)
  if template and (template.params.heal_wait or 0) > 0 then
    cooldown.take(e.player, "heal_potion", template.params.heal_wait)
  end
  if template and template.params.leaves then
    e.player:give(template.params.leaves)
  end
end, { id = "classic.magic.bottle" })
