-- Traps on containers. A trap goes off once, at whoever opens the container.

local combat = require("lib.combat")
local poison = require("lib.poison")

local REACH, USUAL_DAMAGE = 3, "5:15"
local KINDS = {
  magic = { damage = "energy", graphic = 0x36BD, sound = 0x307 },
  explosion = { damage = "fire", graphic = 0x36BD, sound = 0x307 },
  dart = { damage = "physical", sound = 0x223 },
  poison = { graphic = 0x374A, sound = 0x231 },
}

local traps = {}

---@param box Item
---@param kind "magic"|"explosion"|"dart"|"poison"
---@param damage string? a roll
---@param difficulty number?
function traps.arm(box, kind, damage, difficulty)
  box:set_param("trap", kind)
  box:set_param("trap_damage", damage)
  box:set_param("trap_difficulty", difficulty)
  box:close()
end

---@param box Item
function traps.disarm(box)
  box:set_param("trap", nil)
  if box:param("trap") then -- its template's or its decoration's
    box:set_param("trap", false)
  end
  box:set_param("trap_damage", nil)
  box:set_param("trap_difficulty", nil)
end

---Sets off a container's trap, and returns whether it had one. It hurts who only if they are near.
---@param box Item
---@param who Mobile
---@return boolean
function traps.spring(box, who)
  local kind, roll = KINDS[box:param("trap")], box:param("trap_damage") or USUAL_DAMAGE
  if not kind then
    return false
  end
  traps.disarm(box)
  effect.sound(box.place, kind.sound)
  if kind.graphic then
    effect.at(box.place, kind.graphic)
  end
  who:tell("You set off a trap!")
  if who:distance(box) <= REACH and kind.damage then
    combat.damage(who, dice.roll(roll), nil, kind.damage)
  elseif who:distance(box) <= REACH then
    poison.apply(who, box:param("trap_level"))
  end
  return true
end

return traps
