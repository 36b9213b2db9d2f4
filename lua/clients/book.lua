-- A book's window. The client sends a changed cover or page when a page is turned, and when it closes.

local PAGES_AT_ONCE = 16 -- so that the fullest fit in a packet
local PAGE_REQUEST = 0xFFFF -- in place of a count of lines

---@param player Mobile
---@param state table
---@param first integer
local function send_pages(player, state, first)
  local last = math.min(first + PAGES_AT_ONCE - 1, #state.pages)
  local packet = uo.packet(0x66):u32(state.book):u16(last - first + 1)
  for number = first, last do
    packet:u16(number):u16(#state.pages[number])
    for _, line in ipairs(state.pages[number]) do
      packet:utf8(line)
    end
  end
  packet:send(player)
end

uo.present {
  panel = "book",
  show = function(player, state)
    if not state then
      return
    end
    uo.packet(0xD4):u32(state.book):u8(1):u8(state.writable and 1 or 0):u16(#state.pages)
      :u16(#state.title + 1):utf8(state.title):u16(#state.author + 1):utf8(state.author):send(player)
    for first = 1, #state.pages, PAGES_AT_ONCE do
      send_pages(player, state, first)
    end
  end,
}

uo.claim {
  id = 0xD4,
  cost = 20,
  run = function(player, packet)
    local serial = packet:u32()
    packet:skip(4)
    local title = packet:utf8(packet:u16())
    panel.act(player, "book", "cover", { book = serial, title = title, author = packet:utf8(packet:u16()) })
  end,
}

-- The client sends one page at a time. Its requests for pages need no answer, since it has been sent them all.
uo.claim {
  id = 0x66,
  run = function(player, packet)
    local serial = packet:u32()
    packet:skip(2)
    local number, count, lines = packet:u16(), packet:u16(), {}
    if count ~= PAGE_REQUEST then
      for i = 1, math.min(count, 8) do
        lines[i] = packet:utf8()
      end
      panel.act(player, "book", "page", { book = serial, number = number, lines = lines })
    end
  end,
}
