-- What staff write down about an account. Its player never sees it.

local notes = {}

---@class StaffNote
---@field at integer by os.time
---@field by string an account's name
---@field text string

---An account's notes, oldest first.
---@param account Account
---@return StaffNote[]
function notes.of(account)
  return account.vars.staff_notes or {}
end

---@param account Account
---@param by string
---@param text string
function notes.add(account, by, text)
  account.vars.staff_notes = notes.of(account)
  table.insert(account.vars.staff_notes, { at = os.time(), by = by, text = text })
end

---@param note StaffNote
---@return string
function notes.describe(note)
  return ("%s, %s: %s"):format(os.date("%Y-%m-%d %H:%M", note.at), note.by, note.text)
end

return notes
