-- The paperdoll's Help, Guild, Quests and virtue buttons, and the top bar's Store.

local VIRTUE_GUMP = 0x1CD

---@param name string
---@return fun(player: Mobile)
local function presses(name)
  return function(player)
    panel.act(player, "buttons", "press", { name = name })
  end
end

uo.claim { id = 0x9B, cost = 50, run = presses("help") }
uo.claim { id = 0xD7, sub = 0x28, cost = 50, run = presses("guild") }
uo.claim { id = 0xD7, sub = 0x32, cost = 50, run = presses("quests") }
uo.claim { id = 0xFA, cost = 50, run = presses("store") }
uo.claim { id = 0x12, sub = 0xF4, cost = 50, run = presses("virtues") } -- the macro that invokes one

uo.claim {
  id = 0xB1,
  cost = 50,
  run = function(player, packet)
    packet:skip(4)
    if packet:u32() == VIRTUE_GUMP then
      presses("virtues")(player)
    end
  end,
}
