---@param e SkillGainEvent
events.on("skill_gain", function(e)
  e.amount = e.amount * pack.setting("skill_rate")
end, { id = "example_fast_gains.skills" })

---@param e ExperienceEvent
events.on("experience", function(e)
  e.amount = e.amount * pack.setting("exp_rate")
end, { id = "example_fast_gains.experience" })
