-- A light shows its params.lit graphic while it burns. vars.fuel is the seconds that it had left when it was put out.

local sky = require("lib.sky")

local BURN_OUT = "light.burn_out"
local BRIGHTNESS = 10 -- the darkness that a light in the hand takes away
local STRIKE, SNUFF = 0x47, 0x3BE

data.declare_params("item", {
  lit = "integer: its graphic while it burns",
  burns = "number: seconds of fuel",
  brightness = "number: the darkness that it takes away",
})

---@param light Item
---@return boolean
local function is_lit(light)
  return light.graphic == light:param("lit")
end

---@param holder Mobile?
local function show(holder)
  if holder and holder.session then
    sky.show(holder)
  end
end

---@param light Item
timer.define(BURN_OUT, function(light)
  if not light.deleted then
    local holder = light.holder
    light:delete()
    if holder then
      holder:tell("Your light burns out.")
    end
    show(holder)
  end
end)

---@param ctx ItemContext
function on_item_items_light_double_click(ctx)
  local player, light = ctx.player, ctx.item
  if is_lit(light) then
    local burning = timer.find(BURN_OUT, light)
    light.vars.fuel = burning and burning.remaining
    timer.stop(BURN_OUT, light)
    light.graphic = 0
    light:sound(SNUFF)
  else
    local fuel = light.vars.fuel or light:param("burns")
    if fuel then
      timer.start { handler = BURN_OUT, key = light, after = fuel, args = { light } }
    end
    light.graphic = light:param("lit")
    light:sound(STRIKE)
    if player:carries(light) and light.template.layer == "two_handed" and not player:wearing("two_handed") then
      player:equip(light)
    end
  end
  show(player)
end

---@param e DarknessEvent
events.on("darkness", function(e)
  local held = e.player:wearing("two_handed")
  if held and is_lit(held) then
    e.level = e.level - (held:param("brightness") or BRIGHTNESS)
  end
end, { id = "light.brighten" })
