-- A window that edits the fields of an entry, for spawners and regions. Only what was changed in it is written.

local draft = require("lib.build.draft")

---@class EditorField
---@field row table of a dialog, whose name is the field's and whose value is the present one
---@field write? fun(value: any, changes: table): string? if it is not simply the field; returns why it cannot be

local editor = {}

---Lets the caller pick one of some entries, unless there is only one.
---@param ctx CommandContext
---@param title string
---@param options { label: string, value: string }[]
---@return string? id
function editor.choose(ctx, title, options)
  return #options == 1 and options[1].value
    or ctx.player:choose { id = "build", title = title, options = options }
    or ctx:refuse("Cancelled.")
end

---Shows the window, and returns the button that was pressed and the fields that were changed.
---@param ctx CommandContext
---@param window table a dialog with no rows
---@param fields EditorField[]
---@return string? button
---@return table changes
function editor.ask(ctx, window, fields)
  local changes = {}
  window.id, window.rows = "build", {}
  for i, field in ipairs(fields) do
    window.rows[i] = field.row
  end
  local answer = ctx.player:ask(window)
  if not answer then
    return ctx:refuse("Cancelled."), changes
  end
  for _, field in ipairs(answer.button == "Remove" and {} or fields) do
    local row = field.row
    local name = row.field or row.integer or row.checkbox
    local value, refusal = answer[name], nil
    if value == nil then
      refusal = ("%s must be a whole number from %d to %d."):format(row.label, row.min or 0, row.max)
    elseif value ~= (row.value or row.checked or false) and field.write then
      refusal = field.write(value, changes)
    elseif value ~= (row.value or row.checked or false) then
      changes[name] = value
    end
    if refusal then
      return ctx:refuse(refusal), changes
    end
  end
  return answer.button, changes
end

---Writes changes, or for nil removes the entry, unless it is no longer as the window showed it.
---@param ctx CommandContext
---@param kind string
---@param id string
---@param shown table its fields
---@param changes table? whose params are laid over those that it has
function editor.save(ctx, kind, id, shown, changes)
  draft.edit(ctx, ("%s the %s %s"):format(changes and "edit" or "remove", kind, id), function(d)
    local now = pack.entry(kind, id)
    if not now or not draft.same(now.fields, shown) then
      return "It was changed while your window was open. Open it again."
    elseif not changes then
      return d:remove(kind, id)
    elseif not next(changes) then
      return "Nothing was changed."
    end
    local params = d:open(kind, id).params or {}
    d:set(kind, id, changes)
    for name, value in pairs(changes.params or {}) do
      params[name] = value
      d:set(kind, id, { params = params })
    end
  end)
end

return editor
