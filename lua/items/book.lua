local book = require("lib.book")

---@param ctx ItemContext
function on_item_items_book_double_click(ctx)
  book.open(ctx.player, ctx.item)
end

---@param e TooltipEvent
events.on("tooltip", function(e)
  local thing = e.entity --[[@as Item]]
  if thing.is_item and thing.template.script_id == "items.book" then
    local text = book.read(thing)
    if text.title ~= "" then
      e:add(('"%s"%s'):format(text.title, text.author ~= "" and " by " .. text.author or ""))
    end
  end
end, { id = "book.tooltip" })
