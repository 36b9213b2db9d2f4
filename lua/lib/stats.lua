-- Changes to a mobile's numbers that can be taken back exactly, in any order.

local POOLS = { strength = "max_hits", dexterity = "max_stamina", intelligence = "max_mana" }
local LEAST = {
  strength = 1, dexterity = 1, intelligence = 1, max_hits = 1, max_mana = 0, max_stamina = 0, attack = 0, defense = 0,
}

local stats = { CAP = settings.get("stats.cap"), TOTAL_CAP = settings.get("stats.total_cap"), POOLS = POOLS }

---"stat_changed": stats.add has changed a number.
---@class StatEvent
---@field mobile Mobile
---@field name string
---@field amount integer

events.define("stat_changed")

---The most that practice can raise the sum of a player's three stats to.
---That is their stat_cap if a script has set it, and otherwise the setting.
---@param player Mobile
---@return integer
function stats.total_cap(player)
  return player.stat_cap ~= (player.vars.usual_stat_cap or 0) and player.stat_cap or stats.TOTAL_CAP
end

---Whether stats.add takes that name.
---@param name string
---@return boolean
function stats.exists(name)
  return LEAST[name] ~= nil
end

---What a number would be if it could go below its least.
---@param who Mobile
---@param name string
---@return integer
function stats.unclamped(who, name)
  return who[name] - (who.vars["owed_" .. name] or 0)
end

---Adds to a number, or takes from it. Strength, dexterity and intelligence move the most hits, stamina and mana too.
---@param who Mobile
---@param name string
---@param amount integer
function stats.add(who, name, amount)
  if not LEAST[name] then
    error(("there is no stat %q"):format(name), 2)
  end
  local wanted = stats.unclamped(who, name) + amount
  who[name] = math.max(LEAST[name], wanted)
  who.vars["owed_" .. name] = wanted < LEAST[name] and LEAST[name] - wanted or nil
  if POOLS[name] then
    stats.add(who, POOLS[name], amount)
  end
  events.emit("stat_changed", { mobile = who, name = name, amount = amount })
end

return stats
