-- Books. What players write is kept with the item, in place of the text of its params.

local lines = require("lib.lines")
local mute = require("lib.mute")

local PAGE_LINES, MOST_PAGES = 8, 64
local WRAP = 22 -- the characters that are sure to fit across a page of ClassicUO's
local LONGEST_LINE, LONGEST_TITLE, LONGEST_AUTHOR = 80, 47, 29

---@class BookText
---@field title string
---@field author string
---@field pages string[][] the lines of each page, blank pages included

local book = {}

data.declare_params("item", {
  title = "string: of a book",
  author = "string: of a book",
  text = "string: what a book says until somebody writes in it",
  pages = "integer: how many a book has, up to 64",
  read_only = "boolean: players cannot change a book or a map",
})

---@param all string[]
---@param count integer
---@return string[][]
local function paginate(all, count)
  local pages = {}
  for number = 1, count do
    pages[number] = { unpack(all, (number - 1) * PAGE_LINES + 1, math.min(number * PAGE_LINES, #all)) }
  end
  return pages
end

---A copy of what a book says.
---@param thing Item
---@return BookText
function book.read(thing)
  local written, printed = thing.vars.book or {}, thing:param("text")
  local all = printed and lines.wrap(printed, WRAP) or {}
  local count = math.max(thing:param("pages") or thing:param("read_only") and 1 or 20, math.ceil(#all / PAGE_LINES))
  local pages = paginate(all, math.min(count, MOST_PAGES))
  for number, text in ipairs(written.pages or {}) do
    pages[number] = text ~= "" and lines.split(text) or {}
  end
  return {
    title = written.title or thing:param("title") or "", author = written.author or thing:param("author") or "",
    pages = pages,
  }
end

---Replaces what a book says.
---@param thing Item
---@param text BookText
function book.write(thing, text)
  local pages = {}
  for number, page in ipairs(text.pages) do
    pages[number] = table.concat(page, "\n"):match("^(.*[^\n])") or ""
  end
  local title, author = lines.cut(text.title, LONGEST_TITLE), lines.cut(text.author, LONGEST_AUTHOR)
  thing.vars.book = { title = title, author = author, pages = pages }
  thing:refresh_tooltip()
end

---Whether a player may write in a book. As shipped, they must carry it.
---@param player Mobile
---@param thing Item
---@return boolean
function book.may_write(player, thing)
  return not thing:param("read_only") and not player.dead and player:carries(thing)
end

---Shows a player a book.
---@param player Mobile
---@param thing Item
function book.open(player, thing)
  local text = book.read(thing)
  player:panel("book", {
    book = thing, title = text.title, author = text.author, pages = text.pages,
    writable = book.may_write(player, thing),
  })
end

---Adds an action that changes a book. It names the book, since a client may have several open.
---@param name string
---@param args table<string, string>
---@param change fun(text: BookText, args: table): string? it returns why not
local function edit(name, args, change)
  args.book = "item"
  panel.action {
    panel = "book", name = name, args = args, always = true, cost = 20,
    run = function(player, given)
      local thing = given.book
      if thing.template.script_id ~= "items.book" or not book.may_write(player, thing) then
        player:tell("You cannot write in that now.")
      elseif not mute.refuses(player) then
        local text = book.read(thing)
        local refusal = change(text, given)
        if refusal then
          player:tell(refusal)
          return
        end
        book.write(thing, text)
        if name == "write" then
          book.open(player, thing)
        end
      end
    end,
  }
end

edit("cover", { title = "string", author = "string" }, function(text, args)
  text.title, text.author = args.title, args.author
end)

edit("page", { number = "integer", lines = "string[]" }, function(text, args)
  if not text.pages[args.number] then
    return "The book has no such page."
  end
  local page = {}
  for i = 1, math.min(#args.lines, PAGE_LINES) do
    page[i] = lines.cut(args.lines[i], LONGEST_LINE)
  end
  text.pages[args.number] = page
end)

-- The whole book at once, from a client that leaves the wrapping to the shard. Lines that it had already stay whole.
edit("write", { title = "string", author = "string", paragraphs = "text[]" }, function(text, args)
  local fitted, all, room = {}, {}, #text.pages * PAGE_LINES
  for _, page in ipairs(text.pages) do
    for _, line in ipairs(page) do
      fitted[line] = { line }
    end
  end
  for _, paragraph in ipairs(args.paragraphs) do
    for _, line in ipairs(fitted[paragraph] or lines.wrap(paragraph, WRAP)) do
      all[#all + 1] = line
    end
    if #all > room then
      return ("That is too long for the book's %d pages. Shorten it, and save again."):format(#text.pages)
    end
  end
  text.title, text.author, text.pages = args.title, args.author, paginate(all, #text.pages)
end)

return book
