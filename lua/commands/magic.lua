local books = require("lib.magic.books")
local catalog = require("lib.magic.catalog")
local magic = require("lib.magic")

---@return string[]
local function spell_ids()
  local ids = {}
  for i, spell in ipairs(catalog.all) do
    ids[i] = spell.id
  end
  return ids
end

command.register {
  name = "cast",
  help = "Casts a spell from your spellbook.",
  role = "player",
  args = { { name = "spell", type = "text", open = true, choices_from = spell_ids } },
  run = function(ctx, text)
    local id = catalog.by_id[text] and text or spelling.fold(text):gsub("%s+", "_")
    if catalog.by_id[id] then
      magic.cast(ctx.player, id)
    else
      ctx:reply(('There is no spell "%s". Type .spells for the list.'):format(text))
    end
  end,
}

command.register {
  name = "spells",
  help = "Lists the spells in your spellbook.",
  role = "player",
  args = {},
  run = function(ctx)
    local known = books.known(ctx.player)
    if not next(known) then
      ctx:reply("You have no spellbook with a spell in it in your backpack.")
    end
    for _, spell in ipairs(catalog.all) do
      if known[spell] then
        ctx:reply(("%s: %d mana, from %g magery"):format(spell.id, spell.mana, spell.skill))
      end
    end
    books.publish(ctx.player)
  end,
}
