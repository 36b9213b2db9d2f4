local staff = require("lib.staff")

local ITEM = { "name", "amount", "hue", "graphic", "movable", "hidden", "x", "y", "z" }
local MOBILE = {
  "name", "hits", "max_hits", "mana", "max_mana", "stamina", "max_stamina", "strength", "dexterity", "intelligence",
  "attack", "defense", "level", "exp", "body", "hue", "female", "notoriety", "facing", "frozen", "hidden",
  "x", "y", "z",
}
local PLACE = { x = true, y = true, z = true }
local BOOLEANS = { ["true"] = true, on = true, yes = true, ["false"] = false, off = false, no = false }
local MOST_VARS = 100

---@param thing Item|Mobile
---@return string[]
local function fields_of(thing)
  local fields = { unpack(thing.is_item and ITEM or MOBILE) }
  local most, params = #fields + MOST_VARS, {}
  for _, source in ipairs { thing.template.params, thing.own_params } do
    for key in pairs(source) do
      params[key] = true
    end
  end
  for key in pairs(params) do
    fields[#fields + 1] = #fields < most and "params." .. key or nil
  end
  for key in pairs(thing.vars) do
    if type(key) == "string" and #fields < most then
      fields[#fields + 1] = "vars." .. key
    end
  end
  return fields
end

---@param thing Item|Mobile
---@param field string
---@return table holder
---@return string key
local function slot(thing, field)
  local key = field:match("^vars%.(.+)")
  return key and thing.vars or thing, key or field
end

---@param thing Item|Mobile
---@param field string
---@return string
local function describe(thing, field)
  local holder, key = slot(thing, field)
  local param, note = field:match("^params%.(.+)"), ""
  local value
  if param then
    value, note = thing:param(param), thing.own_params[param] ~= nil and " (its own)" or ""
  else
    value = holder[key]
  end
  local fits, text = pcall(json.encode, value)
  return ("%s = %.80s%s"):format(field, type(value) == "table" and fits and text or tostring(value), note)
end

---A field keeps its type, and one of vars or params takes the type that the text looks like.
---@param thing Item|Mobile
---@param field string
---@param text string
---@return string? refusal
local function assign(thing, field, text)
  local holder, key = slot(thing, field)
  local param = field:match("^params%.(.+)")
  if param then
    holder = { [key] = thing:param(param) }
  end
  local kind = type(holder[key])
  ---@type any
  local value = text
  if holder ~= thing then
    if kind == "table" and text ~= "nil" then
      return "That is a table. Change it with .lua, or set it to nil."
    elseif text == "nil" or text == "true" or text == "false" then
      value = BOOLEANS[text]
    elseif kind ~= "string" then
      value = tonumber(text) or text
    end
  elseif kind == "number" then
    value = tonumber(text)
  elseif kind == "boolean" then
    value = BOOLEANS[text:lower()]
  end
  if value == nil and holder == thing then
    return ("The %s must be %s."):format(field, kind == "number" and "a number" or "on or off")
  elseif PLACE[field] and thing.is_item and not thing.on_ground then
    return "It is not on the ground."
  elseif holder == thing and field == "name" and not thing.is_item and thing.is_player
    and (accounts.characters(text)[1] or thing) ~= thing then
    return "Another character has that name."
  end
  local ok, problem = pcall(function()
    if PLACE[field] then
      local place = thing.place
      place[field] = value
      if thing.is_item then
        thing:move_to(place)
      else
        local _, refusal = thing:move_to(place, "staff")
        assert(not refusal, refusal)
      end
    elseif param then
      thing:set_param(param, value)
    else
      holder[key] = value
    end
  end)
  return not ok and "Refused: " .. tostring(problem):gsub("^%S+:%d+: ", "") or nil
end

---@param ctx CommandContext
---@param thing Item|Mobile
---@param field string
---@param text? string
local function show_or_set(ctx, thing, field, text)
  local known = (field:find("^vars%..") or field:find("^params%..")) ~= nil
  for _, name in ipairs(thing.is_item and ITEM or MOBILE) do
    known = known or name == field
  end
  if not known then
    return ctx:refuse(("It has no field %s. Type .props alone to see them all."):format(field))
  end
  ctx:reply(text and assign(thing, field, text) or describe(thing, field))
end

---A dialog can stay open for long, so the thing, its holder and the caller's role are all checked again.
---@param ctx CommandContext
---@param thing Item|Mobile
---@return boolean
local function still_allowed(ctx, thing)
  if thing.deleted then
    ctx:refuse("It is gone.")
    return false
  end
  return ctx.session.role ~= "player" and staff.may_act_on(ctx, staff.account_behind(thing))
end

---@param ctx CommandContext
---@param thing Item|Mobile
local function browse(ctx, thing)
  while still_allowed(ctx, thing) do
    local title, options = ("%s (%s, 0x%08X)"):format(thing.name, thing.template.id, thing.id), {}
    for i, field in ipairs(fields_of(thing)) do
      options[i] = { label = describe(thing, field), value = field }
    end
    local field = ctx.player:choose { id = "props", title = title, options = options }
    if not field or not still_allowed(ctx, thing) then
      return
    end
    local answer = ctx.player:ask {
      id = "props", title = title, text = describe(thing, field),
      { field = "value", label = "New value" },
      buttons = { "Set", "Back" },
    }
    if not answer or not still_allowed(ctx, thing) then
      return
    elseif answer.button == "Set" then
      show_or_set(ctx, thing, field, answer.value)
    end
  end
end

command.register {
  name = "props",
  help = "Shows and edits the fields, params and vars of something that you pick.",
  cheat = true,
  args = {
    {
      name = "field",
      optional = true,
      open = true,
      choices = { "amount", "graphic", "movable", unpack(MOBILE) },
    },
    { name = "value", type = "text", optional = true },
  },
  run = function(ctx, field, text)
    local thing = staff.pick(ctx, "Whose properties?")
    if thing and not field then
      browse(ctx, thing)
    elseif thing and still_allowed(ctx, thing) then
      show_or_set(ctx, thing, field, text)
    end
  end,
}
