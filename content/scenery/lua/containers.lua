-- Containers that belong to nobody. They are filled as they are opened, so those that nobody visits hold nothing.

local cooldown = require("lib.cooldown")
local decay = require("lib.decay")
local locks = require("lib.locks")
local stock = require("lib.scenery.stock")

local TIDY, RESTOCK = "scenery.tidy", "scenery.restock"
local CLASSIC_REFILLS = pack.version("classic") ~= nil

data.declare_params("item", {
  tidied = "boolean: what players leave in a container is cleared away",
  stocked = "boolean: a container is filled with the goods of a trade",
  content_type = "string: the container_stock that fills it, in place of the nearest vendor's",
  refill_seconds = "number: how long after it is opened it is locked, trapped and full again",
})

---@param box Item
---@param things Item[]?
local function clear(box, things)
  for _, thing in ipairs(things or {}) do
    if not thing.deleted and thing.container == box then
      thing:delete()
    end
  end
end

---@param box Item
timer.define(RESTOCK, function(box)
  if not box.deleted then
    clear(box, box.vars.stocked_with)
    box.vars.stocked_with = nil
    locks.set(box, true)
  end
end)

-- After a lock has had its say, and before the classic pack fills it and sets its trap again.
---@param e ItemAccessEvent
events.on("item_access", function(e)
  local box = e.item
  local opens = e.allowed and (e.action == "open" or e.action == "touch") and box:param("stocked")
  if not opens or locks.is_locked(box) or box.vars.refilled_with or box.vars.stocked_with then
    return
  end
  local goods = not box:param("no_rewards") and stock.table_for(box) or false
  if CLASSIC_REFILLS then
    box:set_param("refill", goods)
  else
    box.vars.stocked_with = goods and loot.spawn(goods, box) or {}
    timer.start { handler = RESTOCK, key = box, after = box:param("refill_seconds") or 3600, args = { box } }
  end
end, { id = "scenery.stock", priority = -150 })

---@param box Item
timer.define(TIDY, function(box)
  if not box.deleted and box.on_ground and box:param("tidied") and not multi.at(box) then
    clear(box, box.contents)
  end
end)

---@param e ItemDroppedEvent
events.on("item_dropped", function(e)
  local box = e.item.container
  while box and box.container do
    box = box.container
  end
  local seconds = box and box:param("tidied") and box.on_ground and not multi.at(box) and decay.seconds(box, e.player)
  if box and seconds then
    timer.start { handler = TIDY, key = box, after = seconds, args = { box } }
    e.player:tell(("Anyone can take that, and it will be cleared away in %s."):format(cooldown.describe(seconds)))
  end
end, { id = "scenery.tidy" })
