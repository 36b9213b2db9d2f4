-- The arrows beside the stats in the status window.

local STATS = { [0] = "strength", "dexterity", "intelligence" }
local LOCKS = { [0] = "up", "down", "locked" }
local NUMBERS = { up = 0, down = 1, locked = 2 }

uo.present {
  panel = "stat_locks",
  show = function(player, state)
    if state then
      local bits = NUMBERS[state.strength] * 16 + NUMBERS[state.dexterity] * 4 + NUMBERS[state.intelligence]
      uo.packet(0xBF):u16(0x19):u8(2):u32(player.id):zeros(1):u8(bits):send(player)
    end
  end,
}

uo.claim {
  id = 0xBF,
  sub = 0x1A,
  run = function(player, packet)
    panel.act(player, "stat_locks", "set", { stat = STATS[packet:u8()], lock = LOCKS[packet:u8()] })
  end,
}
