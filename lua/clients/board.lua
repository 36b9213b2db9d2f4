-- A bulletin board's window. The client takes a post's id for a serial, and needs no item behind it.

local lines = require("lib.lines")

local OPEN, SUMMARY, MESSAGE, READ, POST, REMOVE = 0, 1, 2, 3, 5, 6
local WRAP = 60 -- a line's length in bytes must fit in one byte

---@param packet PacketWriter
---@param text string
local function add_utf8(packet, text)
  packet:u8(#text + 1):utf8(text)
end

---@param player Mobile
---@param state table
local function show_list(player, state)
  uo.packet(0x71):u8(OPEN):u32(state.board):utf8(state.name, 29):u8(0):send(player)
  for _, post in ipairs(state.posts) do
    local packet = uo.packet(0x71):u8(SUMMARY):u32(state.board):u32(post.id):u32(0)
    add_utf8(packet, post.poster)
    add_utf8(packet, post.subject)
    add_utf8(packet, post.time)
    packet:send(player)
  end
end

---@param player Mobile
---@param state table
local function show_post(player, state)
  local post = state.reading
  local packet = uo.packet(0x71):u8(MESSAGE):u32(state.board):u32(post.id)
  packet:u8(lines.length(post.poster) + 1):text(post.poster)
  add_utf8(packet, post.subject)
  add_utf8(packet, post.time)
  local text = lines.wrap(post.text, WRAP)
  packet:zeros(5):u8(math.min(#text, 255)) -- the zeros are the poster's looks
  for i = 1, math.min(#text, 255) do
    add_utf8(packet, text[i])
  end
  packet:send(player)
end

uo.present {
  panel = "board",
  show = function(player, state)
    if state and state.reading then
      show_post(player, state)
    elseif state then
      show_list(player, state)
    end
  end,
}

for sub, action in pairs { [READ] = "read", [REMOVE] = "remove" } do
  uo.claim {
    id = 0x71,
    sub = sub,
    cost = 30,
    run = function(player, packet)
      panel.act(player, "board", action, { board = packet:u32(), id = packet:u32() })
    end,
  }
end

---The length before a text is wrong for a subject and for a long line, so the zero after it decides.
---@param packet PacketReader
---@return string
local function read_text(packet)
  packet:skip(1)
  return packet:utf8()
end

uo.claim {
  id = 0x71,
  sub = POST,
  cost = 50,
  run = function(player, packet)
    local args, text = { board = packet:u32(), reply_to = packet:u32(), subject = read_text(packet) }, {}
    for i = 1, packet:u8() do
      text[i] = read_text(packet)
    end
    args.text = table.concat(text, "\n")
    panel.act(player, "board", "post", args)
  end,
}
