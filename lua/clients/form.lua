-- Shows a panel that has a title, and no presenter of its own, to an Ultima Online client as a dialog.

---@param button table a row or a button of the state
---@return table
local function option(button)
  return { label = tostring(button.label or button.text or button.action), value = button }
end

---@param row any
---@return string|table|false
local function dialog_row(row)
  if type(row) ~= "table" then
    return tostring(row)
  elseif row.field then
    return { field = row.field, label = row.label, value = row.value }
  elseif row.checkbox then
    return { checkbox = row.checkbox, label = row.label, checked = row.checked }
  elseif row.value ~= nil then
    return ("%s: %s%s"):format(row.text or "", tostring(row.value), row.max and " / " .. row.max or "")
  end
  return row.text and tostring(row.text) or false
end

---Rows with an action that follow each other become one menu, which the dialog can page.
---@param state table
---@return table[]
local function dialog_rows(state)
  local rows, menu = {}, nil
  for i, row in ipairs(state.rows or {}) do
    if type(row) == "table" and row.action then
      if not menu then
        menu = { menu = "row " .. i, options = {} }
        rows[#rows + 1] = menu
      end
      table.insert(menu.options, { label = dialog_row(row) or row.action, value = row })
    else
      rows[#rows + 1], menu = dialog_row(row), nil
    end
  end
  return rows
end

---@param state table
---@param answer table
---@return string action
---@return table args
local function chosen(state, answer)
  local pressed, args = answer.button, {}
  for i, row in ipairs(state.rows or {}) do
    pressed = pressed or answer["row " .. i]
    local input = type(row) == "table" and (row.field or row.checkbox)
    if input then
      args[input] = answer[input]
    end
  end
  for name, value in pairs(pressed.args or {}) do
    args[name] = value
  end
  return pressed.action, args
end

---@param a any
---@param b any
---@return boolean
local function same(a, b)
  if type(a) ~= "table" or type(b) ~= "table" then
    return a == b
  end
  for key, value in pairs(a) do
    if not same(value, b[key]) then
      return false
    end
  end
  for key in pairs(b) do
    if a[key] == nil then
      return false
    end
  end
  return true
end

---The dialogs that wait for an answer, by player and panel.
---@type table<string, { shown: ShownPanel }>
local waiting = {}

uo.present({
  panel = "*",
  show = function(player, state, previous, shown)
    local id, key = "panel " .. shown.name, player.id .. " " .. shown.name
    if not state then
      player:close_dialog(id)
      return
    elseif waiting[key] and same(state, previous) then -- a new dialog would lose what has been typed
      waiting[key].shown = shown
      return
    end
    local buttons = {}
    for i, button in ipairs(state.buttons or {}) do
      buttons[i] = option(button)
    end
    buttons[1] = buttons[1] or option({ label = "Close", action = "close" })
    local dialog = { id = id, title = tostring(state.title), rows = dialog_rows(state), buttons = buttons }
    -- The client closes a dialog at every press, but a panel stays until it is cleared.
    local open = { shown = shown }
    while open.shown.current do
      waiting[key] = open
      local answer = player:ask(dialog)
      if waiting[key] == open then
        waiting[key] = nil
      end
      if player.deleted or not answer and not open.shown.current then
        return
      elseif not answer then
        panel.act(player, shown.name, "close")
        return
      end
      panel.act(player, shown.name, chosen(state, answer))
    end
  end,
})
