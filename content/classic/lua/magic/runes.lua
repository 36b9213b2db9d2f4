-- Recall runes, and the marks that they and runebooks hold.

local tools = require("lib.tools")

local LONGEST_NAME = 40

---@class RuneMark
---@field name string
---@field place Place
---@field world string places mean nothing in another world

data.declare_params("item", { mark = { name = "string", place = "place", world = "string?" } })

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

---@param ctx ItemContext
function on_item_magic_rune_double_click(ctx)
  local player, rune = ctx.player, ctx.item
  if not rune:param("mark") then
    return ctx:refuse("This rune is blank. Cast Mark on it, and Recall will bring you back.")
  end
  local name = tools.ready(player, rune) and player:prompt("Name this rune:")
  if name and tools.ready(player, rune) then
    local mark = rune:param("mark")
    mark.name = runes.shorten(name)
    runes.inscribe(rune, mark)
    ctx:reply(("It is now %s."):format(rune.name))
  end
end

-- Without this pack, Mark keeps a place with the caster.
---@param e LoginEvent
events.on("login", function(e)
  local vars = e.player.vars
  local old = vars.recall_to
  if old and not vars.had_rune then
    local place = { x = old.x, y = old.y, z = old.z, map = old.map }
    runes.mark(e.player:give("recall_rune", 1, { overfill = true }), place)
    vars.had_rune = true
    e.player:tell("The place that you marked is now on a rune in your backpack. Cast Recall on it.")
  end
end, { id = "classic.magic.old_mark" })

return runes
