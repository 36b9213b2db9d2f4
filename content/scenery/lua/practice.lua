-- Things to practise on: dummies, dips, buttes and dart boards.

local catalog = require("lib.skills.catalog")
local gear = require("lib.combat.gear")
local skills = require("lib.skills")
local tools = require("lib.tools")

local LIMIT = pack.setting("practice_limit")
local SETTLE, SWING_SECONDS, SHOT_SECONDS = "scenery.settle", 3, 2
local THUD, BELLS, HIT, MISS = 0x3A4, 0x390, 0x2B1, 0x238
local EAST_BUTTE = 0x100A
local RINGS = { 50, 20, 10, 10, 10, 5, 5, 5, 2, 2 }

data.declare_params("item", { use_range = "integer: from how many tiles it can be used, if that is beyond reach" })

---@param e ItemAccessEvent
events.on("item_access", function(e)
  local range = e.refusal == "too_far" and e.action == "use" and e.item:param("use_range")
  if range and e.item.on_ground and e.player:reaches(e.item.place, range) then
    e.allowed = true
  end
end, { id = "scenery.use_range" })

---@param thing Item
---@param still integer its graphic at rest
timer.define(SETTLE, function(thing, still)
  if not thing.deleted and thing.graphic == still + 1 then
    thing.graphic = still
  end
end)

---@param thing Item
---@param sound integer
local function set_swinging(thing, sound)
  timer.start { handler = SETTLE, key = thing, after = SWING_SECONDS, args = { thing, thing.graphic } }
  thing.graphic = thing.graphic + 1
  thing:sound(sound)
end

---@param ctx ItemContext
---@param skill string
---@return boolean
local function may_practise(ctx, skill)
  local player = ctx.player
  local refusal = not player:reaches(ctx.item, 1) and "Stand next to it."
    or timer.find(SETTLE, ctx.item) and "It is still swaying from the last blow."
    or player:wearing("mount") and "Dismount first."
    or skills.get(player, skill) >= LIMIT and "It has nothing more to teach you."
  if refusal or not tools.begin(player, SHOT_SECONDS) then
    ctx:refuse(refusal or nil)
    return false
  end
  return true
end

---@param ctx ItemContext
function on_item_scenery_dummy_double_click(ctx)
  local weapon = gear.weapon(ctx.player)
  if weapon.range > 1 and weapon.projectile then
    ctx:refuse("Shoot at an archery butte, not at a dummy.")
  elseif may_practise(ctx, weapon.skill) then
    ctx.player:animate(weapon.animation)
    set_swinging(ctx.item, THUD)
    skills.check(ctx.player, weapon.skill, -LIMIT, LIMIT)
  end
end

---@param ctx ItemContext
function on_item_scenery_dip_double_click(ctx)
  if not catalog.by_id.stealing then
    ctx:refuse("Nobody picks pockets in this world.")
  elseif not may_practise(ctx, "stealing") then
    return
  elseif skills.check(ctx.player, "stealing", -LIMIT, LIMIT) then
    ctx:reply("You search it without ringing a bell.")
  else
    set_swinging(ctx.item, BELLS)
    ctx:reply("You bump it, and its bells ring.")
  end
end

---@param ctx ItemContext
---@param hit boolean
local function call_score(ctx, hit)
  ctx.item:sound(hit and HIT or MISS)
  ctx.item:say(ctx.player.name .. (hit and (" scores %d."):format(dice.pick(RINGS)) or " misses."))
end

---@param ctx ItemContext
function on_item_scenery_butte_double_click(ctx)
  local player, butte, weapon = ctx.player, ctx.item, gear.weapon(ctx.player)
  local ahead, aside = player.y - butte.y, player.x - butte.x
  if butte.graphic == EAST_BUTTE then
    ahead, aside = aside, ahead
  end
  if butte.vars.stuck and player:distance(butte) <= 1 then
    for ammo, count in pairs(butte.vars.stuck) do
      player:give(ammo, count)
    end
    butte.vars.stuck = nil
    return ctx:reply("You pull out what has stuck in the butte.")
  elseif not weapon.ammo then
    return ctx:refuse("You need a bow or a crossbow in your hands.")
  elseif ahead < 2 or aside ~= 0 then
    return ctx:refuse("Stand a few steps away, straight in front of it.")
  elseif not tools.begin(player, SHOT_SECONDS) then
    return ctx:refuse()
  elseif not player:take(weapon.ammo) then
    return ctx:refuse("You have nothing to shoot.")
  end
  player:animate(weapon.animation)
  effect.fly(player, butte, weapon.projectile or 0xF42)
  local hit = skills.check(player, weapon.skill, -LIMIT, LIMIT)
  if hit then
    local stuck = butte.vars.stuck or {}
    stuck[weapon.ammo] = (stuck[weapon.ammo] or 0) + 1
    butte.vars.stuck = stuck
  end
  call_score(ctx, hit)
end

---@param ctx ItemContext
function on_item_scenery_dart_board_double_click(ctx)
  local player, knife = ctx.player, gear.weapon(ctx.player).item
  if not knife or not (knife.template.id:find("dagger") or knife.template.id:find("knife")) then
    return ctx:refuse("You need a knife or a dagger in your hand.")
  elseif not tools.begin(player, SHOT_SECONDS) then
    return ctx:refuse()
  end
  player:animate("attack")
  effect.fly(player, ctx.item, knife.graphic)
  call_score(ctx, dice.chance(0.85))
end
