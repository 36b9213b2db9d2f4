local BACKENDS = { ecs = true, tree = true, lua = true }

---Finds the monster with that id, or else asks for one.
---@param ctx CommandContext
---@param id? integer
---@param prompt string
---@return Mobile?, Explanation?
local function pick(ctx, id, prompt)
  local monster
  if id then
    monster = mobile.get(id)
  else
    local picked = ctx.player:target { prompt = prompt }
    if not picked then
      return
    end
    monster = picked.mobile
  end
  local why = monster and ai.explain(monster)
  if why then
    return monster, why
  end
  local inert = monster and not monster.is_player
  ctx:refuse(inert and "Its template, temperament or spawner is missing, so it is idle." or "That is not a monster.")
end

command.register {
  name = "why",
  help = "Shows what a monster senses, and what it decides.",
  args = { { name = "id", type = "integer", optional = true } },
  ---@param id? integer
  run = function(ctx, id)
    local _, why = pick(ctx, id, "Explain which monster?")
    for _, line in ipairs(why and why.lines or {}) do
      ctx:reply(line)
    end
  end,
}

---@return string[]
local function backends_and_brains()
  return { "ecs", "tree", "lua", unpack(ai.brains()) }
end

command.register {
  name = "ai",
  help = "Switches a monster to the ecs, tree or lua backend, or to a named brain.",
  cheat = true,
  args = {
    { name = "backend", choices_from = backends_and_brains },
    { name = "id", type = "integer", optional = true },
  },
  ---@param choice string
  ---@param id? integer
  run = function(ctx, choice, id)
    local monster = pick(ctx, id, "Switch which monster?")
    if not monster then
      return
    end
    local backend, brain = choice, nil
    if not BACKENDS[choice] then
      backend, brain = "lua", choice
    end
    if pcall(ai.set_backend, monster, backend, brain) then
      ctx:reply(("Switched %s to the %s backend."):format(monster.name, backend))
    else
      ctx:refuse(("It has no brain of its own. Name one in place of lua: %s."):format(table.concat(ai.brains(), ", ")))
    end
  end,
}
