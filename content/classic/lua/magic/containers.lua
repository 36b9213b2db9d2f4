-- The spells that lock, unlock, trap and open containers.

local locks = require("lib.locks")
local magic = require("lib.magic")
local spells = require("lib.spells.common")
local traps = require("lib.traps")

local MAGIC_LOCK = "magic"
local USUAL_DIFFICULTY = settings.get("locks.difficulty")
local RELOCK_SECONDS = settings.get("locks.relock_seconds")

data.declare_params("item", { magic_proof = "boolean: no spell locks, unlocks, traps or opens it" })

---@param id string
---@param run fun(box: Item, cast: Casting)
---@param check fun(box: Item, cast: Casting): string|false|nil
local function define(id, run, check)
  magic.define_default(id, function(cast) run(assert(cast.item), cast) end, function(cast)
    local box = assert(cast.item)
    if not box.template.container or box.corpse_body or box.holder and not box.container then
      return "That spell is for chests, boxes and bags."
    elseif box:param("magic_proof") or box.on_ground and not box.movable and multi.at(box) then
      return "Magic has no hold on that."
    end
    return check(box, cast) or nil
  end)
end

define("magic_lock", function(box, cast)
  box.vars.lock = box.vars.lock or not locks.name(box) and MAGIC_LOCK or nil
  locks.set(box, true)
  cast.caster:tell("It is locked.")
end, function(box)
  return locks.is_locked(box) and "That is locked already."
    or not (locks.name(box) or box:param("lockable")) and "That cannot be locked."
end)

define("unlock", function(box, cast)
  if box.vars.lock == MAGIC_LOCK then
    box.vars.lock = nil
  elseif not box.vars.lock then -- a pack placed it, so it is there for the next player too
    timer.start { handler = "locks.relock", key = box, after = RELOCK_SECONDS, args = { box } }
  end
  locks.set(box, false)
  cast.caster:tell("The lock gives way.")
end, function(box, cast)
  local strength = spells.magery(cast) * 0.8 - 4
  return not locks.is_locked(box) and "That is not locked."
    or box.vars.lock ~= MAGIC_LOCK and strength < (box:param("lock_difficulty") or USUAL_DIFFICULTY)
    and "That lock is beyond your magic."
end)

define("magic_trap", function(box, cast)
  traps.arm(box, "magic", cast.spell.amount, 0)
end, function(box)
  return box:param("trap") and "That is trapped already."
end)

define("magic_untrap", function(box, cast)
  traps.disarm(box)
  cast.caster:tell("The trap fades.")
end, function(box)
  return box:param("trap") ~= "magic" and "There is no magic trap on that."
end)

define("telekinesis", function(box, cast)
  traps.spring(box, cast.caster)
  if cast.caster.session and not cast.caster.dead then
    cast.caster:open(box)
  end
end, function(box)
  return locks.is_locked(box) and "That is locked."
end)
