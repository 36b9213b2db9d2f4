-- What .props may change without cheats, and its part in .undo. Any staff may look.

local history = require("lib.build.history")
local pieces = require("lib.build.pieces")
local props = require("lib.props")
local staff = require("lib.staff")

local PLACE = { x = true, y = true, z = true }
local LOOK = { name = true, hue = true, graphic = true }

---Whether the field is one that a pack's file holds for a fixed thing that it has placed.
---@param thing Item|Mobile
---@param field string
---@return boolean
local function is_built(thing, field)
  return thing.is_item and thing.placed ~= nil and not thing.movable and (PLACE[field] or LOOK[field]) or false
end

---A name or a hue makes a rarity of anything that can be carried off, so looks are free only on what is built.
---@param ctx CommandContext
---@param thing Item|Mobile
---@param field string
---@return string?
local function refusal_of(ctx, thing, field)
  local needs = is_built(thing, field) and "builder"
    or (PLACE[field] and not (thing.is_item and thing.footprint)
      or not thing.is_item and (field == "name" or field == "facing")) and "gm"
  if ctx.cheats or needs and staff.at_least(ctx.session.role, needs) then
    return nil
  end
  return needs and ("Changing that needs the role %s."):format(needs)
    or "Changing that could make wealth or power, so it is a cheat."
end

---@param ctx CommandContext
---@param thing Item|Mobile
---@param field string
---@param value any
---@return table? before as history keeps it
---@return string? refusal
local function write(ctx, thing, field, value)
  local param, old = field:match("^params%.(.+)"), props.get(thing, field)
  if param then
    old = thing.own_params[param]
  end
  local refusal = refusal_of(ctx, thing, field) or props.write(thing, field, value)
  return not refusal and { thing = thing, field = field, value = old } or nil, refusal
end

history.define("props", function(ctx, data)
  local thing = data.thing
  local account = thing and not thing.deleted and staff.account_behind(thing)
  if not thing or thing.deleted then
    return nil, "It is gone."
  elseif account and staff.outranks(account, ctx.session.role) then
    return nil, "That account has a higher role than yours."
  end
  return write(ctx, thing, data.field, data.value)
end)

---@param ctx CommandContext
---@param thing Item
---@param field string
---@param value any
---@return string? refusal
---@return Item? successor
local function rebuild(ctx, thing, field, value)
  local place, template = thing.place, thing.template.id
  if type(value) == "number" and (value % 1 ~= 0 or field ~= "z" and (value < 0 or value > 0xFFFF)) then
    return ("The %s must be a whole number, and not below 0 or above 65535."):format(field)
  elseif not pieces.change(ctx, thing, { [field] = value }) then
    return ctx.refusal ~= "" and ctx.refusal or "It was not changed."
  end
  place[field] = PLACE[field] and value or nil
  for _, other in ipairs(item.near(place, 0)) do
    if other.placed and other.template.id == template and other.z == place.z and other[field] == value then
      return nil, other
    end
  end
end

---@diagnostic disable-next-line: duplicate-set-field
function props.set(ctx, thing, field, value)
  local refusal = refusal_of(ctx, thing, field)
  if refusal then
    return refusal
  elseif is_built(thing, field) then
    return rebuild(ctx, thing --[[@as Item]], field, value)
  end
  local before, problem = write(ctx, thing, field, value)
  if before then
    history.record(ctx, ("set %s of %s"):format(field, thing.name), "props", before)
  end
  return problem
end
