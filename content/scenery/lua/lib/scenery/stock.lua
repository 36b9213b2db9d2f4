-- What a town's containers hold.

local VENDOR_RANGE = 20

local stock = {}

---@param trader Mobile
---@return string? loot
local function table_for_trader(trader)
  local words = trader.template.id .. " " .. trader.template.title:lower()
  for _, entry in ipairs(data.list("container_stock")) do
    for _, trade in ipairs(entry.fields.trades or {}) do
      if words:find(trade, 1, true) then
        return entry.fields.loot
      end
    end
  end
end

---The loot table that fills a container: by its param content_type, or else the trade of the nearest vendor.
---@param box Item
---@return string? loot
function stock.table_for(box)
  local named, nearest = box:param("content_type"), nil
  local entry = named and data.get("container_stock", (named:gsub("(%l)(%u)", "%1_%2"):lower()))
  if entry then
    return entry.fields.loot
  end
  for _, other in ipairs(mobile.near(box, VENDOR_RANGE)) do
    if other:param("vendor") and (not nearest or other:distance(box) < nearest:distance(box)) then
      nearest = other
    end
  end
  entry = data.get("container_stock", "general")
  return nearest and table_for_trader(nearest) or entry and entry.fields.loot
end

return stock
