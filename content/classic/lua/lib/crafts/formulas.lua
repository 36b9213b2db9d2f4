-- The era's numbers for quality, repair and bulk orders.

local ORDER_GOLD = pack.setting("bulk_order_gold")
local ORDER_SECONDS = pack.setting("bulk_order_seconds")
local POINTS_BY_COUNT = { [10] = 10, [15] = 25, [20] = 50 }
local POINTS_FOR_FULL_PAY = 500

local formulas = {}

---The chance that a success is exceptional.
---@param success number the chance of success, which passes 1 for a task that is below one's skill
---@param skill number
---@return number
function formulas.exceptional(success, skill)
  local handicap = 0.6 - 0.03 * math.max(0, math.min(5, skill - 95))
  return math.max(0, math.min(1, success - handicap))
end

---The skill that has an even chance of a repair. It always fails 25 points below that, and never 25 above.
---@param left integer durability
---@param most integer
---@return number
function formulas.repair_difficulty(left, most)
  return (most - left) * 125 / most - 25
end

---The chance that a try at a repair takes a point of durability for good.
---@param left integer durability
---@param most integer
---@param skill number
---@return number
function formulas.weaken_chance(left, most, skill)
  return math.max(0, math.min(1, (40 + most - left - math.floor(skill / 10)) / 100))
end

---The seconds from one bulk order to the next.
---@param skill number
---@return number
function formulas.order_wait(skill)
  return ORDER_SECONDS * (skill > 70 and 6 or skill > 50 and 2 or 1)
end

---What a bulk order counts for, toward the tools that are its rewards.
---@param order BulkOrder
---@param rank integer of its material: 0 for the plain one, 1 for the next, and so on
---@return integer
function formulas.order_points(order, rank)
  return (POINTS_BY_COUNT[order.count] or 0) + (order.exceptional and 200 or 0) + (rank > 0 and 150 + 50 * rank or 0)
    + (#order.lines > 1 and 100 * #order.lines - 100 or 0)
end

---The gold that a bulk order pays. Only rare materials, which no shop sells, earn more than the worth.
---@param worth number of the plain materials that its recipes take
---@param points integer
---@param rank integer as for order_points
---@return integer
function formulas.order_gold(worth, points, rank)
  return math.floor(ORDER_GOLD * worth * math.min(1, 0.5 + 0.5 * points / POINTS_FOR_FULL_PAY) * (1 + rank))
end

return formulas
