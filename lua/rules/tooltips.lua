-- What the tooltip of a weapon or a piece of armour says below its name.

local LINES = {
  { param = "damage", text = "Damage: %s" },
  { param = "speed", text = "Seconds per swing: %s" },
  { param = "range", text = "Range: %s" },
  { param = "armor", text = "Armour: %s" },
  { param = "strength", text = "Strength needed: %s" },
}

---@param e TooltipEvent
events.on("tooltip", function(e)
  local thing = item.get(e.entity.id)
  if not thing or not (thing:param("damage") or thing:param("armor")) then
    return
  end
  for _, line in ipairs(LINES) do
    local value = thing:param(line.param)
    if value then
      e:add(line.text:format(tostring(value)))
    end
  end
end, { id = "tooltips.gear", priority = 10 })
