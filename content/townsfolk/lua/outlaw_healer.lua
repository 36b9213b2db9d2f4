-- An ordinary healer turns outlaws away, so they need one who asks no questions.

local combat = require("lib.combat")
local npc = require("lib.npc")

data.declare_params("mobile", { raises_outlaws = "boolean: it raises any ghost, even a murderer's" })

npc.job {
  id = "townsfolk.raise", param = "raises_outlaws", label = "Raise me", keywords = { "resurrect" }, ghosts = true,
  run = function(player, healer)
    if player.dead then
      combat.resurrect(player)
    else
      healer:say("Come back when you are dead.")
    end
  end,
}
