-- What the scripts of things that are used from the backpack share.

local cooldown = require("lib.cooldown")

local tools = {}

data.declare_params("item", {
  works_as = "item: the tool whose recipes and resources it has",
  uses = "integer: how often a tool works before it wears out",
})

---Whether a player can use a thing, as it may no longer be so after a wait. If not, they are told why.
---@param player Mobile
---@param tool Item
---@return boolean
function tools.ready(player, tool)
  if player.deleted or not player.session or player.dead or tool.deleted then
    return false
  elseif not player:carries(tool) then
    player:tell("Put that in your backpack first.")
    return false
  end
  return true
end

---Asks what to use a tool on. It returns nil on a cancel, or if the tool cannot be used by then.
---@param ctx ItemContext
---@param options TargetOptions
---@return Target?
function tools.aim(ctx, options)
  local player, tool = ctx.player, ctx.item
  local picked = tools.ready(player, tool) and player:target(options)
  return picked and tools.ready(player, tool) and picked or nil
end

---Asks for an item within reach to use a tool on.
---@param ctx ItemContext
---@param prompt string
---@return Item?
function tools.aim_at_item(ctx, prompt)
  local picked = tools.aim(ctx, { prompt = prompt })
  if picked and picked.item and not picked.item.deleted and ctx.player:reaches(picked.item) then
    return picked.item
  elseif picked then
    ctx:reply(picked.item and "You cannot reach that." or "That works only on things.")
  end
end

---Keeps a player's hands busy for a while. If they are already, it says so and returns false.
---@param player Mobile
---@param seconds number
---@return boolean
function tools.begin(player, seconds)
  if cooldown.take(player, "work", seconds) then
    return true
  end
  player:tell("You are busy with something else.")
  return false
end

---The template that recipes and resources know a tool by.
---@param tool Item
---@return string
function tools.kind(tool)
  return tool:param("works_as") or tool.template.id
end

---The uses that a tool has left, or nil if it never wears out.
---@param tool Item
---@return integer?
function tools.uses_left(tool)
  local uses = tool:param("uses")
  return uses and uses - (tool.vars.used or 0) or nil
end

---Counts a use of a tool. The last one destroys it.
---@param player Mobile
---@param tool Item
function tools.wear(player, tool)
  local left = not tool.deleted and tools.uses_left(tool)
  if left and left <= 1 then
    player:tell("You have worn out your tool.")
    tool.vars.used = nil -- for the next of a stack
    item.consume(tool)
  elseif left then
    tool.vars.used = (tool.vars.used or 0) + 1
    tool:refresh_tooltip()
  end
end

return tools
