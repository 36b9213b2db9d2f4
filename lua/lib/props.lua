-- The fields that .props shows and sets: an item's or a mobile's own, and its params.*, skills.* and vars.*.

local skills = require("lib.skills")

local props = {
  ---The fields of an item.
  ITEM = { "name", "amount", "hue", "graphic", "movable", "hidden", "x", "y", "z" },
  ---The fields of a mobile.
  MOBILE = {
    "name", "hits", "max_hits", "mana", "max_mana", "stamina", "max_stamina", "strength", "dexterity", "intelligence",
    "attack", "defense", "level", "exp", "body", "hue", "female", "notoriety", "facing", "frozen", "hidden",
    "x", "y", "z",
  },
}

local PLACE = { x = true, y = true, z = true }
local BOOLEANS = { ["true"] = true, on = true, yes = true, ["false"] = false, off = false, no = false }
local MOST_KEYS = 100 -- of params and of vars, so that the window can hold them

---@param field string
---@return string? group
---@return string key
local function split(field)
  local group, key = field:match("^(%a+)%.(.+)")
  return group, key or field
end

---@param fields string[]
---@param group string
---@param ... table
local function add_keys(fields, group, ...)
  local names, seen = {}, {}
  for _, source in ipairs { ... } do
    for key in pairs(source) do
      if type(key) == "string" and not seen[key] and #names < MOST_KEYS then
        names[#names + 1], seen[key] = key, true
      end
    end
  end
  table.sort(names)
  for _, name in ipairs(names) do
    fields[#fields + 1] = group .. "." .. name
  end
end

---Lists the fields of a thing.
---@param thing Item|Mobile
---@return string[]
function props.fields(thing)
  local fields = { unpack(thing.is_item and props.ITEM or props.MOBILE) }
  add_keys(fields, "params", thing.template.params, thing.own_params)
  add_keys(fields, "vars", thing.vars)
  for _, id in ipairs(thing.is_item and {} or skills.names()) do
    fields[#fields + 1] = "skills." .. id
  end
  return fields
end

---Whether a thing has a field. It has any param and any var.
---@param thing Item|Mobile
---@param field string
---@return boolean
function props.has(thing, field)
  local group, key = split(field)
  local names = not group and (thing.is_item and props.ITEM or props.MOBILE)
    or group == "skills" and not thing.is_item and skills.names() or {}
  for _, name in ipairs(names) do
    if name == key then
      return true
    end
  end
  return group == "params" or group == "vars"
end

---The value of a field that the thing has.
---@param thing Item|Mobile
---@param field string
---@return any
function props.get(thing, field)
  local group, key = split(field)
  if group == "params" then
    return thing:param(key)
  elseif group == "skills" then
    return skills.get(thing --[[@as Mobile]], key)
  end
  return (group and thing.vars or thing)[key]
end

---A field and its value, as one short line.
---@param thing Item|Mobile
---@param field string
---@return string
function props.describe(thing, field)
  local value, group, key = props.get(thing, field), split(field)
  local fits, text = pcall(json.encode, value)
  local note = group == "params" and thing.own_params[key] ~= nil and " (its own)" or ""
  return ("%s = %.80s%s"):format(field, type(value) == "table" and fits and text or tostring(value), note)
end

---The value that a text means. A field keeps its type, and a param or a var takes the type that the text looks like.
---@param thing Item|Mobile
---@param field string
---@param text string
---@return any value
---@return string? refusal
function props.parse(thing, field, text)
  local kind, group = type(props.get(thing, field)), split(field)
  if group == "params" or group == "vars" then
    if kind == "table" and text ~= "nil" then
      return nil, "That is a table. Change it with .lua, or set it to nil."
    elseif text == "nil" or text == "true" or text == "false" then
      return BOOLEANS[text]
    end
    return kind ~= "string" and tonumber(text) or text
  elseif kind == "number" then
    return tonumber(text), not tonumber(text) and ("The %s must be a number."):format(field) or nil
  elseif kind == "boolean" then
    local on = BOOLEANS[text:lower()]
    return on, on == nil and ("The %s must be on or off."):format(field) or nil
  end
  return text
end

---@param thing Item|Mobile
---@param field string
---@param value any
local function write(thing, field, value)
  local group, key = split(field)
  if PLACE[field] then
    local place = thing.place
    place[field] = value
    local _, refusal = thing:move_to(place, unpack(thing.is_item and {} or { "staff" }))
    assert(not refusal, refusal)
  elseif group == "params" then
    thing:set_param(key, value)
  elseif group == "skills" then
    skills.set(thing --[[@as Mobile]], key, value)
  else
    (group and thing.vars or thing)[key] = value
  end
end

---Sets a field, whoever asks.
---@param thing Item|Mobile
---@param field string
---@param value any
---@return string? refusal
function props.write(thing, field, value)
  if PLACE[field] and thing.is_item and not thing.on_ground then
    return "It is not on the ground."
  elseif field == "name" and not thing.is_item and thing.is_player
    and (accounts.characters(value)[1] or thing) ~= thing then
    return "Another character has that name."
  end
  local ok, problem = pcall(write, thing, field, value)
  return not ok and "Refused: " .. tostring(problem):gsub("^%S+:%d+: ", "") or nil
end

---Sets a field for the caller of a command. The pack staff replaces it, to allow some edits without cheats.
---@param ctx CommandContext
---@param thing Item|Mobile
---@param field string
---@param value any
---@return string? refusal
---@return Item|Mobile? successor what stands in its place, if it was made anew
function props.set(ctx, thing, field, value)
  if not ctx.cheats then
    return "Changing that is a cheat."
  end
  return props.write(thing, field, value)
end

return props
