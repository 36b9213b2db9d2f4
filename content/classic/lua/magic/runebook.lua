-- A runebook holds the marks of runes, and scrolls of Recall as charges.

local magic = require("lib.magic")
local runes = require("lib.spells.runes")
local tools = require("lib.tools")

local MOST_MARKS, PEN_SOUND = 16, 0x249

data.declare_params("item", {
  marks = { { name = "string", place = "place", world = "string?" } },
  default_mark = "integer: which of a runebook's marks a spell cast on it leads to",
  recall_charges = "integer: the scrolls of Recall in a runebook",
  max_charges = "integer: how many it holds",
})

---@param thing Item|Mobile|nil
---@return boolean
local function is_runebook(thing)
  return thing ~= nil and thing.is_item and (thing --[[@as Item]]).template.script_id == "magic.runebook"
end

---@param book Item
---@return integer
local function charges(book)
  return book:param("recall_charges") or 0
end

---@param book Item
---@param name string
---@param value any
local function change(book, name, value)
  book:set_param(name, value)
  book:refresh_tooltip()
end

---Puts a marked rune or scrolls of Recall into a book, and returns what to tell the player.
---@param book Item
---@param thing Item
---@return string
local function insert(book, thing)
  local marks, mark = book:param("marks") or {}, thing:param("mark")
  if thing:param("spell") == "recall" then
    local count = math.min(thing.amount, (book:param("max_charges") or 0) - charges(book))
    if count < 1 then
      return "The runebook is fully charged."
    end
    item.consume(thing, count)
    change(book, "recall_charges", charges(book) + count)
    book:sound(PEN_SOUND)
    return ("Charges in the runebook: %d."):format(charges(book))
  elseif not runes.is_rune(thing) or not mark then
    return "A runebook takes marked runes, and scrolls of Recall."
  elseif #marks >= MOST_MARKS then
    return "The runebook is full."
  end
  marks[#marks + 1] = mark
  item.consume(thing)
  change(book, "marks", marks)
  book:sound(PEN_SOUND)
  return ("You add %s to the runebook."):format(mark.name)
end

---@param e ItemDropEvent
events.on("item_drop", function(e)
  local book = e.target --[[@as Item]]
  if is_runebook(book) and (runes.is_rune(e.item) or e.item:param("spell") == "recall") then
    e.player:tell(e.player:carries(book) and insert(book, e.item) or "Put the runebook in your backpack first.")
    return false -- whatever is left goes back
  end
end, { id = "classic.magic.runebook_drop", priority = -100 })

---@alias RunebookAction fun(player: Mobile, book: Item, index: integer, marks: RuneMark[])

---What each button does with the mark that is picked.
---@type table<string, RunebookAction>
local ACTIONS = {
  ["Recall"] = function(player, book, index, marks)
    magic.cast(player, "recall", { at = book, choice = marks[index] })
  end,
  ["Gate"] = function(player, book, index, marks)
    magic.cast(player, "gate_travel", { at = book, choice = marks[index] })
  end,
  ["Use a charge"] = function(player, book, index, marks)
    magic.cast(player, "recall", { at = book, choice = marks[index], source = {
      unable = function() return (book.deleted or charges(book) < 1) and "The runebook has no charges left." or nil end,
      spend = function() change(book, "recall_charges", charges(book) - 1) end,
    } })
  end,
  ["Set default"] = function(player, book, index, marks)
    if tools.ready(player, book) then
      change(book, "default_mark", index)
      player:tell(("A spell cast on the book now leads to %s."):format(marks[index].name))
    end
  end,
  ["Take rune"] = function(player, book, index, marks)
    if tools.ready(player, book) then
      local default = book:param("default_mark") or 1
      runes.inscribe(player:give("recall_rune"), table.remove(marks, index))
      change(book, "marks", marks)
      change(book, "default_mark", default == index and 1 or default > index and default - 1 or default)
      player:tell("You take the rune out.")
    end
  end,
}

---@param book Item
---@return table dialog
local function window(book)
  local options, default = {}, book:param("default_mark") or 1
  for i, mark in ipairs(book:param("marks") or {}) do
    options[i] = { label = mark.name .. (i == default and " (default)" or ""), value = i }
  end
  return {
    id = "runebook",
    title = book.name:gsub("^%l", string.upper),
    text = ("Charges: %d of %d. Drop marked runes and scrolls of Recall on the book to add them.")
      :format(charges(book), book:param("max_charges") or 0),
    options[1] and { list = "mark", options = options, selected = math.min(default, #options) } or false,
    buttons = options[1] and { "Recall", "Use a charge", "Gate", "Set default", "Take rune", "Rename" } or { "Rename" },
  }
end

---@param ctx ItemContext
function on_item_magic_runebook_double_click(ctx)
  local player, book = ctx.player, ctx.item
  local shown = json.encode(book:param("marks") or {})
  local answer = player:ask(window(book))
  if not answer or book.deleted then
    return
  elseif answer.button == "Rename" then
    local name = tools.ready(player, book) and player:prompt("Name this runebook:")
    if name and tools.ready(player, book) then
      book.name = "a runebook: " .. runes.shorten(name)
    end
  elseif json.encode(book:param("marks") or {}) ~= shown then
    ctx:refuse("The runebook has changed. Open it again.")
  elseif not answer.mark then
    ctx:refuse("Pick a rune first.")
  else
    ACTIONS[answer.button](player, book, answer.mark, book:param("marks"))
  end
end

---@param e TooltipEvent
events.on("tooltip", function(e)
  local book = e.entity --[[@as Item]]
  if is_runebook(book) then
    e:add(("Runes: %d"):format(#(book:param("marks") or {})))
    e:add(("Charges: %d"):format(charges(book)))
  end
end, { id = "classic.magic.runebook_tooltip" })
