-- Which spells a player has to hand.

local catalog = require("lib.magic.catalog")

local SCRIPT = "items.spellbook"

local books = {}

---@type table<string, boolean> by id; each cast asks it of everything in the backpack
local book_templates = {}

---The spells in a book: those of its `spells` param, or else all. The list may be shared, so do not change it.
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

---Whether a thing is a spellbook.
---@param thing Item
---@return boolean
function books.is_book(thing)
  local id = thing.template_id
  if book_templates[id] == nil then
    book_templates[id] = thing.template.script_id == SCRIPT
  end
  return book_templates[id]
end

---The books that a player holds, or has directly in the backpack.
---@param player Mobile
---@return Item[]
function books.to_hand(player)
  local found, backpack = {}, player:wearing("backpack")
  for _, things in ipairs { player.equipment, backpack and backpack.contents or {} } do
    for i = 1, #things do
      if books.is_book(things[i]) then
        found[#found + 1] = things[i]
      end
    end
  end
  return found
end

---The spells in the books that a player has to hand.
---@param player Mobile
---@return table<Spell, boolean>
function books.known(player)
  local found = {}
  for _, book in ipairs(books.to_hand(player)) do
    for _, spell in ipairs(books.contents(book)) do
      found[spell] = true
    end
  end
  return found
end

---Whether a spell is in one of the books that a player has to hand.
---@param player Mobile
---@param spell Spell
---@return boolean
function books.knows(player, spell)
  for _, book in ipairs(books.to_hand(player)) do
    local spells = books.contents(book)
    for i = 1, #spells do
      if spells[i] == spell then
        return true
      end
    end
  end
  return false
end

---@param spell Spell
---@return string?
local function reagents_of(spell)
  local names = {}
  for i, id in ipairs(spell.reagents or {}) do
    names[i] = item.template(id).name
  end
  return names[1] and table.concat(names, ", ")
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
        circle = s.circle, reagents = reagents_of(s),
      }
    end
  end
  player:panel("spells", { spells = rows, open = open or false })
end

return books
