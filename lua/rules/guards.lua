-- Calling the guards in a region whose params have "guarded". Those on their posts need no call: see their temperament.

local cooldown = require("lib.cooldown")
local guards = require("lib.guards")
local keywords = require("lib.keywords")
local notoriety = require("lib.combat.notoriety")

local RANGE = settings.get("guards.range")
local SECONDS_ON_DUTY = settings.get("guards.seconds_on_duty")
local SECONDS_BETWEEN_CALLS = settings.get("guards.seconds_between_calls")
local PUFF = 0x3728

data.declare_params("region", { guarded = "boolean: players can call the guards" })

---@param who Mobile
---@return boolean
local function wanted(who)
  return notoriety.is_outlaw(who) and not (who.dead or who.hidden or who.concealed) and guards.watch(who)
    and not timer.find("guards.leave", who)
end

timer.define("guards.leave", function(guard)
  if not guard.deleted then
    effect.at(guard.place, PUFF)
    guard:delete()
  end
end)

---@param outlaw Mobile
local function send_guard(outlaw)
  local guard = mobile.spawn("guard", outlaw.place)
  effect.at(guard.place, PUFF)
  guard:say("Stand, in the name of the law!")
  ai.provoke(guard, outlaw)
  -- Keyed by the outlaw, so that a crowd of callers brings one guard.
  timer.start { handler = "guards.leave", key = outlaw, after = SECONDS_ON_DUTY, args = { guard } }
end

keywords.on("guards", { id = "guards.call" }, function(e)
  if not guards.watch(e.player) or not cooldown.take(e.player, "guards", SECONDS_BETWEEN_CALLS) then
    return
  end
  for _, who in ipairs(mobile.near(e.player, RANGE)) do
    if wanted(who) then
      send_guard(who)
    end
  end
end)
