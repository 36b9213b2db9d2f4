-- .freeze and .unfreeze. A freeze always has an end, so that a forgotten one strands nobody.

local characters = require("lib.characters")
local cooldown = require("lib.cooldown")
local imposed = require("lib.imposed")
local staff = require("lib.staff")

---@param who Mobile
local function thaw(who)
  imposed.set(who, "frozen", nil)
  timer.stop("staff.freeze", who)
  who.frozen = false
  who:tell("You can move again.")
end

-- It runs each second, since the end of a spell's paralysis would otherwise let them go.
timer.define("staff.freeze", function(who)
  if os.time() >= (imposed.get(who, "frozen") or 0) then
    thaw(who)
  elseif not who.frozen then
    who.frozen = true
  end
end)

---@param e TravelEvent
events.on("travel", function(e)
  if e.cause == "jail" or e.cause == "multi" or not imposed.get(e.mobile, "frozen") then
    return
  elseif e.cause ~= "staff" then
    e.reason = "Staff have frozen you in place."
    return false
  elseif staff.is(e.mobile) then -- or they would leave with .go
    e.reason = ("%s is frozen, and stays put until someone uses .unfreeze."):format(e.mobile.name)
    return false
  end
end, { id = "staff.frozen", priority = 200 })

---@param ctx CommandContext
---@param word string?
---@param prompt string
---@return Mobile?
local function another(ctx, word, prompt)
  local who = characters.chosen(ctx, word, prompt)
  if who and characters.is_caller(ctx, who.account) then
    return ctx:refuse("You cannot do that to yourself.")
  end
  return who
end

command.register {
  name = "freeze",
  help = "Holds a player or a creature still and out of harm's way, for 30 minutes or a length such as 2h.",
  examples = { "freeze", "freeze Alice 10m" },
  picks = true,
  args = { characters.WHO, { name = "length", optional = true, choices = { "10m", "1h", "1d" }, open = true } },
  run = function(ctx, word, length)
    if word and not length and not ctx.subject and word:find("^%d+%a$") then
      word, length = nil, word
    end
    local seconds = staff.length(ctx, length or "30m")
    local who = seconds and another(ctx, word, "Freeze whom?")
    if who and seconds then
      imposed.set(who, "frozen", os.time() + seconds)
      who.frozen = true
      timer.start { handler = "staff.freeze", key = who, every = 1, args = { who } }
      who:tell("Staff have frozen you in place.")
      ctx:reply(("Froze %s for %s."):format(who.name, cooldown.describe(seconds)))
    end
  end,
}

command.register {
  name = "unfreeze",
  help = "Lets someone whom staff have frozen move again.",
  picks = true,
  args = { characters.WHO },
  run = function(ctx, word)
    local who = another(ctx, word, "Unfreeze whom?")
    if who and not imposed.get(who, "frozen") then
      ctx:refuse(("Staff have not frozen %s."):format(who.name))
    elseif who then
      thaw(who)
      ctx:reply(("%s can move again."):format(who.name))
    end
  end,
}
