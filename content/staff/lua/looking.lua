-- .backpack, .bank and .reach, and the access that they grant.

local characters = require("lib.characters")
local handling = require("lib.handling")
local staff = require("lib.staff")

local MOST_LINES = 150
local IN_VIEW = 16

---@param player Mobile
---@return { reach: boolean?, opened: Mobile? }
local function grants(player)
  local all = state.get("staff.grants")
  all[player.id] = all[player.id] or {}
  return all[player.id]
end

---@param container Item
---@param depth integer
---@param lines string[]
---@return string[] lines
local function list_contents(container, depth, lines)
  for _, thing in ipairs(container.contents) do
    local amount = thing.amount > 1 and thing.amount .. " " or ""
    lines[#lines + 1] = ("%s%s%.40s (0x%X)"):format(("- "):rep(depth), amount, thing.name, thing.id)
    list_contents(thing, depth + 1, lines)
  end
  return lines
end

---A client can show only the containers of those in view, so any other is listed.
---@param ctx CommandContext
---@param who Mobile
---@param container Item
---@param title string
local function show(ctx, who, container, title)
  local viewer = ctx.session.player
  if viewer and (who.session or not who.is_player and not who.stowed) and viewer:distance(who) <= IN_VIEW then
    grants(viewer).opened = who
    viewer:open(container)
    return ctx:reply(("You open %s."):format(title))
  end
  local lines = list_contents(container, 0, {})
  local text = table.concat(lines, "\n", 1, math.min(#lines, MOST_LINES))
    .. (#lines > MOST_LINES and ("\nAnd %d more."):format(#lines - MOST_LINES) or "")
  if viewer and lines[1] and not ctx.subject then
    viewer:ask { id = "staff.contents", title = title, text = text, "To handle these, be near them while they play." }
  else
    ctx:reply(lines[1] and ("In %s:\n%s"):format(title, text) or ("There is nothing in %s."):format(title))
  end
end

for name, noun in pairs { backpack = "backpack", bank = "bank box" } do
  command.register {
    name = name,
    help = ("Opens anyone's %s. That of someone who is far away or offline is listed."):format(noun),
    examples = { name, name .. " Alice" },
    picks = true,
    args = { characters.WHO },
    run = function(ctx, word)
      local who = characters.chosen(ctx, word, ("Whose %s?"):format(noun))
      local container = who and who:wearing(name)
      if who and container then
        show(ctx, who, container, ("%s's %s"):format(who.name, noun))
      elseif who then
        ctx:refuse(("%s has no %s."):format(who.name, noun))
      end
    end,
  }
end

command.register {
  name = "reach",
  help = "Lets you open, use and lift what you can see, at any distance and whoever has it, until you log out.",
  args = { { name = "on|off", type = "boolean", optional = true } },
  run = function(ctx, on)
    local mine = grants(ctx.player)
    if on == nil then
      on = not mine.reach
    end
    mine.reach = on
    ctx:reply(on and "You reach all that you can see." or "You reach as far as anyone.")
  end,
}

---@param e LogoutEvent
events.on("logout", function(e)
  state.get("staff.grants")[e.player.id] = nil
end, { id = "staff.grants" })

---@param e ItemAccessEvent
---@param by Session
---@return boolean
local function granted(e, by)
  local mine, holder = grants(e.player), e.item.holder
  local opened = holder and mine.opened == holder and (command.get("backpack", by) or command.get("bank", by))
  if not opened and not (mine.reach and command.get("reach", by)) then
    return false
  end
  local account = staff.account_behind(e.item)
  if account and staff.outranks(account, by.role) then
    return false
  elseif e.action == "open" then
    return true
  elseif e.action == "use" or e.action == "touch" then
    return not holder
  end
  local refusal = not command.get("move", by) and "You may only look."
    or e.action == "lift" and not e.item.movable and "That is fixed. Use .move."
    or e.action == "lift" and handling.take_refusal(e.item, false)
  if refusal then
    e.player:tell(refusal)
  end
  return not refusal
end

-- This comes after the rules of ownership, and before those of locks and trades, which hold for staff too.
---@param e ItemAccessEvent
events.on("item_access", function(e)
  local by = not e.allowed and e.player.session
  if by and by.role ~= "player" and granted(e, by) then
    e.allowed = true
    if e.action == "open" then
      by:audit { action = "open-container", target = e.item }
    end
  end
end, { id = "staff.access", priority = -50 })

---@param e ItemLiftEvent
events.on("item_lift", function(e)
  local by = e.player.session
  if not by or by.role == "player" or e.item.holder == e.player then
    return
  end
  local account = staff.account_behind(e.item)
  if e.item.holder or account and account ~= by.account or grants(e.player).reach or e.player.vars.by_staff then
    by:audit { action = "take-item", target = e.item, detail = ("of a stack of %d"):format(e.item.amount) }
  end
end, { id = "staff.audit_lift", priority = -10000 })

---@param e ItemDroppedEvent
events.on("item_dropped", function(e)
  local by, holder = e.player.session, not e.item.deleted and e.item.holder
  if by and by.role ~= "player" and holder and holder ~= e.player then
    by:audit { action = "give-item", target = e.item, detail = ("now a stack of %d"):format(e.item.amount) }
  end
end, { id = "staff.audit_drop" })
