-- .note, .notes, .unnote and .whois: what staff know of an account.

local characters = require("lib.characters")
local cooldown = require("lib.cooldown")
local imposed = require("lib.imposed")
local jail = require("lib.jail")
local menus = require("lib.menus")
local notes = require("lib.notes")
local places = require("lib.places")
local staff = require("lib.staff")

local LATEST = 3 -- the notes that .whois shows

---What is written about a member of staff is kept from them too.
---@param ctx CommandContext
---@param account Account
---@return boolean
local function may_read(ctx, account)
  return ctx.session.role == "admin" or not characters.is_caller(ctx, account)
end

command.register {
  name = "note",
  help = "Adds a note to an account, which only staff can read.",
  examples = { "note Alice Warned about blocking the bank." },
  role = "counselor",
  args = { characters.NAMED, { name = "text", type = "text" } },
  run = function(ctx, word, text)
    local account = characters.account(ctx, word, "")
    if account then
      notes.add(account, ctx.session.operator, text)
      ctx:reply(("That is note %d on @%s."):format(#notes.of(account), account.name))
    end
  end,
}

command.register {
  name = "notes",
  help = "Shows the notes on an account.",
  role = "counselor",
  args = { characters.WHO },
  run = function(ctx, word)
    local account = characters.account(ctx, word, "Whose notes?")
    if account and not may_read(ctx, account) then
      ctx:refuse("You cannot read the notes on your own account.")
    elseif account then
      ctx:reply((notes.of(account)[1] and "The notes on @%s:" or "There are no notes on @%s."):format(account.name))
      for i, note in ipairs(notes.of(account)) do
        ctx:reply(i .. ". " .. notes.describe(note))
      end
    end
  end,
}

command.register {
  name = "unnote",
  help = "Deletes a note that you wrote, by its number. An admin can delete anyone's.",
  role = "counselor",
  args = { characters.NAMED, { name = "number", type = "integer", min = 1 } },
  run = function(ctx, word, number)
    local account = characters.account(ctx, word, "")
    if not account then
      return
    end
    local note = notes.of(account)[number]
    if not note then
      return ctx:refuse(("@%s has no note %d. Type .notes to see them."):format(account.name, number))
    elseif note.by ~= ctx.session.operator and ctx.session.role ~= "admin" then
      return ctx:refuse(("Only %s or an admin can delete that note."):format(note.by))
    end
    ctx:acts_on(("@%s, note of %s"):format(account.name, notes.describe(note)))
    table.remove(notes.of(account), number)
    ctx:reply("Deleted the note.")
  end,
}

---@param ctx CommandContext
---@param who Mobile
---@param account Account
---@return string[]
local function summary(ctx, who, account)
  local names, all = {}, may_read(ctx, account) and notes.of(account) or {}
  for i, character in ipairs(account.characters) do
    names[i] = character.name
  end
  local lines = {
    ("%s (0x%X) is of the %s account @%s."):format(who.name, who.id, account.role, account.name),
    ("%s at %s."):format(who.session and "Online" or "Offline", places.describe(who.place)),
    "Characters: " .. table.concat(names, ", "),
  }
  lines[#lines + 1] = imposed.get(who, "frozen") and "Frozen by staff."
  if jail.remaining(account) > 0 then
    lines[#lines + 1] = ("In jail for %s more."):format(cooldown.describe(jail.remaining(account)))
  end
  for i = math.max(1, #all - LATEST + 1), #all do
    lines[#lines + 1] = ("Note %d: %s"):format(i, notes.describe(all[i]))
  end
  return lines
end

---@param ctx CommandContext
---@param who Mobile
---@param account Account
---@return { label: string, value: string }[]
local function actions(ctx, who, account)
  local options = {}
  for _, action in ipairs {
    { "Go to them", "go" }, { "Summon", "summon" }, { "Backpack", "backpack" }, { "Bank", "bank" },
    { "Notes", "notes" },
    imposed.get(who, "frozen") and { "Unfreeze", "unfreeze" } or { "Freeze", "freeze" },
    jail.remaining(account) > 0 and { "Let out of jail", "unjail" } or { "Jail for an hour", "jail" },
  } do
    options[#options + 1] = command.get(action[2], ctx.session) and { label = action[1], value = action[2] }
  end
  return options
end

command.register {
  name = "whois",
  help = "Shows a player's account, characters, place and latest notes, with what you can do about them.",
  examples = { "whois", "whois Alice" },
  role = "counselor",
  args = { characters.WHO },
  run = function(ctx, word)
    local who = characters.chosen(ctx, word, "Who is that?")
    local account = who and staff.account_behind(who)
    if not who then
      return
    elseif not account then
      return ctx:refuse(("%s is not a player. Use .props."):format(who.name))
    end
    local text, options = table.concat(summary(ctx, who, account), "\n"), actions(ctx, who, account)
    if ctx.subject or not ctx.session.player or not options[1] then
      return ctx:reply(text)
    end
    local chosen = ctx.player:choose { id = "staff.whois", title = who.name, text = text, options = options }
    if chosen and not who.deleted then
      menus.run(ctx, chosen == "go" and ("go 0x%X"):format(who.id) or chosen, who)
    end
  end,
}
