-- The name on a follower's health bar, which its master can type over.

uo.claim {
  id = 0x75,
  cost = 50,
  run = function(player, packet)
    local serial = packet:u32()
    local who = panel.act(player, "renaming", "rename", { who = serial, name = packet:text(30) }) and mobile.get(serial)
    if who then -- after a refusal, this puts the old name back
      uo.packet(0x98):u32(serial):text(who.name, 30):send(player)
    end
  end,
}
