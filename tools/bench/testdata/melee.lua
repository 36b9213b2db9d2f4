-- Pairs of monsters who fight and never die. It runs on 0.1.0 too. Its settings are put before this line, as "melee".

local PAIRS_IN_A_ROW, APART = 80, 12
local made, swings = 0, 0

timer.every(0.1, function()
  for _ = 1, math.min(100, melee.monsters / 2 - made) do
    local x, y = APART * (1 + made % PAIRS_IN_A_ROW), APART * (1 + math.floor(made / PAIRS_IN_A_ROW))
    local a = mobile.spawn("bench_orc", { x = x, y = y, z = 0, map = 1 })
    local b = mobile.spawn("bench_orc", { x = x + 1, y = y, z = 0, map = 1 })
    ai.provoke(a, b)
    ai.provoke(b, a)
    made = made + 1
  end
end)

events.on("attack", function() swings = swings + 1 end)
timer.every(2, function() log.info(("so far: %d swings"):format(swings)) end)
