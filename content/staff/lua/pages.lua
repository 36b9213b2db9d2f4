-- Staff's side of the help queue. The admin pages run this command too.

local cooldown = require("lib.cooldown")
local menus = require("lib.menus")
local pages = require("lib.pages")
local places = require("lib.places")

---@param page HelpPage
---@return string
local function headline(page)
  local first = page.messages[1]
  return ("%d. %s, %s ago%s%s: %.50s"):format(page.id, page.character, cooldown.describe(os.time() - first.at),
    pages.player(page) and "" or ", offline", page.claimed_by and ", with " .. page.claimed_by or "", first.text)
end

---@param page HelpPage
---@return string
local function details(page)
  return ("%s (@%s) called from %s.%s\n%s"):format(page.character, page.account, places.describe(page.place),
    page.claimed_by and (" %s has claimed it."):format(page.claimed_by) or "", pages.thread(page))
end

---@param ctx CommandContext
---@param page HelpPage
local function claim(ctx, page)
  if not page.claimed_by then
    pages.tell(page, "Staff are seeing to your page.")
  end
  page.claimed_by, page.claimed_as = ctx.session.operator, ctx.session.role
end

---@type table<string, fun(ctx: CommandContext, page: HelpPage, text: string?): string?> each returns its refusal
local ACTIONS = {}

function ACTIONS.claim(ctx, page)
  claim(ctx, page)
  ctx:reply(("Page %d is yours."):format(page.id))
end

function ACTIONS.release(ctx, page)
  page.claimed_by, page.claimed_as = nil, nil
  ctx:reply(("Page %d is free for anyone."):format(page.id))
end

function ACTIONS.answer(ctx, page, text)
  local refusal = not text and "Write your answer after the page's number."
    or pages.answer(page, ctx.session, text or "")
  if not refusal then
    page.claimed_by, page.claimed_as = ctx.session.operator, ctx.session.role
    ctx:reply((pages.player(page) and "Sent to %s." or "%s will get it at their next login."):format(page.character))
  end
  return refusal
end

function ACTIONS.close(ctx, page, text)
  local refusal = text and pages.answer(page, ctx.session, text)
  if not refusal then
    pages.tell(page, "Staff have closed your page.")
    pages.close(page)
    ctx:reply(("Closed page %d."):format(page.id))
  end
  return refusal
end

function ACTIONS.go(ctx, page)
  local player, at = pages.player(page), page.place
  local to = player and ("0x%X"):format(player.id) or ("%d %d %d %d"):format(at.x, at.y, at.z, at.map)
  if not menus.run(ctx, "go " .. to) then
    return "You stay put."
  end
  claim(ctx, page)
end

---@param ctx CommandContext
---@param id integer
---@return boolean again whether to go back to the list
local function work_on(ctx, id)
  local page = pages.get(id)
  while page and command.get("pages", ctx.session) do
    local mine = page.claimed_by == ctx.session.operator
    local answer = ctx.player:ask {
      id = "staff.pages", title = "Page " .. id, text = details(page),
      { field = "text", label = "Your answer" },
      buttons = {
        { label = "Answer", value = "answer" }, { label = "Go there", value = "go" },
        mine and { label = "Release", value = "release" } or { label = "Claim", value = "claim" },
        { label = "Close page", value = "close" }, { label = "Back", value = "back" },
      },
    }
    if not answer or answer.button == "back" then
      return answer ~= nil
    end
    menus.run(ctx, ("pages %s %d %s"):format(answer.button, id, answer.text))
    page = pages.get(id)
  end
  return true
end

---@param ctx CommandContext
local function browse(ctx)
  while command.get("pages", ctx.session) do
    local options = {}
    for i, page in ipairs(pages.all()) do
      options[i] = { label = ("%.90s"):format(headline(page)), value = page.id }
    end
    if not options[1] then
      return ctx:reply("No pages are waiting.")
    end
    local id = ctx.player:choose { id = "staff.pages", title = "Help queue", options = options }
    if not id or not work_on(ctx, id) then
      return
    end
  end
end

---@param ctx CommandContext
local function list(ctx)
  local data = {}
  for i, page in ipairs(pages.all()) do
    data[i] = pages.data(page)
    ctx:reply(headline(page))
  end
  ctx:result(data)
  if not data[1] then
    ctx:reply("No pages are waiting.")
  end
end

command.register {
  name = "pages",
  help = "Opens the help queue, or works on a page by its number: show, claim, release, answer, go or close.",
  examples = { "pages", "pages 3", "pages answer 3 I am on my way.", "pages close 3" },
  role = "counselor",
  args = {
    {
      name = "action", optional = true, open = true,
      choices = { "list", "show", "claim", "release", "answer", "go", "close" },
    },
    { name = "number", type = "integer", optional = true, min = 1 },
    { name = "text", type = "text", optional = true },
  },
  run = function(ctx, action, id, text)
    ctx:acts_on("the help queue")
    if action and action:find("^%d+$") then
      action, id = "show", tonumber(action)
    end
    if not action and ctx.session.player then
      return browse(ctx)
    elseif not action or action == "list" then
      return list(ctx)
    elseif not id or action ~= "show" and not ACTIONS[action] then
      return ctx:refuse("Give one of show, claim, release, answer, go and close, and then a page's number.")
    end
    local page = pages.get(id)
    if not page then
      return ctx:refuse(("There is no page %d. It may have been closed or withdrawn."):format(id))
    end
    ctx:acts_on(("page %d of %s (@%s)"):format(id, page.character, page.account))
    if action == "show" then
      return ctx:reply(details(page))
    end
    local refusal = pages.refusal(page, ctx.session) or ACTIONS[action](ctx, page, text)
    if refusal then
      ctx:refuse(refusal)
    end
  end,
}
