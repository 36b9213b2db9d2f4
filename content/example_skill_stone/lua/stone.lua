local skills = require("lib.skills")

---@param ctx ItemContext
function on_item_skill_stone_double_click(ctx)
  local player, picks, points = ctx.player, pack.setting("picks"), pack.setting("points")
  if player.vars.chose_skills then
    return ctx:reply("The stone has taught you all that it can.")
  end
  local answer = player:ask {
    title = "The skill stone",
    text = ("Choose %d skills to raise to %s."):format(picks, points),
    { list = "chosen", options = skills.names(), multiple = true },
    buttons = { "Learn" },
  }
  if not answer or player.vars.chose_skills then -- they may have answered a second copy meanwhile
    return
  elseif #answer.chosen ~= picks then
    return ctx:reply(("Choose exactly %d."):format(picks))
  end
  player.vars.chose_skills = true
  for _, skill in ipairs(answer.chosen) do
    skills.set(player, skill, math.max(points, skills.get(player, skill)))
  end
  ctx:reply("The knowledge is yours.")
end
