-- Taste Identification finds the poison in food and drink.

local skills = require("lib.skills")
local using = require("lib.skills.using")

local STRENGTHS = { "a weak", "an ordinary", "a strong", "a deadly", "a lethal" }

skills.on_use("taste_id", function(player)
  local picked = using.pick(player, "Taste what?", 2)
  local thing = picked and picked.item
  if thing and (thing:param("fills") or thing.template.id:find("potion")) then
    local strength = STRENGTHS[thing:param("venom") or thing:param("poison_level")]
    using.delay(player, 0.1)
    player:tell(not skills.check(player, "taste_id", 0, 100) and "You cannot tell."
      or strength and ("There is %s poison in it."):format(strength) or "There is no poison in it.")
  elseif picked then
    player:tell("That is not something to taste.")
  end
end)
