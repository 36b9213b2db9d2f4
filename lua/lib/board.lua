-- Bulletin boards. Each keeps its own posts, oldest first, with replies after what they answer.

local lines = require("lib.lines")
local mute = require("lib.mute")
local staff = require("lib.staff")

local MOST_POSTS, POSTS_EACH = settings.get("boards.max_posts"), settings.get("boards.posts_each")
local LONGEST_TEXT, LONGEST_SUBJECT, LONGEST_POSTER = 2000, 60, 30

---@class BoardPost
---@field poster string the name that readers see
---@field subject string
---@field text string
---@field account string? whose it is
---@field thread integer? the id of the first post of the thread that it joins
---@field id integer? given by board.post
---@field time integer? given by board.post, as by os.time

local board = {}

---A board's posts.
---@param thing Item
---@return BoardPost[]
function board.posts(thing)
  return thing.vars.posts or {}
end

---@param thing Item
---@param id integer?
---@return BoardPost? post
---@return integer? index
local function find(thing, id)
  for i, post in ipairs(board.posts(thing)) do
    if post.id == id then
      return post, i
    end
  end
end

---Takes a post down, and returns whether there was one of that id.
---@param thing Item
---@param id integer
---@return boolean
function board.remove(thing, id)
  local _, index = find(thing, id)
  if index then
    table.remove(thing.vars.posts, index)
  end
  return index ~= nil
end

---Puts up a post, and returns its id. On a full board, the first one comes down.
---@param thing Item
---@param post BoardPost
---@return integer
function board.post(thing, post)
  local id = (thing.vars.last_post or 0) + 1
  thing.vars.last_post, thing.vars.posts = id, board.posts(thing)
  local posts = thing.vars.posts
  while #posts >= MOST_POSTS do
    table.remove(posts, 1)
  end
  local at = #posts + 1
  for i, other in ipairs(posts) do
    at = other.thread == post.thread and i + 1 or at
  end
  table.insert(posts, at, {
    id = id, thread = post.thread or id, time = os.time(), account = post.account,
    poster = lines.cut(post.poster, LONGEST_POSTER), subject = lines.cut(post.subject, LONGEST_SUBJECT),
    text = lines.cut(post.text, LONGEST_TEXT),
  })
  return id
end

---Whether a player may take a post down. As shipped, its poster and game masters may.
---@param player Mobile
---@param post BoardPost
---@return boolean
function board.may_remove(player, post)
  return post.account == player.account.name or staff.is(player, "gm")
end

---@param player Mobile
---@param post BoardPost
---@return table
local function summary(player, post)
  return {
    id = post.id, poster = post.poster, subject = post.subject, time = os.date("!%Y-%m-%d %H:%M", post.time),
    reply = post.thread ~= post.id, removable = board.may_remove(player, post),
  }
end

---Shows a player a board.
---@param player Mobile
---@param thing Item
---@param id integer? a post to read
function board.open(player, thing, id)
  local shown, post = { board = thing, name = thing.name, posts = {} }, find(thing, id)
  for i, each in ipairs(board.posts(thing)) do
    shown.posts[i] = summary(player, each)
  end
  if post then
    shown.reading = summary(player, post)
    shown.reading.text = post.text
  end
  player:panel("board", shown)
end

---Why a player may not put up a post, or nil.
---@param player Mobile
---@param thing Item
---@param post BoardPost
---@return string?
function board.refusal(player, thing, post)
  local own = 0
  for _, other in ipairs(board.posts(thing)) do
    own = own + (other.account == post.account and 1 or 0)
  end
  if player.dead then
    return "The dead cannot post."
  elseif not post.subject:find("%S") then
    return "A post needs a subject."
  elseif lines.length(post.text) > LONGEST_TEXT or #lines.split(post.text) > 100 then
    return ("A post holds %d characters, on up to 100 lines."):format(LONGEST_TEXT)
  elseif own >= POSTS_EACH and not staff.is(player) then
    return ("You have %d posts on this board. Remove one first."):format(own)
  end
end

---@param name string
---@param args table<string, string>
---@param run fun(player: Mobile, thing: Item, args: table)
local function action(name, args, run)
  args.board = "item"
  panel.action {
    panel = "board", name = name, args = args, always = true, cost = 30,
    run = function(player, given)
      if given.board.template.script_id == "items.board" and player:reaches(given.board) then
        run(player, given.board, given)
      else
        player:tell("You cannot reach the board.")
      end
    end,
  }
end

action("read", { id = "integer" }, function(player, thing, args)
  if not find(thing, args.id) then
    player:tell("That post has been taken down.")
  end
  board.open(player, thing, args.id)
end)

action("post", { subject = "string", text = "text", reply_to = "integer?" }, function(player, thing, args)
  local answered = find(thing, args.reply_to)
  local post = {
    poster = player.name, account = player.account.name, subject = args.subject, text = args.text,
    thread = answered and answered.thread,
  }
  local refusal = board.refusal(player, thing, post)
  if refusal then
    player:tell(refusal)
  elseif not mute.refuses(player) then
    board.post(thing, post)
    board.open(player, thing)
  end
end)

action("remove", { id = "integer" }, function(player, thing, args)
  local post = find(thing, args.id)
  if post and not board.may_remove(player, post) then
    player:tell("That is not your post.")
  else
    board.remove(thing, args.id)
    board.open(player, thing)
  end
end)

return board
