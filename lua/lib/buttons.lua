-- The buttons that every client has, and that a pack gives a meaning.

local UNANSWERED = {
  help = "This shard takes no calls for staff. Type .help to see what you can do.",
  guild = "This shard has no guilds.",
  quests = "This shard has no quests.",
  virtues = "This shard has no virtues.",
  store = "This shard has no store.",
}

local buttons = {}

---@type table<string, fun(player: Mobile)>
local answers = {}

---Says, at a file's top level, what a button does. The last to answer a button wins.
---@param name "help"|"guild"|"quests"|"virtues"|"store"
---@param fn fun(player: Mobile) it may wait
function buttons.answer(name, fn)
  if not UNANSWERED[name] or type(fn) ~= "function" then
    error('buttons.answer needs "help", "guild", "quests", "virtues" or "store", and a function', 2)
  end
  answers[name] = fn
end

---Does what a button does, or tells the player that nothing answers it. The script may wait here.
---@param player Mobile
---@param name string
function buttons.press(player, name)
  if answers[name] then
    answers[name](player)
  elseif UNANSWERED[name] then
    player:tell(UNANSWERED[name])
  end
end

panel.action {
  panel = "buttons", name = "press", args = { name = "string" }, always = true, cost = 50,
  run = function(player, args) buttons.press(player, args.name) end,
}

return buttons
