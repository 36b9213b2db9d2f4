-- Magic items as loot. A loot table can only name templates, so it names one that makes way for the real thing.

local magic_items = require("lib.fighting.magic_items")
require("lib.fighting.quality")

---@param ctx ItemContext
function on_item_items_magic_item_create(ctx)
  -- An item that is deleted in its own create hook counts as refused, which would undo the real one too.
  timer.start { handler = "classic.magic_item", after = 0, args = { ctx.item } }
end

---@param token Item
timer.define("classic.magic_item", function(token)
  if not token.deleted then
    magic_items.spawn(token:param("magic_tier") or 1, token.container or token.place)
    token:delete()
  end
end)
