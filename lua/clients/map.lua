-- A map item's window. The client draws the picture from its own files, and counts pins in pixels.

local SIDE = 300
local PARCHMENT = 0x139D
local ADD, CLEAR = 1, 5

---@param player Mobile
---@param serial integer
---@param action integer
---@param x number
---@param y number
local function send_pin(player, serial, action, x, y)
  local function pixel(share)
    return math.floor(SIDE * math.max(0, math.min(1, share)) + 0.5)
  end
  uo.packet(0x56):u32(serial):u8(action):u8(0):u16(pixel(x)):u16(pixel(y)):send(player)
end

uo.present {
  panel = "map",
  show = function(player, state)
    if not state then
      return
    end
    local area = state.area
    if state.opening then -- each of these opens another window
      uo.packet(0xF5):u32(state.item):u16(PARCHMENT):u16(area.left):u16(area.top):u16(area.right):u16(area.bottom)
        :u16(SIDE):u16(SIDE):u16(area.map):send(player)
    end
    send_pin(player, state.item, CLEAR, 0, 0)
    for _, pin in ipairs(state.pins) do
      local across, down = (pin.x - area.left) / (area.right - area.left), (pin.y - area.top) / (area.bottom - area.top)
      send_pin(player, state.item, ADD, across, down)
    end
  end,
}

uo.claim {
  id = 0x56,
  run = function(player, packet)
    local serial, action = packet:u32(), packet:u8()
    packet:skip(1)
    if action == ADD then
      panel.act(player, "map", "pin", { item = serial, across = packet:u16() / SIDE, down = packet:u16() / SIDE })
    elseif action == CLEAR then
      panel.act(player, "map", "clear", { item = serial })
    end
  end,
}
