data.declare_params("item", { fare = "integer: the gold that a moongate takes" })

-- Last, so that nobody pays for a journey that another handler forbids.
---@param e GateTravelEvent
events.on("gate_travel", function(e)
  local fare = e.gate:param("fare")
  if fare and not e.player:take("gold", fare) then
    e.player:tell(("The fare is %d gold."):format(fare))
    return false
  end
end, { id = "example_travel_gate.fare", priority = -100 })
