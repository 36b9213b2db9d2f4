-- .move, for anything that can be picked.

local handling = require("lib.handling")
local history = require("lib.build.history")
local pieces = require("lib.build.pieces")
local places = require("lib.places")
local staff = require("lib.staff")

history.define("move", function(ctx, data)
  local thing = data.thing
  if not thing or thing.deleted or not data.to or not command.get("move", ctx.session) then
    return nil, "It is gone, or you may no longer move it."
  elseif thing.is_item and thing.holder ~= data.holder then
    return nil, "It has changed hands since."
  end
  local from = handling.whereabouts(thing)
  local to = data.to.id and data.to or { x = data.to.x, y = data.to.y, z = data.to.z, map = data.to.map }
  local refusal = handling.move(ctx, thing, to)
  return not refusal and { thing = thing, to = from, holder = thing.is_item and thing.holder or nil } or nil, refusal
end)

---@param thing Item|Mobile
---@param picked Target
---@return Place|Item|nil
local function destination(thing, picked)
  local spot = { x = picked.x, y = picked.y, z = picked.z, map = picked.map }
  if not thing.is_item then
    return terrain.standing(spot, thing --[[@as Mobile]])
  elseif picked.mobile then
    return picked.mobile:wearing("backpack") or spot
  elseif picked.item and picked.item ~= thing then
    return picked.item.template.container and picked.item or picked.item.container or spot
  end
  return spot
end

command.register {
  name = "move",
  help = "Moves what you pick to a spot, into a container, or into someone's backpack.",
  args = {},
  run = function(ctx)
    local thing = staff.pick(ctx, "Move what?")
    local picked = thing and ctx.player:target { prompt = "To where?", ground = true }
    if not thing then
      return
    elseif not picked or thing.deleted or not command.get("move", ctx.session) then
      return ctx:refuse(thing.deleted and "It is gone." or "Nothing was moved.")
    end
    local to, from, name = destination(thing, picked), handling.whereabouts(thing), thing.name
    if not to then
      return ctx:refuse("They cannot stand there.")
    elseif thing.is_item and thing.placed and not thing.movable and not to.id then
      if pieces.change(ctx, thing --[[@as Item]], { x = to.x, y = to.y, z = to.z }) then
        ctx:reply(("Moved %s to %s."):format(name, places.describe(to)))
      end
      return
    end
    local refusal = handling.move(ctx, thing, to)
    if refusal then
      return ctx:refuse(refusal)
    end
    local holder = thing.is_item and thing.holder or nil
    local where = to.id and to.name .. (holder and " of " .. holder.name or "") or places.describe(to)
    history.record(ctx, "move " .. name, "move", { thing = thing, to = from, holder = holder })
    ctx.session:audit { action = "move", target = thing, detail = "to " .. where }
    ctx:reply(("Moved %s to %s."):format(name, where))
  end,
}
