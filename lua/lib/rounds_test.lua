local rounds = require("lib.rounds")

test.case("a round visits everyone once, over several ticks if they are many, and skips who has left", function()
  rounds.FEW = 2
  local players = {}
  for i = 1, 5 do
    players[i] = test.player()
  end
  local visits, first, last, left = {}, nil, nil, nil
  rounds.every(1, function(player)
    visits[player.id] = (visits[player.id] or 0) + 1
    first, last = first or timer.now(), timer.now()
    if not left then
      left = session.all()[#players].player
      left.session:kick("Goodbye.")
    end
  end)
  test.advance(1.5)
  for _, player in ipairs(players) do
    test.equal(visits[player.mobile.id], player.mobile ~= left and 1 or nil)
  end
  test.equal(last > first, true)
end)
