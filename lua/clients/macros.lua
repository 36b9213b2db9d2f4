-- The client's macros that ask the shard for something. It repeats the last spell and the last skill by itself.

local MAGERY = { [0] = true, [string.byte("1")] = true } -- as ClassicUO and other clients name it

uo.claim {
  id = 0x12,
  sub = 0x43,
  cost = 20,
  run = function(player, packet)
    if packet.left == 0 or MAGERY[packet:u8()] then
      panel.act(player, "macros", "spellbook")
    else
      player:tell("This shard has no such school of magic.")
    end
  end,
}

uo.claim {
  id = 0x12,
  sub = 0xC7,
  cost = 50,
  run = function(player, packet)
    local gesture = packet:text()
    if gesture == "bow" or gesture == "salute" then
      panel.act(player, "macros", gesture)
    end
  end,
}

-- Bandage self, and bandage target.
uo.claim {
  id = 0xBF,
  sub = 0x2C,
  cost = 20,
  run = function(player, packet)
    panel.act(player, "macros", "use_on", { item = packet:u32(), target = packet:u32() })
  end,
}
