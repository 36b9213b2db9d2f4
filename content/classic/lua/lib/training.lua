-- Lessons from an NPC, which bring a skill up to a beginner's level for gold.

local skills = require("lib.skills")

local MOST, PRICE = pack.setting("training_most"), pack.setting("training_price")

local training = {}

---The tenths of a point that a trainer could add to a player's skill, under the caps and its lock.
---@param player Mobile
---@param id string
---@return integer
function training.room(player, id)
  if skills.lock(player, id) ~= "up" then
    return 0
  end
  local own = math.min(MOST, skills.info(id).cap) - skills.get(player, id)
  return math.max(0, math.floor(math.min(own, skills.TOTAL_CAP - skills.total(player)) * 10 + 0.5))
end

---The gold that a lesson of some tenths costs.
---@param tenths integer
---@return integer
function training.price(tenths)
  return math.ceil(tenths * PRICE / 10)
end

---Teaches as much as the gold in a player's backpack pays for, and returns the points and the gold.
---@param player Mobile
---@param id string
---@return number points
---@return integer paid
function training.teach(player, id)
  local tenths, gold = training.room(player, id), player:count("gold")
  while tenths > 0 and training.price(tenths) > gold do
    tenths = tenths - 1
  end
  local price = training.price(tenths)
  if tenths == 0 or price > 0 and not player:take("gold", price) then
    return 0, 0
  end
  skills.set(player, id, skills.get(player, id) + tenths / 10)
  return tenths / 10, price
end

return training
