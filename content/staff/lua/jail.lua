-- .jail and .unjail, and the rules that keep a prisoner in.

local characters = require("lib.characters")
local cooldown = require("lib.cooldown")
local imposed = require("lib.imposed")
local jail = require("lib.jail")
local notes = require("lib.notes")
local staff = require("lib.staff")
local travel = require("lib.travel")

travel.ALONE.jail = true

timer.define("staff.jail", function(player)
  if player.session then
    jail.enforce(player)
  end
end)

-- Prisoners were let out if this pack has been off.
timer.after(0, function()
  for _, each in ipairs(session.all()) do
    jail.enforce(each.player)
  end
end)

---@param e LoginEvent
events.on("login", function(e)
  local account = assert(e.player.account)
  jail.enforce(e.player)
  if jail.remaining(account) > 0 then
    e.player:tell(jail.describe(account))
  end
end, { id = "staff.jail_login", priority = -200 })

---@param e RegionExitEvent
events.on("region_exit", function(e)
  if imposed.get(e.player, "jailed") and e.player.session and e.player.session.connected then
    jail.enforce(e.player)
  end
end, { id = "staff.jail_exit" })

---@param e TravelEvent
events.on("travel", function(e)
  if e.cause ~= "jail" and imposed.get(e.mobile, "jailed") and (e.cause == "transfer" or not jail.contains(e.to)) then
    e.reason = e.cause == "staff" and ("%s is in jail. Use .unjail first."):format(e.mobile.name)
      or "You cannot leave the jail that way."
    return false
  end
end, { id = "staff.jail_travel", priority = 200 })

---@param ctx CommandContext
---@param word string?
---@param prompt string
---@return Account?
local function another(ctx, word, prompt)
  local account = characters.account(ctx, word, prompt)
  if characters.is_caller(ctx, account) then
    return ctx:refuse("You cannot do that to your own account.")
  end
  return account
end

command.register {
  name = "jail",
  help = "Keeps all of an account's characters in jail, for an hour or a length such as 2d, and notes that.",
  examples = { "jail Alice", "jail Alice 2d blocking the bank" },
  args = {
    characters.WHO,
    { name = "length", default = "1h", choices = { "10m", "1h", "1d", "7d" }, open = true },
    { name = "reason", type = "text", optional = true },
  },
  run = function(ctx, word, length, reason)
    if not length:find("^%d") then
      length, reason = "1h", length .. (reason and " " .. reason or "")
    end
    if not jail.cell() then
      return ctx:refuse("This world has no jail. Make a region for one, and give its id to packs.staff.jail_region.")
    end
    local seconds = staff.length(ctx, length)
    local account = seconds and another(ctx, word, "Jail whom?")
    if account and seconds then
      local span = cooldown.describe(seconds)
      jail.sentence(account, seconds, reason)
      notes.add(account, ctx.session.operator, ("Jailed for %s%s"):format(span, reason and ": " .. reason or "."))
      ctx:reply(("Jailed @%s for %s."):format(account.name, span))
    end
  end,
}

command.register {
  name = "unjail",
  help = "Ends a sentence, and returns the prisoner to where they were.",
  args = { characters.WHO },
  run = function(ctx, word)
    local account = another(ctx, word, "Let whom out?")
    if account and jail.remaining(account) == 0 then
      ctx:refuse(("@%s is not in jail."):format(account.name))
    elseif account then
      jail.sentence(account, 0)
      notes.add(account, ctx.session.operator, "Let out of jail early.")
      ctx:reply(("Let @%s out of jail."):format(account.name))
    end
  end,
}
