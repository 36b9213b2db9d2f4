-- How a fight looks and sounds.

local templates = require("lib.templates")

local HUMAN = { defend = 0x156, die = 0x15A }
local WOMAN = { defend = 0x14D, die = 0x150 }
local MISS_SOUND, BLAST_SOUND = 0x238, 0x208
local BLAST = 0x3709

local show = {}

---Plays one of the sounds of a mobile's template, such as "die".
---@param who Mobile
---@param name string
function show.cry(who, name)
  local sound = templates.of(who).sounds[name] or who.is_player and (who.female and WOMAN or HUMAN)[name]
  if sound then
    who:sound(sound)
  end
end

---Shows a blow or a shot.
---@param attacker Mobile
---@param target Mobile
---@param weapon Weapon
---@param hit boolean
function show.swing(attacker, target, weapon, hit)
  attacker:swing(target)
  attacker:animate(weapon.animation)
  if weapon.projectile then
    effect.fly(attacker, target, weapon.projectile)
  end
  attacker:sound(hit and (templates.of(attacker).sounds.attack or weapon.sound) or MISS_SOUND)
end

---Shows damage, and the flinch of one who survives it.
---@param target Mobile
---@param amount integer
function show.wound(target, amount)
  target:show_damage(amount)
  if target.hits > 0 then
    target:animate("hit")
    show.cry(target, "defend")
  end
end

---A ring of flame that marks how far an area attack reaches.
---@param centre Mobile
---@param radius integer
function show.blast(centre, radius)
  centre:animate("cast_area")
  centre:sound(BLAST_SOUND)
  for eighth = 0, 7 do
    local angle = eighth * math.pi / 4
    local dx, dy = math.floor(radius * math.cos(angle) + 0.5), math.floor(radius * math.sin(angle) + 0.5)
    local spot = terrain.standing { x = centre.x + dx, y = centre.y + dy, z = centre.z, map = centre.map }
    if spot then
      effect.at(spot, BLAST)
    end
  end
end

return show
