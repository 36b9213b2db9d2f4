-- Being hidden, and what gives one away. It is the buff "hidden", so it ends even if this pack is switched off.

local afflictions = require("lib.spells.afflictions")
local buffs = require("lib.buffs")

local LONGEST = pack.setting("hiding_seconds")
local ACTORS = {
  step = "player", speech = "player", item_lift = "player", item_use = "player",
  swing = "attacker", damaged = "target", cast = "caster",
}

local hiding = {}

---The quiet steps that each hidden player in the world has left, by id.
---@type table<integer, integer>
local steps = state.get("classic.hiding")
---@type Handler[]
local handlers = {}

---Whether what a hidden player has done, or suffered, reveals them.
---@param who Mobile
---@param event string
---@param e table
---@return boolean
function hiding.gives_away(who, event, e)
  if event == "step" then
    steps[who.id] = steps[who.id] - 1
    if steps[who.id] == 0 then
      who:tell("Your next step will be heard.")
    end
    return e.running or steps[who.id] < 0
  elseif event == "item_lift" then
    return e.item.holder ~= who
  elseif event == "item_use" then
    return e.item.holder == who and not e.item.template.container and e.item.template.id ~= "lockpick"
  end
  return true
end

---Listens only while somebody is hidden, so that steps and blows cost nothing otherwise.
local function listen()
  for _, handler in ipairs(handlers) do
    handler:remove()
  end
  handlers = {}
  for event, field in pairs(next(steps) and ACTORS or {}) do
    handlers[#handlers + 1] = events.on(event, function(e)
      local who = e[field]
      if steps[who.id] and hiding.gives_away(who, event, e) then
        hiding.reveal(who)
      end
    end, { id = "classic.hiding_" .. event, priority = -50, only = { state = "classic.hiding" } })
  end
end

---@param who Mobile
---@param left integer? nil for one who is no longer hidden here
local function track(who, left)
  steps[who.id] = left
  listen()
end

---Whether a mobile is hidden by the skill, and not by a spell.
---@param who Mobile
---@return boolean
function hiding.is_hidden(who)
  return steps[who.id] ~= nil and who.concealed
end

---Hides a player where they stand.
---@param player Mobile
function hiding.hide(player)
  buffs.remove(player, "invisibility")
  player.war_mode, player.combatant = false, nil
  buffs.apply(player, "hidden", LONGEST, nil, { concealed = true })
end

---Lets a hidden player walk some steps.
---@param player Mobile
---@param count integer
function hiding.allow_steps(player, count)
  steps[player.id] = steps[player.id] and count
end

---Ends any concealment of the living.
---@param who Mobile
function hiding.reveal(who)
  afflictions.reveal(who)
  buffs.remove(who, "hidden") -- something else may have shown them already
end

---@param e BuffEvent
events.on("buff_changed", function(e)
  if e.name == "hidden" then
    track(e.mobile, e.active and 0 or nil)
  end
end, { id = "classic.hiding_buff" })

---@param e LoginEvent
events.on("login", function(e)
  if buffs.remaining(e.player, "hidden") then
    track(e.player, 0)
  end
end, { id = "classic.hiding_login" })

---@param e LogoutEvent
events.on("logout", function(e)
  if steps[e.player.id] then
    track(e.player, nil)
  end
end, { id = "classic.hiding_logout" })

listen()

return hiding
