-- Herding: a shepherd's crook sends a wild animal to a place, where it then stays.

local creatures = require("lib.skills.creatures")
local skills = require("lib.skills")
local tools = require("lib.tools")
local using = require("lib.skills.using")

local RANGE, SECONDS, EASE = 10, 30, 30

using.with_tool("herding", "shepherds_crook", "You need a shepherd's crook.")

---@param ctx ItemContext
function on_item_skills_crook_double_click(ctx)
  local player = ctx.player
  local picked = tools.ready(player, ctx.item) and using.pick(player, "Herd which animal?", RANGE)
  local animal = picked and picked.mobile
  if not (animal and creatures.is_fair_game(animal, player) and creatures.kind(animal) == "animal") then
    return ctx:refuse(picked and "Only wild animals can be herded." or nil)
  end
  local to = using.aim(player, { prompt = "Where to?", ground = true })
  if not to or not tools.ready(player, ctx.item) then
    return ctx:refuse()
  elseif not creatures.is_fair_game(animal, player) or not player:reaches(animal, RANGE) then
    return ctx:refuse("The animal is out of your reach.")
  end
  local spot, wildness = terrain.standing(to, animal), animal:param("taming") or 0
  if not spot then
    return ctx:refuse("It cannot stand there.")
  end
  using.delay(player, 0.2)
  if not skills.check(player, "herding", wildness - EASE, wildness + EASE + 5) then
    return ctx:refuse("The animal takes no notice of you.")
  end
  creatures.hold(animal, { kind = "go", place = spot }, SECONDS)
  ctx:reply("The animal goes where you point.")
end
