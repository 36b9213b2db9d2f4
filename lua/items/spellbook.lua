local books = require("lib.magic.books")

data.declare_params("item", { spells = "string[]: those in a book, which otherwise has all" })

---@param ctx ItemContext
function on_item_items_spellbook_double_click(ctx)
  local numbers = {}
  for _, spell in ipairs(books.contents(ctx.item)) do
    numbers[#numbers + 1] = spell.number
  end
  ctx.player:show_spellbook(ctx.item, numbers)
  books.publish(ctx.player, true)
  ctx:reply("Type .spells for the list, and .cast with a name to cast one.")
end
