-- Runs a command once for each of many things, after a count. Each run has the usual checks and its own audit entry.

local filter = require("lib.filter")
local history = require("lib.build.history")
local staff = require("lib.staff")

local LIMIT = pack.setting("bulk_limit")
local LOOKS_PER_TICK, RUNS_PER_TICK = 1000, 25
local MOST_KINDS, MOST_REPLIES = 6, 20

---@class Scope
---@field name string such as "in the town"
---@field each fun(visit: fun(thing: Item|Mobile)) calls visit with all that may be in it, and may wait
---@field has fun(thing: Item|Mobile): boolean

---@class BulkOrder
---@field terms FilterTerm[]
---@field line string the command, or "" only to count
---@field info CommandInfo?

local many = {}

---Reads a filter and a command, in that order or as "command where filter".
---@param ctx CommandContext
---@param text string
---@return BulkOrder? order nil if the caller has been refused
function many.order(ctx, text)
  local terms = {}
  local line, mistake = filter.read(text, terms)
  local head, tail = line:match("^(%S.-)%s+[Ww][Hh][Ee][Rr][Ee]%s(.*)")
  if head and not mistake then
    local count = #terms
    local rest
    rest, mistake = filter.read(tail, terms)
    if rest == "" then
      line = head
    elseif #terms > count then
      mistake = mistake or ('"%.40s" is not part of a filter.'):format(rest)
    end
  end
  line = line:gsub("^[.[/]", "")
  local name = line:match("^%S+")
  local info = name and command.get(name, ctx.session)
  if mistake then
    return ctx:refuse(mistake)
  elseif name and not info then
    return ctx:refuse(('"%.40s" is neither a filter nor a command that you can use.'):format(name))
  elseif info and info.subjects == "" then
    return ctx:refuse((".%s does not act on one thing, so it cannot be run for many."):format(info.name))
  end
  return { terms = terms, line = line, info = info }
end

---@param order BulkOrder
---@param scope Scope
---@param thing Item|Mobile
---@return boolean
local function fits(order, scope, thing)
  local players_only = order.info and order.info.subjects == "players"
  return not thing.deleted and not thing.stowed and not (players_only and (thing.is_item or not thing.is_player))
    and scope.has(thing) and filter.passes(order.terms, thing)
end

---The caller and higher roles are left out. It stops counting just past the limit.
---@param ctx CommandContext
---@param order BulkOrder
---@param scope Scope
---@return (Item|Mobile)[]
local function gather(ctx, order, scope)
  local things, seen, looked = {}, {}, 0
  scope.each(function(thing)
    if #things > LIMIT or seen[thing] then
      return
    end
    seen[thing], looked = true, looked + 1
    local account = not thing.deleted and staff.account_behind(thing)
    if thing ~= ctx.session.player and not (account and staff.outranks(account, ctx.session.role))
      and fits(order, scope, thing) then
      things[#things + 1] = thing
    end
    if looked % LOOKS_PER_TICK == 0 then
      wait(0)
    end
  end)
  return things
end

---@param counts table<string, integer>
---@param most integer
---@param form string with a %d and a %s
---@return string[] lines the commonest first
local function commonest(counts, most, form)
  local keys, lines = {}, {}
  for key in pairs(counts) do
    keys[#keys + 1] = key
  end
  table.sort(keys, function(a, b)
    return counts[a] > counts[b] or counts[a] == counts[b] and a < b
  end)
  for i = 1, math.min(#keys, most) do
    lines[i] = form:format(counts[keys[i]], keys[i])
  end
  lines[#lines + 1] = #keys > most and "and others" or nil
  return lines
end

---@param things (Item|Mobile)[]
---@param scope Scope
---@return string
local function describe(things, scope)
  local counts = {}
  for _, thing in ipairs(things) do
    local kind = thing.deleted and "gone" or thing.template.id
    counts[kind] = (counts[kind] or 0) + 1
  end
  return ("Found %d %s: %s."):format(#things, scope.name, table.concat(commonest(counts, MOST_KINDS, "%d %s"), ", "))
end

---@param ctx CommandContext
---@param order BulkOrder
---@param count integer
---@param found string
---@return boolean
local function confirmed(ctx, order, count, found)
  local given
  for _, term in ipairs(order.terms) do
    given = term.field == "confirm" and term.value or given
  end
  if given or not ctx.session.player then
    if tonumber(given or "") ~= count then
      ctx:refuse(("%s To go ahead, put confirm=%d before the command."):format(found, count))
    end
    return tonumber(given or "") == count
  end
  local yes = ("Do it to %d"):format(count)
  local answer = ctx.player:ask {
    id = "staff.many", title = "Many at once", text = ("%s\nRun this for each?\n.%s"):format(found, order.line),
    buttons = { yes, "Cancel" },
  }
  if not answer or answer.button ~= yes then
    ctx:refuse("Nothing was done.")
  end
  return answer ~= nil and answer.button == yes
end

---What has left the scope or the filter since the count is passed over, and nothing that has come since is added.
---@param ctx CommandContext
---@param order BulkOrder
---@param scope Scope
---@param things (Item|Mobile)[]
local function run(ctx, order, scope, things)
  local done, refusals = 0, {}
  for i, thing in ipairs(things) do
    local result = fits(order, scope, thing) and ctx:run(order.line, thing)
    if result and result.ok then
      done = done + 1
      if result.replies[1] and #things <= MOST_REPLIES then
        ctx:reply(("%s: %s"):format(thing.name, table.concat(result.replies, "\n")))
      end
    else
      local why = result and result.replies[#result.replies] or "It was no longer there, or no longer matched."
      refusals[why] = (refusals[why] or 0) + 1
    end
    if i % RUNS_PER_TICK == 0 then
      wait(0)
    end
  end
  local summary = ("Done for %d of %d."):format(done, #things)
  if done == #things then
    ctx:reply(summary)
  else
    ctx:refuse(summary .. "\n" .. table.concat(commonest(refusals, 3, "Not for %d: %s"), "\n"))
  end
end

---Counts what fits an order in a scope, asks, and carries it out as one step for .undo.
---@param ctx CommandContext
---@param order BulkOrder
---@param scope Scope
function many.carry_out(ctx, order, scope)
  local things = gather(ctx, order, scope)
  ctx:acts_on(("%d %s"):format(#things, scope.name))
  if #things > LIMIT then
    ctx:refuse(("More than %d match. Narrow the filter, or raise packs.staff.bulk_limit."):format(LIMIT))
  elseif not things[1] then
    ctx:refuse(("Nothing %s matches. You and higher roles are left out."):format(scope.name))
  elseif not order.info then
    ctx:reply(describe(things, scope))
  elseif confirmed(ctx, order, #things, describe(things, scope)) then
    history.group(ctx, ("%s, for %d"):format(order.line, #things), function()
      run(ctx, order, scope, things)
    end)
  end
end

return many
