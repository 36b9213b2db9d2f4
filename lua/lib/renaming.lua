-- Lets a player name the creatures that they are master of.

local lines = require("lib.lines")
local mute = require("lib.mute")

local SHORTEST, LONGEST = 2, 30
local PEOPLE = { [0x190] = true, [0x191] = true, [0x25D] = true, [0x25E] = true, [0x29A] = true, [0x29B] = true }

---"renamed": a player has renamed a creature.
---@class RenamedEvent
---@field player Mobile
---@field mobile Mobile
---@field old_name string

local renaming = {}

events.define("renamed")

---Whether a player may rename a mobile. As shipped, its master may, unless it has a person's body.
---@param player Mobile
---@param who Mobile
---@return boolean
function renaming.allowed(player, who)
  return not who.deleted and not who.is_player and ai.master(who) == player and not PEOPLE[who.body]
end

---Renames a mobile for a player, or tells them why not. It returns whether it did.
---@param player Mobile
---@param who Mobile
---@param name string
---@return boolean
function renaming.rename(player, who, name)
  name = name:gsub("%s+", " "):match("^ ?(.-) ?$")
  local letters, length = name:gsub("[ '-]", ""), lines.length(name)
  local plain = letters ~= "" and spelling.words(letters) == spelling.fold(letters)
  if not renaming.allowed(player, who) then
    player:tell("You cannot rename that.")
  elseif length < SHORTEST or length > LONGEST or not plain then
    player:tell(("A name is %d to %d letters, digits, spaces, hyphens and apostrophes."):format(SHORTEST, LONGEST))
  elseif not mute.refuses(player) then
    local old_name = who.name
    who.name = name
    player:tell(("It now answers to %s."):format(name))
    events.emit("renamed", { player = player, mobile = who, old_name = old_name })
    return true
  end
  return false
end

panel.action {
  panel = "renaming", name = "rename", args = { who = "mobile", name = "string" }, always = true, cost = 50,
  run = function(player, args) renaming.rename(player, args.who, args.name) end,
}

---@param e ContextMenuEvent
events.on("context_menu", function(e)
  local who = e.entity --[[@as Mobile]]
  if not who.is_item and renaming.allowed(e.player, who) then
    e:add("Rename", function(player)
      local name = player:prompt(("What will you call %s?"):format(who.name))
      if name then
        renaming.rename(player, who, name)
      end
    end)
  end
end, { id = "renaming.menu", priority = -100 })

return renaming
