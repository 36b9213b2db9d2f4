-- Each account's edits, for .undo and .redo. They outlast a reload, but not a restart.

local history = {}

---@alias Reversal fun(ctx: CommandContext, data: table): table?, string?, boolean?

---@class HistoryStep
---@field label string
---@field cheats boolean whether it was made with cheats
---@field group integer?
---@field parts { kind: string, data: table }[] in the order in which they were done

local STEPS = pack.setting("undo_steps")

---@type table<string, Reversal>
local reversals = {}

---Teaches .undo a kind of edit, at a file's top level. reverse puts back what data describes, and returns the data that
---would reverse that in turn, or else nil, why it cannot, and whether a later try might. It may wait.
---@param kind string
---@param reverse Reversal
function history.define(kind, reverse)
  reversals[kind] = reverse
end

---@param ctx CommandContext
---@return { undo: HistoryStep[], redo: HistoryStep[], group: { id: integer, label: string }?, groups: integer }
local function book(ctx)
  local all, account = state.get("staff.history"), ctx.session.account
  local name = account and account.name or ""
  if not all[name] then
    all[name] = { undo = {}, redo = {}, groups = 0 }
  end
  return all[name]
end

---Notes an edit that has been made. data is plain data and handles, and says how things were before it.
---@param ctx CommandContext
---@param label string such as "add a chair"
---@param kind string
---@param data table
function history.record(ctx, label, kind, data)
  local mine = book(ctx)
  local group, last = mine.group, mine.undo[#mine.undo]
  mine.redo = {}
  if group and last and last.group == group.id then
    table.insert(last.parts, { kind = kind, data = data })
    return
  end
  table.insert(mine.undo, {
    label = group and group.label or label,
    cheats = ctx.cheats,
    group = group and group.id,
    parts = { { kind = kind, data = data } },
  })
  while #mine.undo > STEPS do
    table.remove(mine.undo, 1)
  end
end

---Makes one step of all that the caller's account records while fn runs.
---@param ctx CommandContext
---@param label string
---@param fn fun()
function history.group(ctx, label, fn)
  local mine = book(ctx)
  mine.groups = mine.groups + 1
  mine.group = { id = mine.groups, label = label }
  local ok, problem = pcall(fn)
  mine.group = nil
  if not ok then
    error(problem, 0)
  end
end

---Reverses the last step of one list, and files its opposite in the other. What cannot be reversed is dropped,
---so that it does not stand in the way of older steps, unless its reversal asks to be tried again.
---@param ctx CommandContext
---@param from "undo"|"redo"
---@param labels string[] of the steps that this command has come to, which is its target in the audit log
---@return boolean whole
function history.reverse(ctx, from, labels)
  local mine = book(ctx)
  local step = mine[from][#mine[from]]
  mine.group = nil
  if not step or step.cheats and not ctx.cheats then
    ctx:refuse(step and "That edit needs cheats." or ("There is nothing to %s."):format(from))
    return false
  end
  table.remove(mine[from])
  labels[#labels + 1] = step.label
  ctx:acts_on(table.concat(labels, "; "))
  local done, kept, failure = {}, {}, nil
  for i = #step.parts, 1, -1 do
    local part = step.parts[i]
    local opposite, why, again = (reversals[part.kind] or function() end)(ctx, part.data)
    if opposite then
      done[#done + 1] = { kind = part.kind, data = opposite }
    else
      failure = why or "The script that made it is gone."
      if again then
        table.insert(kept, 1, part)
      end
    end
    if i % 100 == 0 then
      wait(0)
    end
  end
  for list, parts in pairs { [from] = kept, [from == "undo" and "redo" or "undo"] = done } do
    if #parts > 0 then
      table.insert(mine[list], { label = step.label, cheats = step.cheats, parts = parts })
    end
  end
  if failure then
    ctx:refuse(('Could not %s %s"%s". %s'):format(from, #done > 0 and "all of " or "", step.label, failure))
  else
    ctx:reply(("%s: %s."):format(from == "undo" and "Undone" or "Redone", step.label))
  end
  return not failure
end

return history
