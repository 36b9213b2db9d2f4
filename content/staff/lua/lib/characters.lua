-- Finding the character whom staff mean, online or not.

local staff = require("lib.staff")

local characters = {
  ---An argument that names a character. Left out, it is asked for with a cursor.
  WHO = { name = "who", optional = true, open = true, choices_from = function() return staff.online_names() end },
  ---The same, where it must be typed.
  NAMED = { name = "who", open = true, choices_from = function() return staff.online_names() end },
}

---@param account Account?
---@return Mobile[]
local function of_account(account)
  local playing = account and account.session and account.session.player
  return playing and { playing } or account and account.characters or {}
end

---Lists whom a word could mean. The first of these to fit decides: "me", @account, a serial, a character's whole
---name, an account's name, and the start of the name of someone online.
---@param ctx CommandContext
---@param word string
---@return Mobile[]
function characters.matching(ctx, word)
  word = word:match('^"(.*)"$') or word
  local serial = word:find("^0[xX]%x%x?%x?%x?%x?%x?%x?%x?$") and tonumber(word)
  if word:lower() == "me" then
    return { ctx.player }
  elseif word:find("^@.") then
    return of_account(accounts.get(word:sub(2)))
  elseif serial then
    return { mobile.get(serial) }
  end
  local found = accounts.characters(word)
  found = found[1] and found or of_account(accounts.get(word))
  local start = spelling.fold(word)
  for _, s in ipairs((found[1] or start == "") and {} or session.all()) do
    if spelling.fold(s.player.name):sub(1, #start) == start then
      found[#found + 1] = s.player
    end
  end
  return found
end

---The one character that a word means. If it is none or several, the caller is refused.
---@param ctx CommandContext
---@param word string
---@return Mobile?
function characters.find(ctx, word)
  local found, names = characters.matching(ctx, word), {}
  if #found == 1 then
    ctx:acts_on(found[1])
    return found[1]
  end
  for i = 1, math.min(#found, 6) do
    names[i] = ("%s (0x%X)"):format(found[i].name, found[i].id)
  end
  ctx:refuse(found[1] and ("That could be %s. Name one of them."):format(table.concat(names, " or "))
    or ('No character or account of this world is named "%.40s".'):format(word))
end

---Whom a command acts on: its subject, whom the word names, or whom the caller picks. A higher role is refused.
---@param ctx CommandContext
---@param word string?
---@param prompt string
---@return Mobile?
function characters.chosen(ctx, word, prompt)
  if word and not ctx.subject then
    local who = characters.find(ctx, word)
    return who and staff.may_act_on(ctx, who.account) and who or nil
  end
  local thing = staff.pick(ctx, prompt)
  if thing and thing.is_item then
    ctx:refuse("That is an item. Pick a player or a creature.")
    return nil
  end
  return thing --[[@as Mobile?]]
end

---The account that a command acts on. It is forgiving in the same ways as characters.chosen.
---@param ctx CommandContext
---@param word string?
---@param prompt string
---@return Account?
function characters.account(ctx, word, prompt)
  local name = word and not ctx.subject and (word:match("^@(.+)") or not accounts.characters(word)[1] and word)
  local account = name and accounts.get(name)
  if account then
    ctx:acts_on("@" .. account.name)
    return staff.may_act_on(ctx, account) and account or nil
  end
  local who = characters.chosen(ctx, word, prompt)
  if who and not who.is_player then
    ctx:refuse(("%s is not a player."):format(who.name))
  end
  return who and who.account or nil
end

---Whether an account is the caller's own, in the game or on a console.
---@param ctx CommandContext
---@param account Account?
---@return boolean
function characters.is_caller(ctx, account)
  return account ~= nil and spelling.same(account.name, ctx.session.operator)
end

return characters
