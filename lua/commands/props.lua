local props = require("lib.props")
local staff = require("lib.staff")

local FIELDS = { "amount", "graphic", "movable", unpack(props.MOBILE) }

---@param ctx CommandContext
---@param thing Item|Mobile
---@param field string
---@param text string
---@return string? refusal
---@return Item|Mobile thing which is another if the edit has made it anew
local function assign(ctx, thing, field, text)
  local value, refusal = props.parse(thing, field, text)
  local successor
  if not refusal then
    refusal, successor = props.set(ctx, thing, field, value)
  end
  return refusal, successor or thing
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
  return command.get("props", ctx.session) ~= nil and staff.may_act_on(ctx, staff.account_behind(thing))
end

---@param ctx CommandContext
---@param thing Item|Mobile
---@param group string "" for its own fields
---@return string? chosen a field, or a group with its dot
local function choose(ctx, thing, group)
  local options, counts, groups = {}, {}, {}
  for _, field in ipairs(props.fields(thing)) do
    local own = field:match("^%a+%.") or ""
    if own == group or group == "" and own ~= "skills." then
      options[#options + 1] = { label = props.describe(thing, field), value = field }
    end
    groups[#groups + 1] = not counts[own] and own ~= "" and own or nil
    counts[own] = (counts[own] or 0) + 1
  end
  for i, each in ipairs(group == "" and groups or {}) do
    table.insert(options, i, { label = ("Its %s (%d)..."):format(each:sub(1, -2), counts[each]), value = each })
  end
  local title = ("%s (%s, 0x%08X)"):format(thing.name, thing.template.id, thing.id)
  return options[1] and ctx.player:choose { id = "props", title = title, options = options, per_page = 14 }
end

---@param ctx CommandContext
---@param thing Item|Mobile
---@param field string
---@return Item|Mobile? thing nil if they have closed the window
local function edit(ctx, thing, field)
  local answer = ctx.player:ask {
    id = "props", title = thing.name, text = props.describe(thing, field),
    { field = "value", label = "New value" },
    buttons = { "Set", "Back" },
  }
  if not answer or not still_allowed(ctx, thing) then
    return nil
  elseif answer.button == "Set" then
    local refusal, now = assign(ctx, thing, field, answer.value)
    local detail = field .. " " .. answer.value
    ctx.session:audit { action = "props", target = not now.deleted and now or nil, detail = detail, refusal = refusal }
    ctx:reply(refusal or now.deleted and "Done." or props.describe(now, field))
    return now
  end
  return thing
end

---@param ctx CommandContext
---@param thing Item|Mobile|nil
---@param group string
local function browse(ctx, thing, group)
  while thing and still_allowed(ctx, thing) do
    local chosen = choose(ctx, thing, group)
    if not chosen and group == "" or not still_allowed(ctx, thing) then
      return
    elseif not chosen or chosen:find("^%a+%.$") then
      group = chosen or ""
    else
      thing = edit(ctx, thing, chosen)
    end
  end
end

command.register {
  name = "props",
  help = "Shows and edits the fields, skills, params and vars of something that you pick.",
  examples = { "props", "props hue 0x21", "props skills.magery 80", "props params.damage", "props vars.uses nil" },
  cheat = true,
  picks = true,
  args = {
    { name = "field", optional = true, open = true, choices = FIELDS },
    { name = "value", type = "text", optional = true },
  },
  run = function(ctx, field, text)
    if ctx.subject and not field then
      return ctx:refuse("Name a field.")
    end
    local thing = staff.pick(ctx, "Whose properties?")
    if not thing or not still_allowed(ctx, thing) then
      return
    elseif not field then
      return browse(ctx, thing, "")
    end
    field = field:find(".", 1, true) and field or field:lower()
    if not props.has(thing, field) then
      return ctx:refuse(("It has no field %s. Type .props alone to see them all."):format(field))
    end
    local refusal
    if text then
      refusal, thing = assign(ctx, thing, field, text)
    end
    if not refusal then
      ctx:reply(thing.deleted and "Done." or props.describe(thing, field))
    elseif refusal ~= ctx.refusal then
      ctx:refuse(refusal)
    end
  end,
}
