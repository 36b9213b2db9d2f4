-- What a builder can place, how to find it, and what it becomes without cheats.

---The fields of a decoration that say what it is.
---@class BuildLook
---@field item string?
---@field graphic (string|integer)?
---@field hue integer?
---@field name string?
---@field door (boolean|string)?
---@field params table?

---Something that .add can place.
---@class BuildChoice
---@field label string
---@field look BuildLook?
---@field mobile string?

local looks = { FIELDS = { "item", "graphic", "hue", "name", "door", "params" } }

---The scripts of fixed items that make no wealth and no power. A pack's template joins in with the param buildable.
looks.harmless_scripts = { [""] = true, ["items.door"] = true, ["items.ankh"] = true, ["items.light"] = true }

---The params of fixed items that give something, and then not again for a while.
looks.giving_params = { "refill", "stocked", "champion", "band" }

local DOOR_PARAMS = { "facing", "swingX", "swingY", "closesAfter" }
local MOST_FOUND = 300

data.declare_params("item", { buildable = "boolean: a builder without cheats places the real thing, not a likeness" })

---@param graphic integer
---@return string
function looks.hex(graphic)
  return ("0x%04X"):format(graphic)
end

---@param look BuildLook
---@return integer
function looks.graphic(look)
  local template = item.template(look.item or "placed_decoration")
  return tonumber(look.graphic) or template and template.graphic or 1
end

---@param look BuildLook
---@return string
function looks.name(look)
  local template = look.item and item.template(look.item)
  return look.name or template and template.name or look.door and "a door" or looks.hex(looks.graphic(look))
end

---@param look BuildLook
---@return boolean
function looks.is_door(look)
  local template = look.item and item.template(look.item)
  return (look.door or template and template.script_id == "items.door") and true or false
end

---A copy, with some fields replaced. false removes one.
---@param look table
---@param changes? table
---@return BuildLook
function looks.with(look, changes)
  local copy = {}
  for _, name in ipairs(looks.FIELDS) do
    local change = (changes or {})[name]
    copy[name] = change == nil and look[name] or change or nil
  end
  return copy
end

---Whether making an item anew would give somebody something: what it holds, or what can be used up.
---@param thing Item
---@return boolean
function looks.is_stocked(thing)
  for _, name in ipairs(looks.giving_params) do
    if thing:param(name) and not thing:param("no_rewards") then
      return true
    end
  end
  local template = thing.template
  return #template.loot_tables > 0 or #template.contents > 0 or template.movable and template.script_id ~= ""
end

---@param template ItemTemplate
---@return boolean
local function is_scenery(template)
  local is_multi = pcall(multi.fits, template.id, terrain.start()) -- which refuses any other template
  return not (template.movable or template.container or is_multi) and looks.harmless_scripts[template.script_id]
end

---A look with its other params kept, from which nothing can be gathered.
---@param look BuildLook
---@return BuildLook
function looks.without_rewards(look)
  local params = {}
  for name, value in pairs(look.params or {}) do
    params[name] = value
  end
  params.no_rewards = true
  return looks.with(look, { params = params })
end

---What the caller may place for a look. Without cheats, whatever is more than scenery becomes a likeness of itself.
---@param ctx CommandContext
---@param look BuildLook
---@return BuildLook
function looks.permitted(ctx, look)
  if ctx.cheats then
    return look
  end
  local template, params = look.item and item.template(look.item), { no_rewards = true }
  for _, name in ipairs(DOOR_PARAMS) do
    params[name] = (look.params or {})[name]
  end
  look = looks.with(look, { params = params })
  if not template or template.params.buildable or is_scenery(template) then
    return look
  end
  local hue = look.hue or tonumber(template.hue)
  return looks.with(
    look,
    { item = false, graphic = looks.hex(looks.graphic(look)), name = looks.name(look), hue = hue ~= 0 and hue }
  )
end

---@param graphic integer
---@return BuildChoice
local function graphic_choice(graphic)
  local info = terrain.graphic(graphic)
  local name = info.name ~= "" and info.name:gsub("_", " ") or nil
  local look = { graphic = looks.hex(graphic), name = name, door = info.door or nil }
  return { label = ("%s (%s)"):format(name or "graphic", look.graphic), look = look }
end

---@param id string
---@return BuildChoice?
local function template_choice(id)
  local thing, creature = item.template(id), mobile.template(id)
  return thing and { label = ("%s (%s)"):format(thing.name, thing.id), look = { item = thing.id } }
    or creature and { label = ("%s (creature %s)"):format(creature.name, creature.id), mobile = creature.id }
    or nil
end

---Finds a graphic by its number, a template by its id, or else all whose names have the text in them.
---@param text string
---@return BuildChoice[]
function looks.find(text)
  local number, id = tonumber(text), text:lower():gsub("%s+", "_")
  if number then
    return { number >= 1 and number <= 0xFFFF and number % 1 == 0 and graphic_choice(number) or nil }
  elseif template_choice(id) then
    return { template_choice(id) }
  end
  local found, exact, words = {}, {}, id:gsub("_", " ")
  for _, ids in ipairs { item.templates(), mobile.templates() } do
    for _, each in ipairs(ids) do
      found[#found + 1] = #found < MOST_FOUND and each:find(id, 1, true) and template_choice(each) or nil
    end
  end
  for _, info in ipairs(terrain.graphics(words, MOST_FOUND - #found)) do
    table.insert(found, graphic_choice(info.graphic))
    exact[#exact + 1] = found[#found].look.name:lower() == words and found[#found] or nil
  end
  return #exact == 1 and exact or found
end

---The words to complete: the ids of templates, and the names of the map's first graphics.
---@return string[]
function looks.words()
  local words, seen = item.templates(), {}
  for _, id in ipairs(mobile.templates()) do
    words[#words + 1] = id
  end
  for _, info in ipairs(terrain.graphics("", MOST_FOUND)) do
    local word = info.name:lower():gsub("%s+", "_")
    words[#words + 1] = not seen[word] and not item.template(word) and word or nil
    seen[word] = true
  end
  return words
end

return looks
