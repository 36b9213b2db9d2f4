-- Mark, Recall and Gate Travel. Each asks the rules of travel first, so a house or a dungeon refuses them at no cost.

local magic = require("lib.magic")
local runes = require("lib.spells.runes")
local summons = require("lib.magic.summons")
local travel = require("lib.travel")

local RECALL_SOUND, GATE_SOUND = 0x1FC, 0x20E

magic.define_default("mark", function(cast)
  runes.mark(assert(cast.item), cast.caster.place)
  cast.caster:tell(("It is now %s."):format(cast.item.name))
end, function(cast)
  local rune = assert(cast.item)
  if not runes.is_rune(rune) then
    return "Only a recall rune can be marked."
  elseif not cast.caster:carries(rune) then
    return "Put the rune in your backpack first."
  end
  return travel.trial(cast.caster, cast.caster.place, "mark")
end)

---Where the rune or the runebook of a cast sets the caster down, or else nil and why it cannot.
---@param cast Casting
---@param cause string
---@return Place?
---@return string? refusal
local function landing(cast, cause)
  local caster, mark = cast.caster, cast.choice or runes.destination(assert(cast.item))
  if not mark then
    return nil, "That spell needs a marked rune, or a runebook with one."
  elseif mark.world and mark.world ~= cluster.world() then
    return nil, "That rune was marked in another world."
  elseif timer.find("combat.pardon", caster) then
    return nil, "A criminal cannot escape so easily."
  end
  local place = { x = mark.place.x, y = mark.place.y, z = mark.place.z, map = mark.place.map or caster.map }
  -- Moongates may stand in warded places, so the cause "gate" is not stopped there. The spell is.
  if cause == "gate" and (travel.is_warded(caster.place) or travel.is_warded(place)) then
    return nil, "No gate will open there."
  end
  return travel.landing(caster, place, cause)
end

magic.define_default("recall", function(cast)
  local from, spot, refusal = cast.caster.place, landing(cast, "recall")
  if spot and travel.go(cast.caster, spot, "recall") then
    effect.sound(from, RECALL_SOUND)
    cast.caster:sound(RECALL_SOUND)
  end
  return refusal
end, function(cast)
  if cast.caster.load > cast.caster.max_weight then
    return "You carry too much to recall."
  end
  return (select(2, landing(cast, "recall")))
end)

---@param place Place
---@return boolean
local function has_gate(place)
  for _, thing in ipairs(item.near(place, 0)) do
    if thing.template.script_id == "items.moongate" then
      return true
    end
  end
  return false
end

magic.define_default("gate_travel", function(cast)
  local there, refusal = landing(cast, "gate")
  if not there then
    return refusal
  end
  local near = summons.conjure(cast.caster, "summoned_gate", cast.spell.duration, cast.caster.place)
  local far = summons.conjure(cast.caster, "summoned_gate", cast.spell.duration, there)
  for _, ends in ipairs { { near, far }, { far, near } } do
    local gate, other = ends[1], ends[2]
    gate.vars.to, gate.vars.other_end = other.place, other
    gate:sound(GATE_SOUND)
  end
end, function(cast)
  local there, refusal = landing(cast, "gate")
  if there and (has_gate(there) or has_gate(cast.caster.place)) then
    return "There is a gate there already."
  end
  return refusal or travel.trial(cast.caster, cast.caster.place, "gate") -- it leads back here too
end)
