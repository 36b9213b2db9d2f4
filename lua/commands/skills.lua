local levels = require("lib.levels")
local skills = require("lib.skills")

local SKILL = { name = "skill", choices_from = function() return skills.names() end }
local POINTS = { name = "points", type = "number", min = 0, max = 1000 }

---@param player Mobile
---@return string
local function standing(player)
  local next_level = player.level < levels.CAP
    and (", and the next is at %d"):format(levels.exp_for(player.level + 1)) or ""
  return ("You are level %d with %d experience%s."):format(player.level, player.exp, next_level)
end

command.register {
  name = "skills",
  help = "Shows your level and your skills.",
  role = "player",
  args = {},
  run = function(ctx)
    local player = ctx.player
    ctx:reply(standing(player))
    for _, id in ipairs(skills.names()) do
      local lock = skills.lock(player, id)
      ctx:reply(("%s: %.1f%s"):format(id, skills.get(player, id), lock == "up" and "" or " (" .. lock .. ")"))
    end
    ctx:reply(("In all %.1f of %d."):format(skills.total(player), skills.TOTAL_CAP))
  end,
}

command.register {
  name = "useskill",
  help = "Uses a skill, such as meditation.",
  role = "player",
  args = { SKILL },
  run = function(ctx, id)
    skills.use(ctx.player, id)
  end,
}

command.register {
  name = "lockskill",
  help = "Lets a skill rise, lets it fall to make room for others, or holds it.",
  role = "player",
  args = { SKILL, { name = "lock", choices = { "up", "down", "locked" } } },
  run = function(ctx, id, lock)
    skills.set_lock(ctx.player, id, lock)
    ctx:reply(("%s is marked %s."):format(skills.info(id).name, lock))
  end,
}

command.register {
  name = "level",
  help = "Puts you at the start of a level.",
  cheat = true,
  args = { { name = "level", type = "integer", min = 1, max = levels.CAP } },
  run = function(ctx, level)
    levels.set(ctx.player, level)
    ctx:reply(standing(ctx.player))
  end,
}

command.register {
  name = "exp",
  help = "Gives you experience.",
  cheat = true,
  args = { { name = "amount", type = "integer", min = 1, max = 1000000 } },
  run = function(ctx, amount)
    levels.give_exp(ctx.player, amount)
    ctx:reply(standing(ctx.player))
  end,
}

command.register {
  name = "skill",
  help = "Sets one of your skills, up to its cap.",
  cheat = true,
  args = { SKILL, POINTS },
  run = function(ctx, id, points)
    skills.set(ctx.player, id, points)
    ctx:reply(("%s is now %.1f."):format(skills.info(id).name, skills.get(ctx.player, id)))
  end,
}

command.register {
  name = "allskill",
  help = "Sets all your skills, each up to its cap.",
  cheat = true,
  args = { { name = "points", type = "number", min = 0, max = 1000, default = 100 } },
  run = function(ctx, points)
    for _, id in ipairs(skills.names()) do
      skills.set(ctx.player, id, points)
    end
    ctx:reply(("Your skills now come to %.1f."):format(skills.total(ctx.player)))
  end,
}
