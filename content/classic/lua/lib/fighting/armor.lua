-- What each piece of armour is worth, and what it stops of a blow that falls on its part of the body.

local formulas = require("lib.fighting.formulas")
local magic_items = require("lib.fighting.magic_items")
local quality = require("lib.fighting.quality")
local skills = require("lib.skills")

local WEAR_CHANCE = pack.setting("armor_wear_chance")
local PARRY_GLINT = 0x37B9

---@class Piece
---@field item Item
---@field rating number

local armor = {}

---The layers that a blow can fall on, and the share of blows that each takes.
armor.PARTS = {
  { layer = "inner_torso", share = 0.35 }, { layer = "leg_armor", share = 0.22 }, { layer = "helm", share = 0.15 },
  { layer = "arms", share = 0.14 }, { layer = "neck", share = 0.07 }, { layer = "gloves", share = 0.07 },
}

local SHARES = { two_handed = 1 }
for _, part in ipairs(armor.PARTS) do
  SHARES[part.layer] = part.share
end

data.declare_params("item", {
  armor_kind = "string: leather, studded, bone, ringmail, chain, plate or shield",
  dexterity_penalty = "integer: the stamina that its wearer cannot use for swinging",
})

---The rating of a shield or a piece as it is now, or nil if it is neither.
---The armor of anything else, such as a cloak, counts over the whole body.
---@param thing Item
---@return number?
function armor.rating(thing)
  local worth = thing:param("armor")
  local share = worth and SHARES[thing.template.layer]
  if not share or thing:param("damage") then
    return nil
  end
  local material, level = quality.material(thing), magic_items.level(thing, "protection_level")
  local whole = formulas.rating(worth / share, material and material.armor or 0, quality.grade(thing), level)
  return whole * quality.condition(thing)
end

---What a worn piece adds to the figure in the status window, or nil if armor.rating is.
---@param thing Item
---@param wearer Mobile
---@param rating number? its armor.rating, if that is at hand
---@return number?
function armor.worth(thing, wearer, rating)
  rating = rating or armor.rating(thing)
  local layer = rating and thing.template.layer
  return rating and (layer == "two_handed" and rating * skills.get(wearer, "parry") / 200 + 1 or rating * SHARES[layer])
end

---A number from a half of the rating to the whole.
---@param rating number
---@return number
local function some_of(rating)
  return rating * dice.between(50, 100) / 100
end

---Maces dent armour by what it stops, and other weapons scratch it.
---@param piece Piece
---@param stopped number
---@param weapon Weapon
local function batter(piece, stopped, weapon)
  if dice.chance(WEAR_CHANCE) then
    quality.wear(piece.item, weapon.skill == "macing" and math.floor(stopped / 2) or dice.between(0, 1))
  end
end

---Tries a parry, and returns what the shield stops: its rating of a shot, and half that of a blow.
---@param who Mobile
---@param defender Fighter its numbers
---@param weapon Weapon
---@return number
function armor.parry(who, defender, weapon)
  local shield = defender.shield
  if not shield or who.frozen or not skills.attempt(who, "parry", defender.parry_chance) then
    return 0
  end
  local stopped = weapon.skill == "archery" and shield.rating or shield.rating / 2
  effect.at(who, PARRY_GLINT)
  batter(shield, stopped, weapon)
  return stopped
end

---Picks the part of the body that is struck, and returns what the piece there and the defender's own hide stop.
---@param defender Fighter
---@param weapon Weapon? which wears the piece
---@return number
function armor.absorb(defender, weapon)
  if defender.hide == 0 and not defender.armored then
    return 0
  end
  local parts, roll, index = armor.PARTS, dice.between(0, 99) / 100, 1
  while index < #parts and roll >= parts[index].share do
    roll, index = roll - parts[index].share, index + 1
  end
  local piece = defender.pieces[index]
  local stopped = piece and some_of(piece.rating) or 0
  if piece and weapon then
    batter(piece, stopped, weapon)
  end
  return stopped + (defender.hide > 0 and some_of(defender.hide * parts[index].share) or 0)
end

return armor
