-- What is locked down can neither be lifted nor decay, and costs a tick nothing. A container that is locked down
-- is secure: vars.secure has the lowest rank that may open it. Nothing is counted in advance, so no count can drift.

local decay = require("lib.decay")
local houses = require("lib.houses")

local lockdowns = {
  LEVELS = {
    { label = "Only the owner", value = "owner" }, { label = "Co-owners", value = "co_owner" },
    { label = "Friends", value = "friend" }, { label = "Anyone", value = "anyone" },
  },
}

---@param house Item
---@param param "lockdowns"|"secures"
---@return integer
function lockdowns.limit(house, param)
  return math.floor((house:param(param) or 0) * pack.setting("lockdown_percent") / 100)
end

---@param house Item
---@return integer locked, integer secure
function lockdowns.count(house)
  local locked, secure = 0, 0
  for _, thing in ipairs((house:aboard())) do
    if thing.vars.locked_down then
      locked, secure = locked + 1, secure + (thing.vars.secure and 1 or 0)
    end
  end
  return locked, secure
end

---Locks a thing down, or changes who may open it, without asking whether there is room.
---@param house Item
---@param thing Item
---@param level HouseRank? for a container; "friend" by default
function lockdowns.lock(house, thing, level)
  thing.movable, thing.decays_at = false, nil
  thing.vars.kept_by, thing.vars.locked_down = house, true
  thing.vars.secure = thing.template.container and (level or "friend") or nil
  thing:close()
  thing:refresh_tooltip()
end

---Makes a thing loose again. With a player, it then decays as if they had dropped it.
---@param thing Item
---@param player Mobile?
function lockdowns.release(thing, player)
  thing.movable = true
  thing.vars.kept_by, thing.vars.locked_down, thing.vars.secure = nil, nil, nil
  local seconds = player and decay.seconds(thing, player)
  thing.decays_at = seconds and timer.now() + seconds or nil
  thing:refresh_tooltip()
end

---Whether a player may lock or release a thing. If not, they are told why.
---@param house Item
---@param player Mobile
---@param thing Item?
---@return boolean
local function may_handle(house, player, thing)
  if not houses.may_manage(house, player, "co_owner") then
    return false
  elseif not thing or thing.deleted or not thing.on_ground or houses.at(thing) ~= house then
    player:tell("That must lie on the floor or the furniture of this house.")
  elseif not thing.movable and not thing.vars.locked_down then
    player:tell("That is fixed in place already.")
  elseif thing.vars.secure and not houses.allows(house, player, thing.vars.secure) then
    player:tell("Only the owner can do that.")
  else
    return true
  end
  return false
end

---Locks a thing down for a player, within the house's limits.
---@param house Item
---@param player Mobile
---@param thing Item?
---@param level HouseRank? given only for a container
function lockdowns.try_lock(house, player, thing, level)
  if not may_handle(house, player, thing) or not thing then
    return
  end
  local locked, secure = lockdowns.count(house)
  local new = not thing.vars.locked_down
  if not new and not level then
    player:tell("That is locked down already.")
  elseif level and not houses.allows(house, player, level) then
    player:tell("Only the owner can do that.")
  elseif new and locked >= lockdowns.limit(house, "lockdowns") then
    player:tell("Nothing more can be locked down in this house.")
  elseif new and thing.template.container and secure >= lockdowns.limit(house, "secures") then
    player:tell("This house has all the secure containers that it can.")
  else
    lockdowns.lock(house, thing, level)
    player:tell(thing.vars.secure and "It is secure." or "It is locked down.")
  end
end

---Asks who may open a container, and secures it. It waits.
---@param house Item
---@param player Mobile
---@param thing Item?
function lockdowns.try_secure(house, player, thing)
  if not may_handle(house, player, thing) or not thing then
    return
  elseif not thing.template.container then
    return player:tell("Only a container can be secured.")
  end
  local level = player:choose { id = "house", title = "Who may open it?", options = lockdowns.LEVELS }
  if level then
    lockdowns.try_lock(house, player, thing, level)
  end
end

---@param house Item
---@param player Mobile
---@param thing Item?
function lockdowns.try_release(house, player, thing)
  if may_handle(house, player, thing) and thing then
    if not thing.vars.locked_down then
      return player:tell("That is not locked down.")
    end
    lockdowns.release(thing, player)
    player:tell("It is released, and will decay if it is left there.")
  end
end

---Asks a player what to lock down, secure or release. It waits.
---@param house Item
---@param player Mobile
---@param action "lock"|"secure"|"release"
function lockdowns.ask(house, player, action)
  local prompts = { lock = "Lock down what?", secure = "Secure which container?", release = "Release what?" }
  local picked = houses.may_manage(house, player, "co_owner") and player:target { prompt = prompts[action] }
  if picked then
    lockdowns["try_" .. action](house, player, picked.item)
  end
end

---@param e ItemAccessEvent
events.on("item_access", function(e)
  local outer = e.outermost
  local house = outer.vars.locked_down and houses.of(outer)
  if not house then
    return
  end
  local level = outer.vars.secure
  local allowed = houses.allows(house, e.player, level or outer:param("public_use") and "anyone" or "friend")
  if not allowed or not level and e.action == "fill" then
    if e.allowed and e.action ~= "touch" then
      e.player:tell(level and "That is secure, and not for you to open." or "That is locked down.")
    end
    return false
  end
end, { id = "housing.lockdowns" })

data.declare_params("item", { public_use = "boolean: a visitor may use it while it is locked down" })

---@param e TooltipEvent
events.on("tooltip", function(e)
  if e.entity.vars.locked_down then
    e:add(e.entity.vars.secure and "Secure" or "Locked down")
  end
end, { id = "housing.lockdown_tooltip" })

---@param e ContextMenuEvent
events.on("context_menu", function(e)
  local thing = item.get(e.entity.id)
  local house = thing and thing.on_ground and (thing.movable or thing.vars.locked_down) and houses.at(thing)
  if not thing or not house or not houses.allows(house, e.player, "co_owner") then
    return
  elseif thing.vars.locked_down then
    e:add("Release", function(player) lockdowns.try_release(house, player, thing) end)
  else
    e:add("Lock down", function(player) lockdowns.try_lock(house, player, thing) end)
  end
  if thing.template.container then
    e:add("Secure", function(player) lockdowns.try_secure(house, player, thing) end)
  end
end, { id = "housing.lockdown_menu" })

return lockdowns
