-- What staff's commands share: finding whom they mean, and the rule that nobody acts on a higher role.
local staff = {}

---The roles, lowest first.
staff.ROLES = { "player", "counselor", "builder", "gm", "admin" }

local RANKS = {}
for rank, role in ipairs(staff.ROLES) do
  RANKS[role] = rank
end

---Whether a role is another, or higher.
---@param role string
---@param lowest string
---@return boolean
function staff.at_least(role, lowest)
  return RANKS[role] >= RANKS[lowest]
end

---Whether a mobile is a character of staff.
---@param who Mobile
---@param lowest? string the least role that counts; "counselor" by default
---@return boolean
function staff.is(who, lowest)
  return who.is_player and staff.at_least(who.account.role, lowest or "counselor")
end

---Whether an account's role is higher than another role.
---@param account Account
---@param role string
---@return boolean
function staff.outranks(account, role)
  return RANKS[account.role] > RANKS[role]
end

---Returns whether the caller may act on an account, and tells them if not.
---@param ctx CommandContext
---@param account? Account that of whoever would be affected
---@return boolean
function staff.may_act_on(ctx, account)
  local higher = account and staff.outranks(account, ctx.session.role)
  if higher then
    ctx:refuse("That account has a higher role than yours.")
  end
  return not higher
end

---Asks for an item or a mobile. What a higher role plays or carries is refused.
---@param ctx CommandContext
---@param prompt string
---@return Item|Mobile|nil
function staff.pick(ctx, prompt)
  local picked = ctx.player:target { prompt = prompt }
  local thing = picked and (picked.item or picked.mobile)
  return thing and staff.may_act_on(ctx, staff.account_behind(thing)) and thing or nil
end

---The account of a player, or of whoever carries an item.
---@param thing Item|Mobile
---@return Account?
function staff.account_behind(thing)
  local person = thing.is_item and thing.holder or thing
  return not person.is_item and person.account or nil
end

---Finds the account that a word means: "@name", an account's name, or that of a character who is online.
---A character may have the name of another's account, so a word that could mean two accounts means none.
---@param ctx CommandContext
---@param word string
---@return string? name which may be of no account; nil if the caller has been refused
function staff.account_named(ctx, word)
  local exact = word:match("^@(.+)")
  local found = { accounts.get(exact or word) }
  for _, s in ipairs(exact and {} or session.all()) do
    if spelling.same(s.player.name, word) and s.account ~= found[1] then
      found[#found + 1] = s.account
    end
  end
  if #found > 1 then
    local names = {}
    for i, account in ipairs(found) do
      names[i] = "@" .. account.name
    end
    ctx:refuse(("That could mean %s. Name one of those."):format(table.concat(names, " or ")))
  elseif staff.may_act_on(ctx, found[1]) then
    return found[1] and found[1].name or exact or word
  end
end

return staff
