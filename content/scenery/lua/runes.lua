-- Pouches that mark a recall rune with a secret place, and runes that lie ready marked.

---@type any
local runes = pack.version("classic") and require("classic:lib.spells.runes")

data.declare_params("item", {
  locked = "boolean: a marking pouch has a lock",
  extra_columns = "string{}: what an imported decoration has after each of its points",
  description = "string: the name of the place that a placed rune leads to",
})

---@param rune Item
---@param to Place
---@param name string?
local function mark(rune, to, name)
  local place = { x = to.x, y = to.y, z = to.z, map = to.map or rune.map }
  runes.inscribe(rune, { name = name or "a strange place", place = place, world = cluster.world() })
end

---@param pouch Item
---@return Place?
local function destination(pouch)
  local column = (pouch:param("extra_columns") or {})[("%d %d %d"):format(pouch.x, pouch.y, pouch.z)] or ""
  local x, y, z = column:match("(%d+)%D+(%d+)[%s,]+(%-?%d+)")
  local to = x and { x = tonumber(x), y = tonumber(y), z = tonumber(z) } or pouch:param("to")
  return type(to) == "table" and to or nil
end

---@param ctx ItemContext
function on_item_scenery_mark_container_create(ctx)
  if ctx.item:param("locked") then
    ctx.item:set_param("lock", "mark_container")
  end
end

if runes then
  ---@param ctx ItemContext
  function on_item_scenery_rune_create(ctx)
    local to = ctx.item:param("to")
    if type(to) == "table" then
      mark(ctx.item, to, ctx.item:param("description"))
    end
  end

  ---@param e ItemDroppedEvent
  events.on("item_dropped", function(e)
    local pouch = e.item.container
    local to = pouch and pouch.template.script_id == "scenery.mark_container" and destination(pouch)
    if to and runes.is_rune(e.item) then
      mark(e.item, to)
      e.player:tell("The rune grows warm.")
    end
  end, { id = "scenery.mark_runes" })
end
