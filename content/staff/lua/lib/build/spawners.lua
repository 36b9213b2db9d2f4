local draft = require("lib.build.draft")
local pieces = require("lib.build.pieces")

-- What a pack's spawner has unless it says otherwise.
local spawners = { RANGE = 4, LEAST_DELAY = "5m", MOST_DELAY = "10m" }

---Makes a spawner. It waits.
---@param ctx CommandContext
---@param creature string the id of a template
---@param at Place
---@param fields table
---@return boolean made
function spawners.add(ctx, creature, at, fields)
  fields.map, fields.location, fields.entries, fields.name =
    at.map, pieces.point(at), { creature }, creature:gsub("_", " ")
  fields.minDelay, fields.maxDelay = spawners.LEAST_DELAY, spawners.MOST_DELAY
  fields.params = not ctx.cheats and { no_rewards = true } or nil
  local made = draft.edit(
    ctx,
    ("add a spawner of %d x %s at %d, %d"):format(fields.count, creature, at.x, at.y),
    function(d)
      d:add("spawner", ("%s %d %d"):format(creature, at.x, at.y), fields)
    end
  )
  if made and not ctx.cheats then
    ctx:reply("Its creatures give no loot or experience until the shard's owner allows it.")
  end
  return made
end

return spawners
