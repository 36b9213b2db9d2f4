-- An Ultima Online client needs no window for the helm: while it wears the wheel, its mouse sends this packet.

uo.present { panel = "helm", show = function() end }

uo.claim {
  id = 0xBF,
  sub = 0x33,
  cost = 2,
  run = function(player, packet)
    packet:skip(5) -- its own serial, and the first of two copies of the direction
    panel.act(player, "helm", "steer", { direction = packet:u8() % 8, speed = packet:u8() })
  end,
}
