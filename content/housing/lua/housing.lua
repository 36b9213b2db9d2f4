-- The hooks of housing's items. Each part of housing is a library in lib/houses, with its own handlers.

require("lib.houses.architect")
local demolition = require("lib.houses.demolition")
local houses = require("lib.houses")
local placement = require("lib.houses.placement")
local sign = require("lib.houses.sign")
local vendors = require("lib.houses.vendors")

---@param ctx ItemContext
function on_item_housing_deed_double_click(ctx)
  placement.use_deed(ctx)
end

---@param ctx ItemContext
function on_item_housing_contract_double_click(ctx)
  vendors.hire(ctx)
end

---@param ctx ItemContext
function on_item_housing_sign_double_click(ctx)
  local house = houses.of(ctx.item)
  if house then
    sign.open(house, ctx.player)
  end
end

-- Whoever deletes a house, its goods are kept for its owner.
---@param ctx ItemContext
function on_item_housing_house_delete(ctx)
  if ctx.item.vars.house_account then
    demolition.clear(ctx.item, false)
  end
end

---@param ctx ItemContext
function on_item_housing_goods_delete(ctx)
  local vendor = ctx.item.holder
  if vendor and ctx.item.vars.kept_by == vendor then -- a copy of a vendor holds nothing of anyone's
    vendors.clear(vendor)
  end
end
