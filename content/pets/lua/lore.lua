-- Animal lore, which shows what an animal is like and how it feels.

local combat = require("lib.combat")
local cooldown = require("lib.cooldown")
local followers = require("pets:lib.followers")
local loyalty = require("pets:lib.loyalty")
local pets = require("pets:lib.pets")
local skills = require("lib.skills")
local taming = require("pets:lib.taming")
local training = require("pets:lib.training")

local RANGE, SECONDS = 8, 1

---@param animal Mobile
---@return string[]
local function describe(animal)
  local rows = {
    ("Hits: %d of %d"):format(animal.hits, animal.max_hits),
    ("Strength %d, dexterity %d, intelligence %d"):format(animal.strength, animal.dexterity, animal.intelligence),
    ("Attack %d, defense %d, armour %d"):format(animal.attack, animal.defense, combat.armor(animal)),
    "Eats: " .. table.concat(animal:param("eats") or { "any food" }, ", "),
    ("Follower slots: %d"):format(followers.slots(animal)),
  }
  if pets.is_pet(animal) then
    local record = animal.vars.pet
    rows[#rows + 1] = ("Loyalty: %s (%d of %d)"):format(loyalty.mood(animal), record.loyalty, pets.LOYAL)
    rows[#rows + 1] = ("Training: rank %d of %d"):format(training.rank(animal), training.RANKS)
    rows[#rows + 1] = "Bond: " .. (record.bonded and "complete" or record.first_meal and "growing" or "none")
  elseif animal:param("taming") then
    rows[#rows + 1] = ("Taming needed: %.1f"):format(math.max(0, taming.difficulty(animal)))
  else
    rows[#rows + 1] = "It cannot be tamed."
  end
  return rows
end

skills.on_use("animal_lore", function(player)
  local picked = player:target { prompt = "Study which animal?" }
  local animal = picked and picked.mobile
  if not picked then
    return
  elseif not animal or not pets.is_animal(animal) then
    player:tell("That is not an animal.")
  elseif not player:reaches(animal, RANGE) then
    player:tell("You are too far from the animal.")
  elseif not cooldown.take(player, "pets.lore", SECONDS) then
    player:tell("You must wait a moment.")
  elseif skills.check(player, "animal_lore", 0, 100) or ai.master(animal) == player then -- anyone knows their own
    player:ask { id = "pets.lore", title = animal.name, rows = describe(animal) }
  else
    player:tell("You cannot make the animal out.")
  end
end)
