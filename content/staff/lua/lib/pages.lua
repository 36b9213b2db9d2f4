-- The help queue. An account has at most one page, which holds what its player and staff have written.

local cooldown = require("lib.cooldown")
local places = require("lib.places")
local staff = require("lib.staff")
local worlds = require("lib.worlds")

local SECONDS, LIMIT = pack.setting("page_seconds"), pack.setting("page_limit")
local MOST_UNANSWERED = 5
local LONGEST = 400 -- bytes of one message
local HUE = 0x35
local saved = pack.vars()

---@class HelpMessage
---@field at integer by os.time
---@field from string
---@field staff boolean
---@field text string

---@class HelpPage
---@field id integer
---@field account string
---@field character string
---@field place Place
---@field claimed_by string? an account's name
---@field claimed_as string? its role
---@field messages HelpMessage[]

local pages = {}

---"paged": a player has opened a page, or added to it.
---@class PagedEvent
---@field player Mobile
---@field id integer
---@field text string
events.define("paged")

---The open pages, oldest first.
---@return HelpPage[]
function pages.all()
  return saved.pages or {}
end

---The page with that id, or of that account.
---@param key integer|string
---@return HelpPage?
function pages.get(key)
  for _, page in ipairs(pages.all()) do
    if page.id == key or page.account == key then
      return page
    end
  end
end

---The character that a page's account is playing, if any.
---@param page HelpPage
---@return Mobile?
function pages.player(page)
  local account = accounts.get(page.account)
  return account and account.session and account.session.player
end

---Tells this world's staff who may work the queue.
---@param text string
function pages.tell_staff(text)
  for _, s in ipairs(session.all()) do
    if s.role ~= "player" and command.get("pages", s) then
      s.player:tell(text, HUE)
    end
  end
end

---@param page HelpPage
---@return boolean
local function flooded(page)
  local messages = page.messages
  for i = #messages - MOST_UNANSWERED + 1, #messages do
    if i < 1 or messages[i].staff then
      return false
    end
  end
  return true
end

---@param player Mobile
---@param account Account
---@return HelpPage?
---@return string? refusal
local function open(player, account)
  if #pages.all() >= LIMIT then
    return nil, "The help queue is full. Please try again later."
  end
  local taken, left = cooldown.take(account, "staff.page", SECONDS, "real")
  if not taken then
    return nil, ("You can call staff again in %s."):format(cooldown.describe(left))
  end
  saved.last_page, saved.pages = (saved.last_page or 0) + 1, pages.all()
  table.insert(saved.pages, {
    id = saved.last_page, account = account.name, character = player.name, place = player.place, messages = {},
  })
  return pages.get(saved.last_page)
end

---Opens a page for a player, or adds to theirs, and tells them and staff.
---@param player Mobile
---@param text string
---@return string? refusal
function pages.write(player, text)
  local account = assert(player.account)
  local page, refusal = pages.get(account.name), nil
  if not text:find("%S") then
    return "Say what you need help with."
  elseif #text > LONGEST then
    return "That is too long. Say it in a line or two, and add more afterwards."
  elseif page and flooded(page) then
    return "Staff have your messages. Please wait for an answer."
  elseif not page then
    page, refusal = open(player, account)
  end
  if not page then
    return refusal
  end
  table.insert(page.messages, { at = os.time(), from = player.name, staff = false, text = text })
  player:tell(#page.messages > 1 and "That has been added to your page."
    or ("Staff have been called. You are number %d in the queue, and need not stay online."):format(#pages.all()))
  local line = ("Page %d from %s: %s"):format(page.id, player.name, text)
  pages.tell_staff(line)
  cluster.publish("staff.paged", line)
  events.emit("paged", { player = player, id = page.id, text = text })
end

worlds.listen("staff.paged", function(line, from)
  pages.tell_staff(("On %s: %s"):format(worlds.name(from), line))
end, { id = "staff.paged" })

---Tells a page's player something, now or at their next login.
---@param page HelpPage
---@param text string
function pages.tell(page, text)
  local player, account = pages.player(page), accounts.get(page.account)
  if player and assert(player.session).connected then
    player:tell(text, HUE)
  elseif account then
    account.vars.staff_mail = account.vars.staff_mail or {}
    table.insert(account.vars.staff_mail, text)
  end
end

---Tells a player who has logged in what staff wrote meanwhile, and tells staff what waits.
---@param player Mobile
function pages.greet(player)
  local vars, count = assert(player.account).vars, #pages.all()
  for _, text in ipairs(vars.staff_mail or {}) do
    player:tell(text, HUE)
  end
  if vars.staff_mail then
    vars.staff_mail = nil
  end
  if count > 0 and command.get("pages", player.session) then
    player:tell(("%d %s for staff. Type .pages."):format(count, count == 1 and "page waits" or "pages wait"), HUE)
  end
end

---Why a session may not work on a page, or nil if it may. A gm can take one over from an equal or a lower role.
---@param page HelpPage
---@param by Session
---@return string?
function pages.refusal(page, by)
  local free = not page.claimed_by or page.claimed_by == by.operator
  if not free and not (staff.at_least(by.role, "gm") and staff.at_least(by.role, page.claimed_as or "gm")) then
    return ("%s has claimed page %d."):format(page.claimed_by, page.id)
  end
end

---Sends the player a line from staff. They see a character's name or "Staff", and never that of an account.
---@param page HelpPage
---@param by Session
---@param text string
---@return string? refusal
function pages.answer(page, by, text)
  if #text > LONGEST then
    return "That is too long. Send it in parts."
  end
  local from = by.player and by.player.name or "Staff"
  table.insert(page.messages, { at = os.time(), from = from, staff = true, text = text })
  pages.tell(page, ("%s answers your page: %s"):format(from, text))
end

---Takes a page out of the queue.
---@param page HelpPage
function pages.close(page)
  for i, each in ipairs(pages.all()) do
    if each.id == page.id then
      table.remove(saved.pages, i)
      return
    end
  end
end

---A page's first message and its latest ones.
---@param page HelpPage
---@return HelpMessage[]
function pages.excerpt(page)
  local messages = { page.messages[1] }
  for i = math.max(2, #page.messages - 7), #page.messages do
    messages[#messages + 1] = page.messages[i]
  end
  return messages
end

---What has been written, a line each.
---@param page HelpPage
---@return string
function pages.thread(page)
  local lines = {}
  for i, message in ipairs(pages.excerpt(page)) do
    lines[i] = ("%s %s: %s"):format(os.date("%H:%M", message.at), message.from, message.text)
  end
  return table.concat(lines, "\n")
end

---A page as the HTTP API shows it.
---@param page HelpPage
---@return table
function pages.data(page)
  local messages = {}
  for i, m in ipairs(pages.excerpt(page)) do
    local utc = os.date("!%Y-%m-%dT%H:%M:%SZ", m.at)
    messages[i] = { time = utc, from = m.from, staff = m.staff, text = m.text }
  end
  return {
    id = page.id, character = page.character, account = page.account, online = pages.player(page) ~= nil,
    place = places.describe(page.place), claimed_by = page.claimed_by, messages = messages,
  }
end

return pages
