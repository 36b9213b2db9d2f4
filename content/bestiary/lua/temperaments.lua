-- With the classic pack, the params `casts` and `breath` give these creatures their spells and their fire.
-- Without it, each has an attack from afar instead.

local ENERGY_BOLT, FIREBALL = 0x379F, 0x36D4

---@param name string
---@param attack table
local function strikes_from_afar(name, attack)
  local attacks = not pack.version("classic") and { afar = attack } or nil
  ai.temperament { name = name, extends = "aggressive", attacks = attacks }
end

strikes_from_afar("spellcaster", { range = 7, cooldown = 6, ranged = true, kind = "energy", projectile = ENERGY_BOLT })
strikes_from_afar("fire_breather", { range = 5, cooldown = 10, ranged = true, kind = "fire", projectile = FIREBALL })
