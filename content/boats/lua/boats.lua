-- The hooks of the items that make up a boat. Each part of the rules is a library in lib/boats.

local boats = require("lib.boats")
local docking = require("lib.boats.docking")
local helm = require("lib.boats.helm")
local launching = require("lib.boats.launching")
local planks = require("lib.boats.planks")

---@param ctx ItemContext
function on_item_boats_deed_double_click(ctx)
  launching.use_deed(ctx)
end

---@param ctx ItemContext
function on_item_boats_tiller_man_double_click(ctx)
  local boat, player = boats.of(ctx.item), ctx.player
  if not boat then
    ctx:refuse()
  elseif boats.at(player) ~= boat then
    docking.ask(boat, player)
  elseif helm.boat_of(player) then
    helm.release(player)
  else
    helm.take(boat, player)
  end
end

---@param ctx ItemContext
function on_item_boats_plank_double_click(ctx)
  local boat = boats.of(ctx.item)
  if boat then
    planks.use(boat, ctx.item, ctx.player)
  end
end

---@param ctx ItemContext
---@return boolean
local function step_on(ctx)
  local boat = boats.of(ctx.item)
  return not boat or planks.step_on(boat, ctx.item, ctx.player)
end

on_item_boats_plank_step_on = step_on
on_item_boats_plank_monster_step_on = step_on

-- A boat cannot do without these, so they go only with it.
---@param ctx ItemContext
---@return boolean
local function delete_fitting(ctx)
  return boats.of(ctx.item) == nil
end

on_item_boats_tiller_man_delete = delete_fitting
on_item_boats_plank_delete = delete_fitting
on_item_boats_hold_delete = delete_fitting

-- Whoever deletes a boat, its goods are kept for its owner and nobody is left in the water.
---@param ctx ItemContext
function on_item_boats_boat_delete(ctx)
  if boats.is(ctx.item) then
    docking.clear(ctx.item)
  end
end
