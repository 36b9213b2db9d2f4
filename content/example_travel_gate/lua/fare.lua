data.declare_params("item", { fare = "integer: the gold that a moongate takes" })

---@param e GateTravelEvent
events.on("gate_travel", function(e)
  local fare = e.gate:param("fare")
  if fare and e.player:count("gold") < fare then
    e.player:tell(("The fare is %d gold."):format(fare))
    return false
  end
end, { id = "example_travel_gate.fare", priority = -100 })

-- Afterwards, so that nobody pays for a journey that another rule forbids.
---@param e GateTravelledEvent
events.on("gate_travelled", function(e)
  local fare = e.gate:param("fare")
  if fare then
    e.player:take("gold", fare)
  end
end, { id = "example_travel_gate.pay" })
