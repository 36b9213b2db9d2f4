-- Hiding. What gives a hidden player away is in lib/skills/hiding.lua.

local hiding = require("lib.skills.hiding")
local skills = require("lib.skills")
local steps = require("lib.magic.steps")
local using = require("lib.skills.using")

---Whether somebody who is fighting a player has them in sight. The better they hide, the nearer that must be.
---@param player Mobile
---@return boolean
local function is_watched(player)
  local tiles = math.floor(math.max(8, math.min(18, 8 + (100 - skills.get(player, "hiding")) / 2)))
  for _, other in ipairs(mobile.near(player, tiles)) do
    local foe = other.is_player and other.combatant or not other.is_player and ai.target(other)
    if (foe == player or player.combatant == other) and other:sees(player) then
      return true
    end
  end
  return false
end

skills.on_use("hiding", function(player)
  if not using.ready(player) then
    return
  elseif not hiding.is_hidden(player) and is_watched(player) then
    using.delay(player, 0.1)
    return player:tell("You cannot hide while a foe is watching.")
  end
  using.delay(player)
  if skills.check(player, "hiding", 0, 100) then
    hiding.hide(player)
    player:tell("You are hidden.")
  else
    hiding.reveal(player)
    player:tell("You fail to hide.")
  end
end)

local pay = steps.pay
---@param cast Casting
---@param fizzled boolean
---@diagnostic disable-next-line: duplicate-set-field
function steps.pay(cast, fizzled)
  pay(cast, fizzled)
  if hiding.is_hidden(cast.caster) then -- the spell's cursor may have waited since before they hid
    hiding.reveal(cast.caster)
  end
end

-- Before the rules of ghosts, which conceal them in their own way.
events.on("died", function(e)
  if not e.mobile.deleted and e.mobile.is_player then
    hiding.reveal(e.mobile)
  end
end, { id = "classic.hiding_died", priority = 10 })
