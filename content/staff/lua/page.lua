-- A player's side of the help queue: .page, and the window behind the client's Help button.

local buttons = require("lib.buttons")
local pages = require("lib.pages")
local stuck = require("lib.stuck")

---@param player Mobile
---@return string? refusal
local function withdraw(player)
  local page = pages.get(assert(player.account).name)
  if not page then
    return "You have no page."
  end
  pages.close(page)
  player:tell("Your page has been withdrawn.")
  if page.claimed_by then
    pages.tell_staff(("%s has withdrawn page %d."):format(player.name, page.id))
  end
end

---@param player Mobile
local function show_help(player)
  local page = pages.get(assert(player.account).name)
  local status = page and (page.claimed_by and "Staff are seeing to your page." or "Your page is in the queue.")
  local answer = player:ask {
    id = "staff.help", title = "Help",
    text = page and status .. "\n" .. pages.thread(page)
      or "Tell staff what has happened. They can answer while you are away.",
    { field = "text", label = page and "Add to it" or "Your message" },
    buttons = { "Send", "I am stuck", page and "Withdraw my page" or nil },
  }
  local refusal = answer and (answer.button == "Send" and pages.write(player, answer.text)
    or answer.button == "I am stuck" and stuck.begin(player)
    or answer.button == "Withdraw my page" and withdraw(player))
  if refusal then
    player:tell(refusal)
  end
end

buttons.answer("help", show_help)

command.register {
  name = "page",
  help = "Calls staff, or adds to your call. Alone, it opens the help window, and with cancel it withdraws your call.",
  examples = { "page My boat has run aground.", "page cancel" },
  role = "player",
  args = { { name = "text", type = "text", optional = true } },
  run = function(ctx, text)
    local refusal
    if not text then
      show_help(ctx.player)
    elseif text:lower() == "cancel" then
      refusal = withdraw(ctx.player)
    else
      refusal = pages.write(ctx.player, text)
    end
    if refusal then
      ctx:refuse(refusal)
    end
  end,
}

---@param e LoginEvent
events.on("login", function(e)
  pages.greet(e.player)
end, { id = "staff.pages_login", priority = -200 })
