-- Walls and fields: a row of items across the caster's line of sight.

local afflictions = require("lib.spells.afflictions")
local combat = require("lib.combat")
local magic = require("lib.magic")
local poison = require("lib.poison")
local skills = require("lib.skills")
local spells = require("lib.spells.common")
local summons = require("lib.magic.summons")
local travel = require("lib.travel")

local USUAL_LENGTH, HEIGHT, FLAME_SOUND = 5, 12, 0x208

data.declare_params("item", {
  field = "string: what a magic field does: block, burn, poison or paralyze",
  turned_graphic = "integer: a field's graphic when it runs from north to south",
})

---What each kind of field does to one who enters it or stands in it.
---@type table<string, fun(victim: Mobile, caster: Mobile)>
local touches = {}

---@param victim Mobile
---@param caster Mobile
function touches.burn(victim, caster)
  victim:sound(FLAME_SOUND)
  combat.damage(victim, skills.check(victim, "magic_resist", 0, 30) and 1 or 2, caster, "fire")
end

---@param victim Mobile
---@param caster Mobile
function touches.poison(victim, caster)
  if poison.level(victim) < 2 then
    poison.apply(victim, 2, caster)
  end
end

---@param victim Mobile
---@param caster Mobile
function touches.paralyze(victim, caster)
  if combat.provoke(caster, victim) then
    afflictions.paralyze(victim, afflictions.paralysis_seconds(skills.get(caster, "magery")))
  end
end

---A field catches its own caster, but nobody whom it would be a crime to hurt, and none of the caster's allies.
---@param piece Item
---@param who Mobile
local function touch(piece, who)
  local caster, does = piece.vars.caster, touches[piece:param("field")]
  if does and caster and not caster.deleted and not who.deleted and not who.hidden then
    local allowed, criminal = combat.can_harm(caster, who)
    if allowed and (who == caster or not criminal and who:relation_to(caster) ~= "ally") then
      does(who, caster)
    end
  end
end

---A built-in map knows only the graphics of its legend, so a barrier does not rely on its own to stop walkers.
---@param ctx ItemContext
local function step_on(ctx)
  if ctx.item:param("field") == "block" then
    return ctx.player.dead or ctx.player.hidden
  end
  touch(ctx.item, ctx.player)
end
on_item_magic_field_step_on = step_on
on_item_magic_field_monster_step_on = step_on

---@param pieces Item[]
timer.define("classic.magic.field", function(pieces)
  local lasts = false
  for _, piece in ipairs(pieces) do
    for _, who in ipairs(piece.deleted and {} or mobile.near(piece, 0)) do
      if not who.deleted and math.abs(who.z - piece.z) < HEIGHT then
        touch(piece, who)
      end
    end
    lasts = lasts or not piece.deleted
  end
  if lasts then
    timer.start { handler = "classic.magic.field", after = 1, args = { pieces } }
  end
end)

---Where the pieces would go. None goes where the caster could not teleport to, such as into another's house.
---@param cast Casting
---@return Place[]
---@return boolean turned
local function spots(cast)
  local caster, centre, params = cast.caster, cast.place, cast.spell.params
  local turned = math.abs(caster.x - centre.x) > math.abs(caster.y - centre.y)
  local blocks, half = item.template(params.field).params.field == "block", (params.length or USUAL_LENGTH) / 2
  local found = {}
  for i = -math.floor(half), math.floor(half) do
    local x, y = centre.x + (turned and 0 or i), centre.y + (turned and i or 0)
    local spot = math.min(x, y) >= 0 and terrain.standing { x = x, y = y, z = centre.z, map = centre.map }
    if spot and math.abs(spot.z - centre.z) < HEIGHT and caster:sees(spot) and not (blocks and mobile.near(spot, 0)[1])
      and not (multi.at(spot) and travel.trial(caster, spot, "teleport")) then
      found[#found + 1] = spot
    end
  end
  return found, turned
end

spells.define_kind("field", function(cast)
  local places, turned = spots(cast)
  local pieces, template = {}, cast.spell.params.field
  for _, place in ipairs(places) do
    local piece = summons.conjure(cast.caster, template, cast.spell.duration + spells.bonus(cast), place)
    piece.graphic = turned and piece:param("turned_graphic") or piece.graphic
    pieces[#pieces + 1] = piece
  end
  local kind = item.template(template).params.field
  if kind ~= "block" and kind ~= "paralyze" then -- or one who was paralyzed could never step out
    timer.start { handler = "classic.magic.field", after = 1, args = { pieces } }
  end
end, function(cast)
  return not spots(cast)[1] and "There is no room for it there." or nil
end)

magic.define_default("dispel_field", function(cast)
  local other_end = cast.item.vars.other_end
  cast.item:delete()
  if other_end and not other_end.deleted then
    other_end:delete()
  end
end, function(cast)
  return not cast.item.vars.caster and "That is no magic field." or nil
end)
