-- Forensic Evaluation tells who killed and who looted a corpse, who picked a lock, and who is a thief.

local skills = require("lib.skills")
local using = require("lib.skills.using")

local RANGE, MOST_LOOTERS, PRACTISED_THIEF = 8, 10, 40

---@param e DiedEvent
events.on("died", function(e)
  if e.corpse and e.killer and not e.corpse.deleted then
    e.corpse.vars.killed_by = e.killer.name
  end
end, { id = "classic.forensics_died" })

---@param e ItemLiftEvent
events.on("item_lift", function(e)
  local corpse = e.item
  while corpse.container do
    corpse = corpse.container --[[@as Item]]
  end
  if corpse.corpse_body then
    local names = { e.player.name }
    for _, name in ipairs(corpse.vars.looted_by or {}) do
      names[#names + 1] = name ~= names[1] and #names < MOST_LOOTERS and name or nil
    end
    corpse.vars.looted_by = names
  end
end, { id = "classic.forensics_looted", priority = -1000 })

---@param picked Target
---@return string?
local function evidence(picked)
  local thing, who = picked.item, picked.mobile
  if who then
    return skills.get(who, "stealing") >= PRACTISED_THIEF and "They have the hands of a thief." or "They are no thief."
  elseif thing and thing.corpse_body then
    local killer, looters = thing.vars.killed_by, {}
    for i, name in ipairs(thing.vars.looted_by or {}) do
      looters[i] = name
    end
    return (killer and ("It was killed by %s. "):format(killer) or "Nobody killed it. ")
      .. (looters[1] and ("It was looted by %s."):format(table.concat(looters, ", ")) or "Nobody has looted it.")
  elseif thing and (thing.vars.lock or thing:param("lock")) then
    return thing.vars.picked_by and ("The lock was last picked by %s."):format(thing.vars.picked_by)
      or "The lock has never been picked."
  end
end

skills.on_use("forensics", function(player)
  local picked = using.pick(player, "Examine which corpse, lock or person?", RANGE)
  local finding = picked and evidence(picked)
  if finding then
    using.delay(player, 0.1)
    player:tell(skills.check(player, "forensics", 0, 100) and finding or "You cannot tell.")
  elseif picked then
    player:tell("There is nothing to learn from that.")
  end
end)
