-- The events of combat, with their types for editors. docs/combat.md says what a handler may change.

---"harm": may source hurt target at all? It is asked often, so a handler should only answer.
---@class HarmEvent
---@field source Mobile
---@field target Mobile
---@field criminal boolean writable: whether doing so is a crime
---@field sport boolean writable: true for an agreed fight, which gives no right to strike back once it is over

---"aid": may source heal, cure or strengthen target? A handler should only answer.
---@class AidEvent
---@field source Mobile
---@field target Mobile
---@field criminal boolean writable: whether doing so is a crime

---"swing": a blow or a shot is about to be rolled.
---@class SwingEvent
---@field attacker Mobile
---@field target Mobile
---@field weapon Weapon
---@field chance number writable: of a hit, from 0 to 1
---@field damage number writable: what a hit does, before armour

---"damage", before hits are lost, and "damaged", after.
---@class DamageEvent
---@field target Mobile
---@field source Mobile?
---@field amount number writable in "damage": what is left after armour
---@field kind string "physical", "fire", "cold" or a pack's own
---@field weapon Weapon? of a blow or a shot; nil for spells, poison and area attacks

---@class KillShare
---@field player Mobile
---@field share number from 0 to 1

---"death": a mobile is about to die. If that is cancelled it lives, with 1 hit unless a handler gave it more.
---@class DeathEvent
---@field mobile Mobile
---@field killer Mobile? writable
---@field shares KillShare[] writable: who gets the experience
---@field exp number writable: how much there is to share
---@field loot string[] writable: the loot tables to roll
---@field keep_items boolean writable: true leaves the corpse without its belongings

---"died": it is done. A monster is deleted once the handlers have run.
---@class DiedEvent
---@field mobile Mobile
---@field killer Mobile?
---@field shares KillShare[]
---@field corpse Item?

---"resurrect": a ghost is about to live.
---@class ResurrectEvent
---@field player Mobile
---@field hits number writable

---"experience", before it is added, and "experience_gained", after.
---@class ExperienceEvent
---@field player Mobile
---@field amount number writable in "experience"
---@field victim Mobile?

---"regenerate": what a mobile is about to recover.
---@class RegenerateEvent
---@field mobile Mobile
---@field hits number writable
---@field mana number writable
---@field stamina number writable

---"crime": a player is about to become a criminal.
---@class CrimeEvent
---@field player Mobile
---@field kind string "assault", "murder", "theft", "aid" or a pack's own
---@field victim Mobile?

return {
  "harm", "aid", "swing", "damage", "damaged", "death", "died", "resurrect",
  "experience", "experience_gained", "regenerate", "crime",
}
