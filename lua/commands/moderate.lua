local cooldown = require("lib.cooldown")
local mute = require("lib.mute")
local staff = require("lib.staff")

local UNITS = { m = 60, h = 3600, d = 86400, w = 604800 }
local LONGEST = 3650 * UNITS.d
local BEFORE_OTHERS = 1000

---@return string[]
local function online_names()
  local names = {}
  for i, s in ipairs(session.all()) do
    names[i] = s.player.name
  end
  return names
end

local WHO = { name = "who", choices_from = online_names, open = true }
local REASON = { name = "reason", type = "text", optional = true }

---@param ctx CommandContext
---@param text string
---@return integer? seconds
local function parse_length(ctx, text)
  local count, unit = text:lower():match("^(%d+)([mhdw])$")
  local seconds = count and tonumber(count) * UNITS[unit]
  if seconds and seconds > 0 and seconds <= LONGEST then
    return seconds
  end
  ctx:reply("The length must be like 30m, 12h, 7d or 2w, and 10 years at most.")
end

---@param ctx CommandContext
---@param who string
---@return Account?
local function known_account(ctx, who)
  local name = staff.account_named(ctx, who)
  local account = name and accounts.get(name)
  if name and not account then
    ctx:reply(('No account or online character is named "%s".'):format(name))
  end
  return account
end

---@param ctx CommandContext
---@param result AccountResult
---@param success string
local function report(ctx, result, success)
  ctx:reply(result.ok and success or "Nothing was changed: " .. result.error .. ".")
end

command.register {
  name = "kick",
  help = "Disconnects a player, who may come back.",
  args = { WHO, REASON },
  run = function(ctx, who, reason)
    local account = known_account(ctx, who)
    if account and account.session then
      ctx:reply(("Kicked %s."):format(account.name))
      account.session:kick("You were kicked" .. (reason and ": " .. reason or "."))
    elseif account then
      ctx:reply(("%s is not online."):format(account.name))
    end
  end,
}

command.register {
  name = "ban",
  help = "Keeps an account out, for a length such as 12h or 7d, or forever.",
  args = {
    WHO,
    { name = "length", default = "forever", choices = { "1h", "1d", "7d", "forever" }, open = true },
    REASON,
  },
  run = function(ctx, who, length, reason)
    local seconds = length ~= "forever" and parse_length(ctx, length) or nil
    local name = (seconds or length == "forever") and staff.account_named(ctx, who)
    if not name then
      return
    elseif ctx.session.account and ctx.session.account.name == name then
      return ctx:reply("You cannot ban yourself.")
    end
    local span = seconds and "for " .. cooldown.describe(seconds) or "forever"
    report(ctx, accounts.ban(ctx.session, name, reason, seconds), ("Banned %s %s."):format(name, span))
  end,
}

command.register {
  name = "unban",
  help = "Lets a banned account in again.",
  args = { { name = "account" } },
  run = function(ctx, name)
    name = name:gsub("^@", "")
    report(ctx, accounts.unban(ctx.session, name), ("%s may log in."):format(name))
  end,
}

command.register {
  name = "role",
  help = "Makes an account a player, a gm or an admin.",
  role = "admin",
  args = { WHO, { name = "role", choices = { "player", "gm", "admin" } } },
  run = function(ctx, who, role)
    local name = staff.account_named(ctx, who)
    if name then
      report(ctx, accounts.set_role(ctx.session, name, role), ("The role of %s is now %s."):format(name, role))
    end
  end,
}

command.register {
  name = "mute",
  help = "Silences an account, for an hour or a length such as 10m or 7d.",
  args = { WHO, { name = "length", default = "1h", choices = { "10m", "1h", "1d" }, open = true } },
  run = function(ctx, who, length)
    local seconds = parse_length(ctx, length)
    local account = seconds and known_account(ctx, who)
    if seconds and account then
      account.vars.muted_until = os.time() + seconds
      ctx:reply(("Muted %s for %s."):format(account.name, cooldown.describe(seconds)))
      if account.session and account.session.player then
        mute.refuses(account.session.player)
      end
    end
  end,
}

command.register {
  name = "unmute",
  help = "Lets a muted account speak again.",
  args = { WHO },
  run = function(ctx, who)
    local account = known_account(ctx, who)
    if account then
      account.vars.muted_until = nil
      ctx:reply(("%s may speak."):format(account.name))
    end
  end,
}

events.on("speech", function(e)
  return not mute.refuses(e.player)
end, BEFORE_OTHERS)
