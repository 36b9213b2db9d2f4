-- Provocation sets two wild creatures on each other. If it fails, the first turns on the bard.

local bard = require("lib.skills.bard")
local creatures = require("lib.skills.creatures")
local skills = require("lib.skills")

skills.on_use("provocation", function(player)
  local first = bard.pick(player, "provocation", "Anger whom?")
  local second = first and bard.pick(player, "provocation", "Against whom?")
  local tiles = bard.range(player, "provocation")
  if not (first and second) then
    return
  elseif first == second then
    return player:tell("It will not fight itself.")
  elseif not (creatures.is_fair_game(first, player) and player:reaches(first, tiles)
    and first:reaches(second, tiles)) then
    return player:tell("They must be near you, and in sight of each other.")
  end
  local moved = bard.perform(player, "provocation", (bard.difficulty(first) + bard.difficulty(second)) / 2 - 5, 25)
  if moved then
    for who, foe in pairs { [first] = second, [second] = first } do
      creatures.let_go(who)
      ai.set_target(who, foe)
    end
    player:tell("Your music starts a fight.")
  elseif moved == false then
    creatures.let_go(first)
    ai.provoke(first, player)
  end
end)
