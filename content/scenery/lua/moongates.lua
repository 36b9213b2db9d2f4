-- A public moongate asks where to, with a page for each facet.

local moongates = require("lib.scenery.moongates")
local travel = require("lib.travel")

local HUM = 0x1FE

---@param player Mobile
---@param gate Item
---@return MoongateStop?
local function choose(player, gate)
  local facets, pages, shown = {}, {}, nil
  for _, stop in ipairs(moongates.stops()) do
    if moongates.offers(player, stop) and gate:distance(stop.at) > 0 then
      if not pages[stop.facet] then
        facets[#facets + 1], pages[stop.facet] = stop.facet, {}
      end
      table.insert(pages[stop.facet], { label = stop.name, value = stop })
      shown = shown or stop.at.map == gate.map and stop.facet or nil
    end
  end
  shown = shown or facets[1]
  if not shown then
    player:tell("This gate leads nowhere.")
  end
  while shown do
    local others = {}
    for _, facet in ipairs(facets) do
      others[#others + 1] = facet ~= shown and facet or nil
    end
    local answer = player:ask {
      id = "moongate", title = ("Where in %s?"):format(shown),
      { menu = "stop", options = pages[shown], per_page = 12 },
      others[1] and "Or another facet:" or false,
      others[1] and { menu = "facet", options = others } or false,
    }
    if answer and answer.stop then
      return answer.stop
    end
    shown = answer and answer.facet
  end
end

---@param player Mobile
---@param gate Item
---@return boolean
local function admits(player, gate)
  local refusal = (gate.deleted or not player:reaches(gate.place, 1)) and "You are too far from the gate."
    or moongates.refusal(player)
  if refusal then
    player:tell(refusal)
  end
  return not refusal
end

---@param ctx ItemContext
local function enter(ctx)
  local player, gate = ctx.player, ctx.item
  local stop = admits(player, gate) and choose(player, gate)
  if not stop or not admits(player, gate) or not moongates.offers(player, stop) then
    return
  end
  local e = { player = player, gate = gate, to = stop.at }
  if events.emit("gate_travel", e) and travel.go(player, e.to, "gate") then
    player:sound(HUM)
    events.emit("gate_travelled", { player = player, gate = gate })
  end
end

on_item_scenery_public_moongate_step_on = enter
on_item_scenery_public_moongate_double_click = enter

timer.after(0, function() moongates.place() end)
