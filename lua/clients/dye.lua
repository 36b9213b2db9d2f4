-- The dye picker.

local DYE_TUB = 0x0FAB

uo.present {
  panel = "dye",
  show = function(player, state)
    if state then
      uo.packet(0x95):u32(state.item):zeros(2):u16(DYE_TUB):send(player)
    end
  end,
}

uo.claim {
  id = 0x95,
  run = function(player, packet)
    local serial = packet:u32()
    packet:skip(2)
    panel.act(player, "dye", "pick", { item = serial, hue = packet:u16() })
  end,
}
