-- Recall runes.

local runes = require("lib.spells.runes")
local tools = require("lib.tools")

data.declare_params("item", { mark = { name = "string", place = "place", world = "string?" } })

---@param ctx ItemContext
function on_item_magic_rune_double_click(ctx)
  local player, rune = ctx.player, ctx.item
  if not rune:param("mark") then
    return ctx:refuse("This rune is blank. Cast Mark on it, and Recall will bring you back.")
  end
  local name = tools.ready(player, rune) and player:prompt("Name this rune:")
  if name and tools.ready(player, rune) then
    local mark = rune:param("mark")
    mark.name = runes.shorten(name)
    runes.inscribe(rune, mark)
    ctx:reply(("It is now %s."):format(rune.name))
  end
end

-- Without this pack, Mark keeps a place with the caster.
---@param e LoginEvent
events.on("login", function(e)
  local vars = e.player.vars
  local old = vars.recall_to
  if old and not vars.had_rune then
    local place = { x = old.x, y = old.y, z = old.z, map = old.map }
    runes.mark(e.player:give("recall_rune", 1, { overfill = true }), place)
    vars.had_rune = true
    e.player:tell("The place that you marked is now on a rune in your backpack. Cast Recall on it.")
  end
end, { id = "classic.magic.old_mark" })
