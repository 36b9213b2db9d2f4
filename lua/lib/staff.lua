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

---Asks for an item or a mobile, unless the command has a subject. What a higher role plays or owns is refused.
---@param ctx CommandContext
---@param prompt string
---@return Item|Mobile|nil
function staff.pick(ctx, prompt)
  local thing, role = ctx.subject, ctx.session.role
  if not thing then
    local picked = ctx.player:target { prompt = prompt }
    thing = picked and (picked.item or picked.mobile)
  end
  if not thing or ctx.session.role ~= role then
    ctx:refuse(thing and "Your role has changed meanwhile." or "Nothing was picked.")
    return nil
  end
  ctx:acts_on(thing)
  return staff.may_act_on(ctx, staff.account_behind(thing)) and thing or nil
end

---The account whose own something is, which is a player's or a pet's master's. Packs add such things as houses.
---@param thing Item|Mobile
---@return Account?
function staff.owner(thing)
  local person = not thing.is_item and (thing.is_player and thing or ai.master(thing --[[@as Mobile]]))
  return person and person.account or nil
end

---The account that owns a thing, or owns whatever carries, holds or keeps it.
---@param thing Item|Mobile
---@return Account?
function staff.account_behind(thing)
  local outermost = thing.is_item and thing.holder or thing
  while outermost.is_item and outermost.container do
    outermost = outermost.container --[[@as Item]]
  end
  local keeper = outermost.vars.kept_by
  return staff.owner(outermost) or keeper and not keeper.deleted and staff.owner(keeper) or nil
end

---Whether a mobile may treat another's property as its own, as a gm may unless the owner has a higher role.
---@param who Mobile
---@param thing Item|Mobile
---@return boolean
function staff.overrules(who, thing)
  if not staff.is(who, "gm") then
    return false
  end
  local account = staff.account_behind(thing)
  return not (account and staff.outranks(account, who.account.role))
end

---Finds the account that a word means: "@name", an account's name, or that of a character who is online.
---A character may have the name of another's account, so a word that could mean two accounts means none.
---@param ctx CommandContext
---@param word string
---@return string? name which may be of no account; nil if the caller has been refused
function staff.account_named(ctx, word)
  local subject = ctx.subject and staff.account_behind(ctx.subject)
  local exact = subject and subject.name or word:match("^@(.+)")
  local found = { accounts.get(exact or word) }
  for _, s in ipairs(exact and {} or session.all()) do
    if spelling.same(s.player.name, word) and s.account ~= found[1] then
      found[#found + 1] = s.account
    end
  end
  ctx:acts_on(#found == 1 and "@" .. found[1].name or word)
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

local UNITS = { m = 60, h = 3600, d = 86400, w = 604800 }
local LONGEST = 3650 * UNITS.d

---Reads a length of time such as 30m, 12h, 7d or 2w, and refuses the caller if it is none.
---@param ctx CommandContext
---@param text string
---@return integer? seconds
function staff.length(ctx, text)
  local count, unit = text:lower():match("^(%d+)([mhdw])$")
  local seconds = count and tonumber(count) * UNITS[unit]
  if seconds and seconds > 0 and seconds <= LONGEST then
    return seconds
  end
  ctx:refuse("The length must be like 30m, 12h, 7d or 2w, and 10 years at most.")
end

---The names of the characters who are online, to complete an argument.
---@return string[]
function staff.online_names()
  local names = {}
  for i, s in ipairs(session.all()) do
    names[i] = s.player.name
  end
  return names
end

return staff
