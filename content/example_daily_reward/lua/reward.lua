---Noon keeps a change of the clocks from skipping a date.
---@param days integer from today
---@return string
local function date(days)
  local now = os.date("*t") --[[@as osdate]]
  return os.date("%Y-%m-%d", os.time { year = now.year, month = now.month, day = now.day + days, hour = 12 }) .. ""
end

---@param e LoginEvent
events.on("login", function(e)
  local vars = e.session.account.vars -- the account's, so that a second character earns nothing
  local last = vars.daily_reward or {}
  if last.date == date(0) then
    return
  end
  local streak = last.date == date(-1) and last.streak + 1 or 1
  local gold = pack.setting("gold") * math.min(streak, 7)
  vars.daily_reward = { date = date(0), streak = streak }
  e.player:give("gold", gold)
  e:reply(("Day %d in a row: you receive %d gold."):format(streak, gold))

  -- Last, because it waits: the reward stands whatever becomes of the request.
  local url = pack.setting("webhook")
  if url ~= "" then
    local answer = http.request { url = url, json = { content = ("%s is on day %d."):format(e.player.name, streak) } }
    if not answer.ok then
      log.warn("the daily reward's webhook failed:", answer.error)
    end
  end
end, { id = "example_daily_reward.login" })
