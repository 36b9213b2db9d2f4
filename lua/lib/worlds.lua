-- Questions to the cluster's other worlds, and what to tell a player when some cannot be reached.
local worlds = {}

local PATIENCE = 20 -- ticks to wait for answers
local TICK = 0.1

---@class WorldAnswer
---@field world string the id of the world that answered
---@field data any

---The name of a world, as players see it.
---@param id string
---@return string
function worlds.name(id)
  for _, each in ipairs(cluster.worlds()) do
    if each.id == id then
      return each.name
    end
  end
  return id
end

---Sorts the other worlds, or the one with an id, by whether a message could reach them.
---@param only string?
---@return string[] live ids
---@return string[] down ids
local function others(only)
  local live, down, linked = {}, {}, cluster.linked()
  for _, each in ipairs(cluster.worlds()) do
    if each.id ~= cluster.world() and each.id == (only or each.id) then
      table.insert(linked and each.live and live or down, each.id)
    end
  end
  return live, down
end

---@param ids string[]
---@return string?
local function describe(ids)
  if not cluster.linked() then
    return "The other worlds cannot be reached just now."
  end
  local names = {}
  for i, id in ipairs(ids) do
    names[i] = worlds.name(id)
  end
  return names[1] and table.concat(names, ", ") .. " cannot be reached just now."
end

---A sentence about the worlds that a message would miss, or nil if there are none.
---@return string?
function worlds.trouble()
  local _, down = others()
  return describe(down)
end

---cluster.subscribe, without this world's own messages.
---@param topic string
---@param fn fun(data: any, from: string)
---@param options? { id: string?, override: boolean? } as in events.on
function worlds.listen(topic, fn, options)
  cluster.subscribe(topic, function(data, from)
    if from ~= cluster.world() then
      fn(data, from)
    end
  end, options)
end

---Answers another world's worlds.ask with what fn returns.
---@param topic string
---@param fn fun(question: any, from: string): any
---@param options? { id: string?, override: boolean? } as in events.on
function worlds.answer(topic, fn, options)
  worlds.listen(topic, function(asked, from)
    cluster.publish("worlds.answer", { id = asked.id, data = fn(asked.question, from) }, from)
  end, options)
end

---Asks every other world, or one, and waits up to 2 seconds for them all. With none to ask it returns at once.
---@param topic string
---@param question any plain data
---@param only string? a world's id
---@return WorldAnswer[] answers by world, without those that were nil
---@return string? trouble a sentence about the worlds that did not answer
function worlds.ask(topic, question, only)
  local live, silent = others(only)
  if #live == 0 then
    return {}, describe(silent)
  end
  -- The time keeps a late answer from before a restart from matching.
  local book = state.get("worlds.questions")
  book.asked = (book.asked or 0) + 1
  local id = os.time() .. "." .. book.asked
  book[id] = {}
  cluster.publish(topic, { id = id, question = question }, only)
  local ticks = 0
  for _, world in ipairs(live) do
    while not book[id][world] and ticks < PATIENCE do
      wait(TICK)
      ticks = ticks + 1
    end
  end
  local answers = {}
  for _, world in ipairs(live) do
    local got = book[id][world]
    if not got then
      silent[#silent + 1] = world
    elseif got.data ~= nil then
      answers[#answers + 1] = { world = world, data = got.data }
    end
  end
  book[id] = nil
  return answers, silent[1] and describe(silent)
end

---Private: files an answer for the worlds.ask that waits for it.
---@param answer { id: string, data: any }
---@param from string
function worlds.take_answer(answer, from)
  local waiting = state.get("worlds.questions")[answer.id]
  if waiting then
    waiting[from] = { data = answer.data }
  end
end

return worlds
