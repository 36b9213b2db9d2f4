-- The marks that recall runes and runebooks hold.

local LONGEST_NAME = 40

---@class RuneMark
---@field name string
---@field place Place
---@field world string places mean nothing in another world

local runes = {}

---@param thing Item
---@return boolean
function runes.is_rune(thing)
  return thing.template.script_id == "magic.rune"
end

---@param rune Item
---@param mark RuneMark
function runes.inscribe(rune, mark)
  rune:set_param("mark", mark)
  rune.name = "a recall rune for " .. mark.name
end

---Marks a rune with a place, and names it after the region there.
---@param rune Item
---@param place Place
function runes.mark(rune, place)
  local name
  for _, each in ipairs(region.at(place)) do
    name = name or each.name
  end
  runes.inscribe(rune, {
    name = name or ("%d, %d"):format(place.x, place.y),
    place = { x = place.x, y = place.y, z = place.z, map = place.map },
    world = cluster.world(),
  })
end

---The mark of a rune, or the default one of a runebook.
---@param thing Item
---@return RuneMark?
function runes.destination(thing)
  local marks = thing:param("marks")
  return marks and marks[thing:param("default_mark") or 1] or thing:param("mark") or nil
end

---Cuts a name that a player has typed to a length that windows can show, between two letters.
---@param text string
---@return string
function runes.shorten(text)
  local letters = {}
  for letter in text:gmatch("[^\128-\191][\128-\191]*") do
    letters[#letters + 1] = #letters < LONGEST_NAME and letter or nil
  end
  return table.concat(letters)
end

return runes
