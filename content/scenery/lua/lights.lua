-- Fixed lights. They never burn out, and one that a player changes returns to how it was.

local SECONDS = pack.setting("light_seconds")
local RETURN = "scenery.light"
local STRIKE, SNUFF = 0x47, 0x3BE

data.declare_params("item", {
  flames = { { lit = "integer", unlit = "integer" } },
  unprotected = "boolean: a fixed light stays as a player leaves it",
  unlit = "boolean: of an imported light, whose graphic says the same",
})

---@param light Item
---@param graphic integer
---@param changed_to integer
timer.define(RETURN, function(light, graphic, changed_to)
  if not light.deleted and light.graphic == changed_to then
    light.graphic = graphic
  end
end)

---@param ctx ItemContext
function on_item_scenery_light_double_click(ctx)
  local light, was = ctx.item, ctx.item.graphic
  local free, waiting = light:param("unprotected"), timer.find(RETURN, light)
  if SECONDS == 0 and not free then
    return ctx:refuse("That is not yours to light or put out.")
  end
  for _, flame in ipairs(light:param("flames") or {}) do
    if was == flame.lit or was == flame.unlit then
      light.graphic = waiting and waiting.args[2] or was == flame.lit and flame.unlit or flame.lit
      light:sound(was == flame.lit and SNUFF or STRIKE)
      if waiting then
        waiting:cancel()
      elseif not free then
        timer.start { handler = RETURN, key = light, after = SECONDS, args = { light, was, light.graphic } }
      end
      return
    end
  end
end
