-- Finds a player by name, on whichever world they are.
local worlds = require("lib.worlds")

local presence = {}

---Plain data that means the same on every world.
---@class Whereabouts
---@field world string
---@field id integer the character's, on that world
---@field name string

---The online character of a name on this world. Only staff find one who is hidden.
---@param name string
---@param as_staff boolean
---@return Whereabouts?
function presence.here(name, as_staff)
  for _, each in ipairs(session.all()) do
    local player = each.player
    if spelling.same(player.name, name) and (as_staff or not player.hidden) then
      return { world = cluster.world(), id = player.id, name = player.name }
    end
  end
end

---Looks on this world first, and may wait for the others. If it finds nobody, or several, it says why.
---@param word string a name, or name@world
---@param as_staff boolean
---@return Whereabouts?
---@return string? why_not
function presence.find(word, as_staff)
  local name, world = word:match("^(.+)@(.+)$")
  name, world = name or word, world and world:lower()
  local found = (not world or world == cluster.world()) and presence.here(name, as_staff)
  if found then
    return found
  end
  local answers, trouble = worlds.ask("presence.find", { name = name, as_staff = as_staff }, world)
  if #answers == 1 then
    return answers[1].data
  elseif #answers == 0 then
    return nil, ('Nobody named "%s" is online%s'):format(word:sub(1, 40), trouble and " here. " .. trouble or ".")
  end
  local choices = {}
  for i, answer in ipairs(answers) do
    choices[i] = answer.data.name .. "@" .. answer.world
  end
  return nil, ("That could mean %s. Name one of those."):format(table.concat(choices, " or "))
end

---The character that an id means on this world, if it is online.
---@param id integer
---@return Mobile?
function presence.online(id)
  local who = mobile.get(id)
  return who and who.session and who or nil
end

return presence
