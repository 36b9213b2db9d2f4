-- Who has hurt a monster, and what its death earns them.

local credit = {}

---The player who answers for what a mobile does: itself, or its master.
---@param who Mobile?
---@return Mobile?
function credit.player_behind(who)
  return who and who.player_behind or nil
end

---Counts damage to a monster towards its dealer's share.
---@param monster Mobile
---@param source Mobile?
---@param amount integer
function credit.record(monster, source, amount)
  local player = credit.player_behind(source)
  local vars = monster.vars
  if not player then -- no table, which would cost a battle of monsters more to keep and to save
    vars.hurt_by_others = (vars.hurt_by_others or 0) + amount
    return
  end
  local key, tally = tostring(player.id), vars.hurt_by
  if tally then
    tally[key] = (tally[key] or 0) + amount
  else
    vars.hurt_by = { [key] = amount }
  end
end

---Forgets who has hurt a monster.
---@param monster Mobile
function credit.forget(monster)
  local vars = monster.vars
  vars.hurt_by, vars.hurt_by_others = nil, nil
end

---Each player's part of all the damage that a monster has taken, the largest first.
---@param monster Mobile
---@return KillShare[]
function credit.shares(monster)
  local shares, total = {}, monster.vars.hurt_by_others or 0
  for key, amount in pairs(monster.vars.hurt_by or {}) do
    total = total + amount
    local player = key ~= "others" and mobile.get(tonumber(key) --[[@as integer]])
    if player then
      shares[#shares + 1] = { player = player, share = amount }
    end
  end
  for _, each in ipairs(shares) do
    each.share = each.share / total
  end
  table.sort(shares, function(a, b)
    return a.share > b.share or a.share == b.share and a.player.id < b.player.id
  end)
  return shares
end

---Gives a player experience, which the handlers of "experience" may change.
---@param player Mobile
---@param amount number
---@param victim Mobile? whose death earned it
function credit.give_experience(player, amount, victim)
  ---@type ExperienceEvent
  local e = { player = player, amount = math.floor(amount + 0.5), victim = victim }
  if e.amount > 0 and events.emit("experience", e) and e.amount >= 1 then
    local gained = math.floor(e.amount)
    player.exp = player.exp + gained
    player:tell(("You gain %d experience."):format(gained))
    events.emit("experience_gained", { player = player, amount = gained, victim = victim })
  end
end

return credit
