data.declare_params("region", { safe = "boolean: nobody can be harmed here" })

---@param who Mobile
---@return boolean
local function is_safe(who)
  for _, each in ipairs(region.at(who)) do
    if each.params.safe then
      return true
    end
  end
  return false
end

-- Both ends count, so that nobody shoots out from safety.
---@param e HarmEvent
events.on("harm", function(e)
  return not is_safe(e.source) and not is_safe(e.target)
end, { id = "example_safe_zone.harm" })

-- Damage that nobody deals, such as a trap's, does not ask "harm".
---@param e DamageEvent
events.on("damage", function(e)
  return not is_safe(e.target)
end, { id = "example_safe_zone.damage" })

---@param e RegionEnterEvent
events.on("region_enter", function(e)
  if e.region.params.safe then
    e.player:tell("You are safe here.")
  end
end, { id = "example_safe_zone.enter" })

---@param e RegionExitEvent
events.on("region_exit", function(e)
  if e.region.params.safe and not is_safe(e.player) then
    e.player:tell("You are no longer safe.")
  end
end, { id = "example_safe_zone.exit" })
