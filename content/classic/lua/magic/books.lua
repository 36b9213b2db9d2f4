-- Spellbooks to fill, and scrolls. What has been copied into a book is its param "written".

local books = require("lib.magic.books")
local catalog = require("lib.magic.catalog")
local magic = require("lib.magic")
local steps = require("lib.magic.steps")
local tools = require("lib.tools")

local PACK, PEN_SOUND = pack.name(), 0x249
local REAGENTS = pack.setting("starting_reagents")
local FIRST_SPELLS = {
  "heal", "magic_arrow", "night_sight", "cure", "harm", "strength",
  "fireball", "poison", "teleport", "fire_field", "greater_heal", "lightning",
}

data.declare_params("item", {
  written = "string[]: the spells that have been copied into a book",
  spell = "string: the spell on a scroll",
})

---@type table<string, boolean>
local added_here = {}
for _, entry in ipairs(data.list("spell")) do
  added_here[entry.id] = entry.pack == PACK
end

---A book that was made without this pack keeps what it had. A spell with no circle has no scroll, so any book has it.
---@param offered Spell[] what the core rules say that it holds
---@param is_listed boolean
---@param written string[]?
---@return Spell[]
local function spells_of(offered, is_listed, written)
  local has = {}
  for _, spell in ipairs(offered) do
    has[spell.id] = is_listed or not spell.circle or not written and not added_here[spell.id]
  end
  for _, id in ipairs(written or {}) do
    has[id] = true
  end
  local found = {}
  for _, spell in ipairs(catalog.all) do
    found[#found + 1] = has[spell.id] and spell or nil
  end
  return found
end

-- Each cast looks in the book twice, so the answers are kept, by what is written.
local MOST_KEPT = 2000
local kept, count = {}, 0

local contents = books.contents
---@param book Item
---@diagnostic disable-next-line: duplicate-set-field
function books.contents(book)
  local offered, written, is_listed = contents(book), book:param("written"), book:param("spells") ~= nil
  if is_listed or not written or offered ~= catalog.all then
    return spells_of(offered, is_listed, written)
  end
  local key = table.concat(written, " ")
  if not kept[key] then
    if count == MOST_KEPT then
      kept, count = {}, 0
    end
    kept[key], count = spells_of(offered, false, written), count + 1
  end
  return kept[key]
end

---@param ctx ItemContext
function on_item_items_spellbook_create(ctx)
  if not ctx.item:param("written") then
    ctx.item:set_param("written", {})
  end
end

---Copies a spell into a book, and returns false if it was there already.
---@param book Item
---@param id string
---@return boolean
local function write(book, id)
  local ids = { id }
  for _, spell in ipairs(books.contents(book)) do
    if spell.id == id then
      return false
    end
    ids[#ids + 1] = spell.circle and spell.id or nil
  end
  book:set_param("written", ids)
  book:refresh_tooltip()
  return true
end

---@param player Mobile
---@param scroll Item
---@param book Item
local function copy(player, scroll, book)
  local spell = catalog.by_id[scroll:param("spell")]
  if not spell then
    player:tell("Nobody can read that scroll.")
  elseif not player:reaches(book) then
    player:tell("You cannot reach that book.")
  elseif write(book, spell.id) then
    item.consume(scroll)
    player:sound(PEN_SOUND)
    player:tell(("You copy %s into the book."):format(spell.name))
    books.publish(player)
  else
    player:tell(("That book has %s already."):format(spell.name))
  end
end

---@param ctx ItemContext
function on_item_magic_scroll_drop(ctx)
  local book = ctx.target --[[@as Item?]]
  if book and book.is_item and books.is_book(book) then
    copy(ctx.player, ctx.item, book)
    return false -- the rest of the stack goes back
  end
end

---@param ctx ItemContext
function on_item_magic_scroll_double_click(ctx)
  local player, scroll = ctx.player, ctx.item
  if not tools.ready(player, scroll) then
    return ctx:refuse()
  elseif not catalog.by_id[scroll:param("spell")] then
    return ctx:refuse("Nobody can read that scroll.")
  end
  local spent = false
  magic.cast(player, scroll:param("spell"), { source = {
    unable = function()
      return (scroll.deleted or not player:carries(scroll)) and "The scroll must stay in your backpack." or nil
    end,
    spend = function() spent = not scroll.deleted and item.consume(scroll) end,
  } })
  if not spent then
    ctx:refuse()
  end
end

---@param e ContextMenuEvent
events.on("context_menu", function(e)
  local scroll = e.entity --[[@as Item]]
  if scroll.is_item and scroll.template.script_id == "magic.scroll" and e.player:carries(scroll) then
    e:add("Copy into spellbook", function(player)
      local book = books.to_hand(player)[1]
      if not book then
        player:tell("You need a spellbook in your backpack.")
      elseif tools.ready(player, scroll) then
        copy(player, scroll, book)
      end
    end)
  end
end, { id = "classic.magic.scroll_menu" })

---@param e TooltipEvent
events.on("tooltip", function(e)
  local book = e.entity --[[@as Item]]
  if book.is_item and books.is_book(book) then
    e:add(("Spells: %d"):format(#books.contents(book)))
  end
end, { id = "classic.magic.book_tooltip" })

---@param e CharacterCreatedEvent
events.on("character_created", function(e)
  local book = books.to_hand(e.player)[1]
  if book and not book:param("spells") then
    book:set_param("written", FIRST_SPELLS)
  end
end, { id = "classic.magic.first_spells", priority = -50 })

---@param player Mobile
local function give_first_reagents(player)
  local given = {}
  for _, spell in ipairs(catalog.all) do
    for _, id in ipairs(spell.reagents or {}) do
      given[id] = given[id] or player:give(id, REAGENTS, { overfill = true })
    end
  end
  player.vars.had_reagents = true
  player:tell("Spells use up reagents. You find some in your backpack, and mages sell more.")
end

-- At the first need, so that a mage from before this pack was on gets them too, and a warrior's pack stays light.
local unable = steps.unable
---@param cast Casting
---@diagnostic disable-next-line: duplicate-set-field
function steps.unable(cast)
  local player = cast.caster
  if REAGENTS > 0 and not player.vars.had_reagents and not player.dead then
    for _, id in ipairs(steps.reagents(cast)) do
      if player:count(id) == 0 and books.knows(player, cast.spell) then
        give_first_reagents(player)
        break
      end
    end
  end
  return unable(cast)
end
