-- Exceptional work, and the maker's mark. Things that stack have neither.

local crafting = require("lib.crafting")
local formulas = require("lib.crafts.formulas")
local quality = require("lib.fighting.quality")
local skill = require("lib.crafting.skill")
local skills = require("lib.skills")

local MARK_FROM = pack.setting("makers_mark_skill")

local finish = crafting.finish

function crafting.finish(player, recipe, made)
  finish(player, recipe, made)
  if not recipe.skill or made.template.stackable then
    return
  end
  local points = skills.get(player, recipe.skill)
  local exceptional = dice.chance(formulas.exceptional(skill.chance(player, recipe), points))
  local signed = exceptional and points >= MARK_FROM
  made.vars.handmade = true
  if exceptional and made:param("uses") then
    made:set_param("uses", 2 * made:param("uses"))
  end
  quality.mark(made, {
    quality = exceptional and "exceptional" or nil, material = recipe.material, maker = signed and player.name or nil,
  })
  if exceptional then
    player:tell(signed and "It is exceptional, and you put your mark on it." or "It is exceptional.")
  end
end
