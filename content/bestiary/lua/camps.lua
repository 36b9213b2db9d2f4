-- A camp's band belongs to a spawner that lasts as long as the camp does.

local SECONDS = pack.setting("camp_seconds")
local RANGE = 5

data.declare_params("item", { band = "integer{}: how many of each mobile stay around this camp" })

---@param camp Item
---@return string
local function spawner_id(camp)
  return "bestiary_camp_" .. camp.id
end

---@param ctx ItemContext
function on_item_bestiary_camp_create(ctx)
  -- Whatever makes the camp has yet to place it and give it its params.
  timer.start { handler = "bestiary.camp", key = ctx.item, after = 0, args = { ctx.item } }
end

timer.define("bestiary.camp", function(camp)
  if camp.deleted then
    return
  end
  local entries, count = {}, 0
  for id, most in pairs(camp:param("band") or {}) do
    if most > 0 and mobile.template(id) then
      entries[#entries + 1], count = { mobile = id, max = most }, count + most
    end
  end
  local from = camp.spawner and spawner.get(camp.spawner)
  if count > 0 then
    spawner.add {
      id = spawner_id(camp), location = camp.place, homeRange = RANGE, count = count, entries = entries,
      minDelay = SECONDS, maxDelay = SECONDS, override = true,
      params = { no_rewards = camp:param("no_rewards") or from and from.params.no_rewards or false },
    }
  end
end)

---@param ctx ItemContext
function on_item_bestiary_camp_delete(ctx)
  spawner.remove(spawner_id(ctx.item))
end
