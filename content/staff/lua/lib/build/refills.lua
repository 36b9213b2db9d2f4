-- An edited spawner fills at once, so an edit and its undo would bring back a slain dragon's hoard.
-- Without cheats, what an edit makes a spawner fill with gives no rewards.

local refills = {}

local WATCHED_TICKS, TICK = 50, 0.1 -- in a large world, a spawner's turn may come some ticks after the edit

---The spawners that fill a region. It waits.
---@param id string
---@return string[]
local function spawners_in(id)
  local shown, found = region.get(id), {}
  for n, each in ipairs(spawner.ids()) do
    local entry = pack.entry("spawner", each)
    local named = entry and entry.fields.region
    if named and (spelling.same(tostring(named), id) or shown and spelling.same(tostring(named), shown.name or id)) then
      found[#found + 1] = each
    end
    if n % 500 == 0 then
      wait(0)
    end
  end
  return found
end

---Lists the spawners that changes would fill anew. It returns nil if it has had to wait, and so must be asked again.
---@param changes { type: string, id: string }[]
---@param by_region table<string, string[]> what it has found out so far
---@return string[]?
function refills.affected(changes, by_region)
  local ids = {}
  for _, change in ipairs(changes) do
    if change.type == "region" and not by_region[change.id] then
      by_region[change.id] = spawners_in(change.id)
      return nil
    end
    ids[#ids + 1] = change.type == "spawner" and change.id or nil
    for _, id in ipairs(change.type == "region" and by_region[change.id] or {}) do
      ids[#ids + 1] = id
    end
  end
  return ids
end

---@param ids string[]
---@return table<integer, Item|Mobile> by id
function refills.members(ids)
  local all = {}
  for _, id in ipairs(ids) do
    for _, member in ipairs(spawner.members(id)) do
      all[member.id] = member
    end
  end
  return all
end

---Takes the rewards from what some spawners have made since before, or make in the next few seconds.
---@param ids string[]
---@param before table<integer, Item|Mobile>
---@param ticks? integer
function refills.deny(ids, before, ticks)
  for id, member in pairs(refills.members(ids)) do
    if not before[id] and member.is_item then
      member:delete()
    elseif not before[id] then
      before[id] = member
      member:set_param("no_rewards", true)
    end
  end
  ticks = ticks or WATCHED_TICKS
  if ids[1] and ticks > 0 then
    timer.after(TICK, function()
      refills.deny(ids, before, ticks - 1)
    end)
  end
end

return refills
