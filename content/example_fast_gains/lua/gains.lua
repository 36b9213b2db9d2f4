---@param e SkillGainEvent
events.on("skill_gain", function(e)
  e.amount = e.amount * pack.setting("skill_rate")
end)

---@param e ExperienceEvent
events.on("experience", function(e)
  e.amount = e.amount * pack.setting("exp_rate")
end)
