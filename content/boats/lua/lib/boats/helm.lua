-- Steering by hand. A helmsman wears the ship's wheel, and both clients then steer instead of walking.

local boats = require("lib.boats")
local compass = require("lib.boats.compass")
local idle = require("lib.boats.idle")
local sailing = require("lib.boats.sailing")

local WHEEL = "ships_wheel"
local RENEWAL = 3 -- seconds. The wheel decays unless this pack keeps it, so nobody is left unable to walk.

local helm = {}

---@param player Mobile
---@return Item?
local function wheel_of(player)
  local worn = player:wearing("mount")
  return worn and worn.template.id == WHEEL and worn or nil
end

---The boat that a player is steering.
---@param player Mobile
---@return Item?
function helm.boat_of(player)
  local wheel = wheel_of(player)
  local boat = wheel and player.session and not player.dead and boats.at(player) or nil
  return wheel and boat and wheel.vars.boat == boat.id and boat or nil
end

---Takes a player off the helm, if they are at one.
---@param player Mobile
function helm.release(player)
  local wheel = wheel_of(player)
  if wheel then
    local boat = item.get(wheel.vars.boat or 0)
    wheel:delete()
    if boat and boat.vars.helmsman == player.id then
      boat.vars.helmsman = nil
      sailing.stop(boat)
    end
    player:panel("helm", nil)
    player:tell("You let go of the helm.")
  end
end

---Puts a player who is aboard at the helm, and raises the anchor.
---@param boat Item
---@param player Mobile
function helm.take(boat, player)
  local other = boat.vars.helmsman and mobile.get(boat.vars.helmsman)
  if player:wearing("mount") then
    return player:tell("You must dismount first.")
  elseif not boats.obeys(boat, player) then
    return
  elseif other and helm.boat_of(other) == boat then
    if not boats.owns(boat, player) then
      return player:tell(other.name .. " is at the helm.")
    end
    helm.release(other)
  end
  local wheel = player:wear(WHEEL)
  wheel.vars.boat, wheel.decays_at = boat.id, timer.now() + RENEWAL
  boat.vars.helmsman, boat.vars.anchored = player.id, nil
  idle.refresh(boat)
  player:panel("helm", {
    title = "At the helm",
    rows = { "Steer as you would walk.", "Hold Shift to edge along without turning." },
    buttons = { { label = "Let go", action = "close" } },
  })
  player:tell("You take the helm. Steer as you would walk, and double-click the tiller man to let go.")
end

panel.action {
  panel = "helm", name = "steer", args = { direction = "integer", speed = "integer" }, cost = 2,
  run = function(player, args)
    local boat = helm.boat_of(player)
    if not boat then
      helm.release(player)
    elseif args.speed <= 0 or not compass.NAMES[args.direction] or player.frozen then
      sailing.stop(boat)
    elseif boat.vars.anchored then
      boats.say(boat, 'The anchor is down, captain. Say "raise anchor".')
    else
      sailing.start(boat, { toward = args.direction, slow = args.speed == 1, captain = player })
    end
  end,
}
panel.action { panel = "helm", name = "close", run = function(player) helm.release(player) end }

---@param player Mobile
local function check(player)
  if player.is_player and not helm.boat_of(player) then
    helm.release(player)
  end
end

---@param e ItemDecayEvent
events.on("item_decay", function(e)
  local player = e.item.holder
  if player and wheel_of(player) == e.item then
    e.item.decays_at = timer.now() + RENEWAL
    if not panel.state(player, "helm") then
      helm.release(player)
    end
    check(player)
    return false
  end
end, { id = "boats.keep_wheel" })

---@param e MobileUseEvent
events.on("mobile_use", function(e)
  if e.target == e.player and wheel_of(e.player) then
    helm.release(e.player)
    return false
  end
end, { id = "boats.let_go", priority = 10 })

events.on("travelled", function(e) check(e.mobile) end, { id = "boats.helm_travel" })
events.on("died", function(e) return not e.mobile.deleted and check(e.mobile) or nil end, { id = "boats.helm_death" })
events.on("disconnect", function(e) helm.release(e.player) end, { id = "boats.helm_disconnect" })
events.on("logout", function(e) helm.release(e.player) end, { id = "boats.helm_logout" })
events.on("login", function(e) helm.release(e.player) end, { id = "boats.helm_login" })

return helm
