local cooldown = require("lib.cooldown")
local mute = require("lib.mute")
local presence = require("lib.presence")
local staff = require("lib.staff")
local worlds = require("lib.worlds")

local BEFORE_OTHERS = 1000
local LEFT, OUTRANKED = "They have just left.", "That account has a higher role than yours."

local WHO = { name = "who", choices_from = function() return staff.online_names() end, open = true }
local REASON = { name = "reason", type = "text", optional = true }

---@param ctx CommandContext
---@param who string
---@return Account?
local function known_account(ctx, who)
  local name = staff.account_named(ctx, who)
  local account = name and accounts.get(name)
  if name and not account then
    ctx:refuse(('No account or online character is named "%s".'):format(name))
  end
  return account
end

---@param ctx CommandContext
---@param result AccountResult
---@param success string
local function report(ctx, result, success)
  if result.ok then
    ctx:reply(success)
  else
    ctx:refuse("Nothing was changed: " .. result.error .. ".")
  end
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
      ctx:refuse(("%s is not online."):format(account.name))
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
    local seconds = length ~= "forever" and staff.length(ctx, length) or nil
    local name = (seconds or length == "forever") and staff.account_named(ctx, who)
    if not name then
      return
    elseif ctx.session.account and ctx.session.account.name == name then
      return ctx:refuse("You cannot ban yourself.")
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
  help = "Makes an account a player, a counselor, a builder, a gm or an admin.",
  role = "admin",
  args = { WHO, { name = "role", choices = staff.ROLES } },
  run = function(ctx, who, role)
    local name = staff.account_named(ctx, who)
    if name then
      report(ctx, accounts.set_role(ctx.session, name, role), ("The role of %s is now %s."):format(name, role))
    end
  end,
}

---@param account Account
---@param seconds integer? nil to unmute
---@return string outcome
local function set_mute(account, seconds)
  mute.set(account, seconds)
  return seconds and ("Muted %s for %s."):format(account.name, cooldown.describe(seconds))
    or ("%s may speak."):format(account.name)
end

worlds.answer("mute.order", function(order)
  local player = presence.online(order.id)
  local account = player and player.account
  if not account then
    return LEFT
  end
  return staff.outranks(account, order.role) and OUTRANKED or set_mute(account, order.seconds)
end, { id = "mute.order" })

---Chat crosses worlds, so the one to be muted may be a character that only another world knows.
---@param ctx CommandContext
---@param who string
---@param seconds integer? nil to unmute
local function order_mute(ctx, who, seconds)
  local name = staff.account_named(ctx, who)
  local account = name and accounts.get(name)
  if account then
    return ctx:reply(set_mute(account, seconds))
  elseif not name then
    return
  end
  local found, why_not = presence.find(name, true)
  if not found then
    return ctx:refuse(("No account of this world has that name. %s"):format(why_not))
  end
  local order = { id = found.id, role = ctx.session.role, seconds = seconds }
  local answers, trouble = worlds.ask("mute.order", order, found.world)
  local answer = answers[1] and answers[1].data
  if answer and answer ~= LEFT and answer ~= OUTRANKED then
    ctx:reply(answer)
  else
    ctx:refuse(answer or trouble or "Name them without their world.")
  end
end

command.register {
  name = "mute",
  help = "Silences an account, for an hour or a length such as 10m or 7d.",
  args = { WHO, { name = "length", default = "1h", choices = { "10m", "1h", "1d" }, open = true } },
  run = function(ctx, who, length)
    local seconds = staff.length(ctx, length)
    if seconds then
      order_mute(ctx, who, seconds)
    end
  end,
}

command.register {
  name = "unmute",
  help = "Lets a muted account speak again.",
  args = { WHO },
  run = function(ctx, who)
    order_mute(ctx, who, nil)
  end,
}

events.on("speech", function(e)
  return not mute.refuses(e.player)
end, { id = "mute.speech", priority = BEFORE_OTHERS })
