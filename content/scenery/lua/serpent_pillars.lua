-- Pillars in the sea that carry a boat to other waters when somebody aboard says their word.

---@type any
local boats = pack.version("boats") and require("boats:lib.boats")
local rolls = require("lib.scenery.rolls")

local RANGE, TRIES = 10, 10

data.declare_params("item", {
  word = "string: what a serpent pillar answers to",
  dest_start = "string: one corner of the waters that it leads to, as (x, y)",
  dest_end = "string: the other corner",
})

---@param ctx ItemContext
function on_item_scenery_serpent_pillar_create(ctx)
  rolls.add("serpent_pillars", ctx.item)
end

---@param pillar Item
---@param boat Item
---@return Place?
local function open_water(pillar, boat)
  local x1, y1 = (pillar:param("dest_start") or ""):match("(%d+)%D+(%d+)")
  local x2, y2 = (pillar:param("dest_end") or ""):match("(%d+)%D+(%d+)")
  for _ = 1, x1 and x2 and TRIES or 0 do
    local x, y = dice.between(math.min(x1, x2), math.max(x1, x2)), dice.between(math.min(y1, y2), math.max(y1, y2))
    local place = { x = x, y = y, z = boat.z, map = boat.map }
    if multi.fits(boat.template.id, place, { facing = boat.footprint.facing }) then
      return place
    end
  end
end

---@param e SpeechEvent
events.on("speech", function(e)
  for _, pillar in ipairs(rolls.list("serpent_pillars")) do
    local heard = boats and e.player:distance(pillar) <= RANGE and not pillar.inert
    local boat = heard and spelling.words(e.text) == spelling.words(pillar:param("word") or "") and boats.at(e.player)
    if boat then
      local place, refusal = open_water(pillar, boat), "The waters beyond have no room."
      if place then
        refusal = select(2, boat:move_to(place))
      end
      e.player:tell(refusal or "The sea heaves, and you are in other waters.")
      return
    end
  end
end, { id = "scenery.serpent_pillars", priority = -100 })
