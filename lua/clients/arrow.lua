-- The quest arrow. A right click dismisses it.

local ARROW = 1 -- the client could tell several apart by this

uo.present {
  panel = "arrow",
  show = function(player, state)
    local to = state or { x = 0, y = 0 }
    uo.packet(0xBA):u8(state and 1 or 0):u16(to.x):u16(to.y):u32(ARROW):send(player)
  end,
}

uo.claim {
  id = 0xBF,
  sub = 0x07,
  run = function(player, packet)
    if packet:u8() == 1 then
      panel.act(player, "arrow", "dismiss")
    end
  end,
}
