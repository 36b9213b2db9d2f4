-- How well a thing was made, of what and by whom, and how worn it is.

---@class Material
---@field name string
---@field kind string "metal" or "leather"
---@field hue integer? none for the ordinary one of its kind
---@field armor number added to the rating of a piece
---@field durability number a percentage more

---@class MakersMark
---@field quality "low"|"exceptional"|nil
---@field material string? the id of a material
---@field maker string? a name

local GRADES = { low = -1, exceptional = 1 }
local DURABILITY_PER_GRADE = 20
local DURABILITY_BY_LEVEL = { 20, 50, 70, 100, 120 }

local quality = {
  materials = {}, ---@type table<string, Material>
}

data.declare_params("item", {
  quality = "string: low or exceptional",
  material = "string: the id of what it is made of, such as valorite",
  maker = "string: the name in its maker's mark",
  durability = "integer: the points of wear that it can take, before its quality, material and magic",
  wear = "integer: the points of durability that it has lost",
  weakened = "integer: the points of durability that no repair brings back",
})
data.declare("material", {
  name = "string?", kind = "string", hue = "integer?", armor = "number?", durability = "number?",
})

for _, entry in ipairs(data.list("material")) do
  local f = entry.fields
  quality.materials[entry.id] = {
    name = f.name or entry.id, kind = f.kind, hue = f.hue ~= 0 and f.hue or nil,
    armor = f.armor or 0, durability = f.durability or 0,
  }
end

---How well a thing was made: -1 for low, 0 for ordinary and 1 for exceptional.
---@param thing Item
---@return integer
function quality.grade(thing)
  return GRADES[thing:param("quality")] or 0
end

---What a thing is made of, if that has been set.
---@param thing Item
---@return Material?
function quality.material(thing)
  return quality.materials[thing:param("material")]
end

---Records how a new thing was made. A rare material also gives it its colour.
---@param thing Item
---@param mark MakersMark
function quality.mark(thing, mark)
  local material = quality.materials[mark.material]
  if mark.material and not material then
    error(("there is no material %q"):format(mark.material), 2)
  elseif mark.quality and not GRADES[mark.quality] then
    error(('a quality is "low", "exceptional" or nil, not %q'):format(mark.quality), 2)
  end
  thing:set_param("quality", mark.quality)
  thing:set_param("maker", mark.maker)
  thing:set_param("material", mark.material)
  if material and material.hue then
    thing.hue = material.hue
  end
  thing:refresh_tooltip()
end

---The points of durability that a thing has left, and those that it has when whole. Both are 0 if it never wears.
---@param thing Item
---@return integer left
---@return integer most
function quality.durability(thing)
  local base = thing:param("durability")
  if not base or base <= 0 then
    return 0, 0
  end
  local material = quality.material(thing)
  local percent = 100 + DURABILITY_PER_GRADE * quality.grade(thing) + (material and material.durability or 0)
    + (DURABILITY_BY_LEVEL[thing:param("durability_level")] or 0)
  local most = math.max(1, math.floor(base * percent / 100) - (thing:param("weakened") or 0))
  return math.max(0, most - (thing:param("wear") or 0)), most
end

---The share of its damage or its rating that a thing keeps: 1 when it is whole, and half when it is worn out.
---@param thing Item
---@return number
function quality.condition(thing)
  local left, most = quality.durability(thing)
  return most > 0 and 0.5 + 0.5 * left / most or 1
end

---Wears a thing down. One that had nothing left breaks, unless it is blessed, and then this returns true.
---@param thing Item
---@param points integer
---@return boolean broke
function quality.wear(thing, points)
  local left, most = quality.durability(thing)
  local holder, name = thing.holder, thing.name
  if most == 0 or points <= 0 then
    return false
  elseif left == 0 then
    local broke = not thing:param("blessed") and thing:delete()
    if broke and holder then
      holder:tell(("Worn out at last, %s falls apart."):format(name))
    end
    return broke
  end
  local now = math.max(0, left - points)
  thing:set_param("wear", most - now)
  thing:refresh_tooltip()
  if holder and left > most / 5 and now <= most / 5 then
    holder:tell(("You should have %s repaired soon."):format(name))
  end
  return false
end

---Makes a thing whole, less some points of durability that it loses for good.
---@param thing Item
---@param weaken integer?
function quality.repair(thing, weaken)
  thing:set_param("wear", nil)
  if weaken and weaken > 0 then
    thing:set_param("weakened", (thing:param("weakened") or 0) + weaken)
  end
  thing:refresh_tooltip()
end

return quality
