local dye = require("lib.dye")
local tools = require("lib.tools")

local SPLASH = 0x23E

data.declare_params("item", {
  hues = "integer{}: the only colours of dyes, by name",
  dyeable = "boolean: a dye tub colours it",
})

---@param ctx ItemContext
function on_item_items_dyes_double_click(ctx)
  local player, dyes = ctx.player, ctx.item
  local tub = tools.aim_at_item(ctx, "Pour the dyes into which tub?")
  if not tub then
    return ctx:refuse()
  elseif tub.template.script_id ~= "items.dye_tub" then
    return ctx:refuse("Dyes go in a dye tub.")
  end
  local function pour(hue)
    local ready = tools.ready(player, dyes) and not tub.deleted and player:reaches(tub)
    if ready then
      tub.hue = hue
      tub:sound(SPLASH)
    end
    return ready
  end
  local hues, names = dyes:param("hues"), {}
  if not hues then
    return dye.pick(player, tub, pour)
  end
  for name in pairs(hues) do
    names[#names + 1] = name
  end
  table.sort(names)
  local colour = player:choose { title = "Which colour?", options = names }
  if not (colour and pour(hues[colour])) then
    ctx:refuse()
  end
end

---@param ctx ItemContext
function on_item_items_dye_tub_double_click(ctx)
  local cloth = tools.aim_at_item(ctx, "Dye what?")
  if not cloth then
    return ctx:refuse()
  elseif not cloth:param("dyeable") then
    ctx:refuse("That will not take the dye.")
  elseif tools.ready(ctx.player, cloth) then
    cloth.hue = ctx.item.hue
    ctx.player:sound(SPLASH)
  else
    ctx:refuse()
  end
end
