-- The packs' skills.

local stats = require("lib.stats")

local LAST_NUMBER = 57 -- that an Ultima Online client knows

---@class Skill
---@field id string
---@field name string
---@field number integer? its row in an Ultima Online client's window
---@field stat string? what rises with it
---@field second_stat string? what rises in its place, one time in four
---@field title string? of one who is best at it, such as "Swordsman"
---@field cap number
---@field use fun(player: Mobile)?

local catalog = {
  all = {}, ---@type Skill[]
  by_id = {}, ---@type table<string, Skill>
  by_number = {}, ---@type table<integer, Skill>
}

data.declare("skill", {
  name = "string?", number = "integer?", stat = "string?", second_stat = "string?", title = "string?", cap = "number?",
})

for _, entry in ipairs(data.list("skill")) do
  local f = entry.fields
  local skill = { id = entry.id, name = f.name or entry.id, number = f.number, stat = f.stat, cap = f.cap or 100 }
  skill.second_stat, skill.title = f.second_stat, f.title
  local wrong = f.stat and not stats.POOLS[f.stat] and "stat"
    or f.second_stat and not stats.POOLS[f.second_stat] and "second_stat"
  if wrong then
    data.reject(entry, "the stat must be strength, dexterity or intelligence", wrong)
  elseif skill.cap < 0 or skill.cap > 1000 then
    data.reject(entry, "the cap must be from 0 to 1000", "cap")
  elseif f.number and (f.number < 0 or f.number > LAST_NUMBER) then
    data.reject(entry, ("the number must be from 0 to %d"):format(LAST_NUMBER), "number")
  elseif f.number and catalog.by_number[f.number] then
    data.reject(entry, ("%s has that number already"):format(catalog.by_number[f.number].id), "number")
  elseif f.number then
    catalog.by_number[f.number] = skill
  end
  catalog.all[#catalog.all + 1], catalog.by_id[skill.id] = skill, skill
end
table.sort(catalog.all, function(a, b) return a.id < b.id end)

return catalog
