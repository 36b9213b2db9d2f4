-- Which spells a player has to hand.

local catalog = require("lib.magic.catalog")

local SCRIPT = "items.spellbook"

local books = {}

---The spells in a book: those of its `spells` param, or else all.
---@param book Item
---@return Spell[]
function books.contents(book)
  local ids = book:param("spells")
  if not ids then
    return catalog.all
  end
  local spells = {}
  for _, id in ipairs(ids) do
    spells[#spells + 1] = catalog.by_id[id]
  end
  return spells
end

---@param things Item[]
---@param found table<Spell, boolean>
local function search(things, found)
  for _, thing in ipairs(things) do
    for _, spell in ipairs(thing.template.script_id == SCRIPT and books.contents(thing) or {}) do
      found[spell] = true
    end
  end
end

---The spells in the books that a player holds, or has directly in the backpack.
---@param player Mobile
---@return table<Spell, boolean>
function books.known(player)
  local found, backpack = {}, player:wearing("backpack")
  search(player.equipment, found)
  search(backpack and backpack.contents or {}, found)
  return found
end

---Sends the "spells" panel.
---@param player Mobile
---@param open boolean? whether they have just opened a book
function books.publish(player, open)
  local known, rows = books.known(player), {}
  for _, s in ipairs(catalog.all) do
    if known[s] then
      rows[#rows + 1] = {
        id = s.id, name = s.name, mana = s.mana, seconds = s.seconds, skill = s.skill, target = s.target,
      }
    end
  end
  player:panel("spells", { spells = rows, open = open or false })
end

return books
