-- The scroll on the paperdoll.

local READ = 0

uo.present {
  panel = "profile",
  show = function(player, state)
    if state then
      uo.packet(0xB8):u32(state.who):text(state.name):utf16(state.footer):utf16(state.text):send(player)
    end
  end,
}

uo.claim {
  id = 0xB8,
  cost = 20,
  run = function(player, packet)
    local kind, who = packet:u8(), packet:u32()
    if kind == READ then
      panel.act(player, "profile", "read", { who = who })
    elseif who == player.id then
      packet:skip(2)
      panel.act(player, "profile", "write", { text = packet:utf16(packet:u16()) })
    end
  end,
}
