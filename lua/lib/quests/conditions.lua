-- The conditions of dialogues and quests: a table, all of whose keys must hold.

local book = require("lib.quests.book")
local record = require("lib.quests.record")

local conditions = {}

---@param test fun(player: Mobile, name: string): any
---@return fun(player: Mobile, names: string|string[]): boolean
local function each(test)
  return function(player, names)
    for _, name in ipairs(book.list(names)) do
      if not test(player, name) then
        return false
      end
    end
    return true
  end
end

---Whether a player meets every condition.
---@param player Mobile
---@param all Conditions?
---@return boolean
function conditions.hold(player, all)
  for name, value in pairs(all or {}) do
    if not conditions.tests[name](player, value) then
      return false
    end
  end
  return true
end

---Whether a player may take a quest now.
---@param player Mobile
---@param quest Quest|string
---@return boolean
function conditions.available(player, quest)
  quest = book.resolve(quest)
  local day = record.done(player, quest.id)
  local due = not day or quest.daily == true and day < record.today()
  return due and not record.stage(player, quest) and conditions.hold(player, quest.requires)
end

---@type table<string, fun(player: Mobile, value: any): boolean>
conditions.tests = {
  done = each(function(player, id) return record.done(player, book.quest(id).id) end),
  active = each(function(player, id) return record.stage(player, book.quest(id) --[[@as Quest]]) end),
  ready = each(function(player, id) return record.ready(player, book.quest(id) --[[@as Quest]]) end),
  flag = each(function(player, name) return (player.vars.flags or {})[name] end),
  level = function(player, level) return player.level >= level end,
  has = function(player, goods)
    for template, count in pairs(goods) do
      if player:count(template) < count then
        return false
      end
    end
    return true
  end,
  ["not"] = function(player, all) return not conditions.hold(player, all) end,
}

return conditions
