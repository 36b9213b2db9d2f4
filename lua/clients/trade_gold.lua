-- The gold fields of the trade window. There is no platinum: its balance is 0, so the client lets none be typed.

local OFFER, BALANCE = 3, 4

uo.present {
  panel = "trade_gold",
  show = function(player, state)
    if state then
      uo.packet(0x6F):u8(BALANCE):u32(state.box):u32(state.balance):u32(0):send(player)
      uo.packet(0x6F):u8(OFFER):u32(state.box):u32(state.other):u32(0):send(player)
    end
  end,
}

uo.claim {
  id = 0x6F,
  sub = OFFER,
  run = function(player, packet)
    panel.act(player, "trade_gold", "offer", { box = packet:u32(), amount = packet:u32() })
  end,
}
