-- The bar of what is affecting a player. It shows each of lib.buffs, and whatever else a rule puts there.

local buffs = require("lib.buffs")

local BLESS, CURSE = 1048, 1043
local ICONS = {
  night_sight = 1005, hidden = 1012, meditating = 1013, reactive_armor = 1028, protection = 1029,
  magic_reflection = 1031, incognito = 1032, polymorph = 1035, invisibility = 1036, paralyze = 1037, paralyzed = 1037,
  poisoned = 1038, bleeding = 1039, clumsy = 1040, feeblemind = 1041, weaken = 1042, curse = CURSE, agility = 1045,
  cunning = 1046, strength = 1047, bless = BLESS, bandaging = 1069, criminal = 1120,
}

---@class BuffLook
---@field icon integer? from 1001 to 1189, for an Ultima Online client
---@field title string? by default, made from its name
---@field text string?
---@field hidden boolean? keeps it off the bar

local buff_bar = {}

---@type table<string, BuffLook>
local looks = {}

---By player id and then by name: when it ends, or 0.
---@type table<integer, table<string, number>>
local extras = state.get("buff_bar")

---Says, at a file's top level, how a buff looks on the bar.
---@param name string
---@param look BuffLook
function buff_bar.describe(name, look)
  if look.icon and (look.icon < 1001 or look.icon > 1189) then
    error("a buff's icon is from 1001 to 1189", 2)
  end
  looks[name] = look
end

---@param player Mobile
---@param name string
---@param seconds number?
---@return table?
local function row(player, name, seconds)
  local look, sum = looks[name] or {}, 0
  for _, amount in pairs(player.vars.buffs and player.vars.buffs[name] or {}) do
    sum = sum + amount
  end
  return not look.hidden and {
    name = name, title = look.title or name:gsub("_", " "):gsub("^%l", string.upper), text = look.text,
    icon = look.icon or ICONS[name] or sum < 0 and CURSE or BLESS, seconds = seconds and math.ceil(seconds),
  } or nil
end

---Sends a player their "buffs" panel.
---@param player Mobile
function buff_bar.publish(player)
  if player.deleted or not player.session then
    return
  end
  local rows = {}
  for _, name in ipairs(buffs.names(player)) do
    rows[#rows + 1] = row(player, name, buffs.remaining(player, name))
  end
  for name, ends in pairs(extras[player.id] or {}) do
    if not buffs.remaining(player, name) then
      rows[#rows + 1] = row(player, name, ends > 0 and ends - timer.now() or nil)
    end
  end
  table.sort(rows, function(a, b) return a.name < b.name end)
  if rows[1] or panel.state(player, "buffs") then
    player:panel("buffs", rows[1] and { buffs = rows })
  end
end

---Takes off the bar what buff_bar.show put there.
---@param player Mobile
---@param name string
function buff_bar.hide(player, name)
  local own = extras[player.id]
  if own and own[name] then
    own[name] = nil
    buff_bar.publish(player)
  end
end

---Puts on an online player's bar something that is no buff, for some seconds or until it is hidden or they leave.
---@param player Mobile
---@param name string
---@param seconds number?
function buff_bar.show(player, name, seconds)
  if not player.session then
    return
  end
  local ends = seconds and timer.now() + seconds or 0
  extras[player.id] = extras[player.id] or {}
  extras[player.id][name] = ends
  buff_bar.publish(player)
  if seconds then
    timer.after(seconds, function()
      if extras[player.id] and extras[player.id][name] == ends then
        buff_bar.hide(player, name)
      end
    end)
  end
end

---@param e BuffEvent
events.on("buff_changed", function(e)
  buff_bar.publish(e.mobile)
end, { id = "buff_bar.changed" })

---@param e LoginEvent
events.on("login", function(e)
  buff_bar.publish(e.player)
end, { id = "buff_bar.login" })

---@param e LogoutEvent
events.on("logout", function(e)
  extras[e.player.id] = nil
end, { id = "buff_bar.logout" })

return buff_bar
