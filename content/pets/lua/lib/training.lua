-- A pet grows stronger by fighting. What it has learnt stays with it from one owner to the next.

local catalog = require("lib.skills.catalog")
local skills = require("lib.skills")

local BLOWS_PER_RANK = pack.setting("blows_per_rank")
local FIGHTING_SKILLS = { "wrestling", "tactics", "anatomy", "magic_resist" }
local POINTS_PER_RANK = 2
local HITS_PER_RANK = 0.03

local training = { RANKS = pack.setting("training_ranks") }

---How many ranks an animal has gained.
---@param pet Mobile
---@return integer
function training.rank(pet)
  return pet.vars.training and pet.vars.training.rank or 0
end

---Makes a pet one rank stronger: in hits, in attack and defense, and in the fighting skills that it has.
---@param pet Mobile
function training.improve(pet)
  pet.max_hits = pet.max_hits + math.ceil(pet.max_hits * HITS_PER_RANK)
  pet.attack, pet.defense = pet.attack + 1, pet.defense + 1
  for _, id in ipairs(FIGHTING_SKILLS) do
    local points = catalog.by_id[id] and skills.get(pet, id) or 0
    if points > 0 and points < skills.info(id).cap then
      skills.set(pet, id, points + POINTS_PER_RANK)
    end
  end
end

---Counts a blow that a pet has landed.
---@param pet Mobile
---@param owner Mobile
function training.count_blow(pet, owner)
  local rank = training.rank(pet)
  if rank >= training.RANKS then
    return
  end
  local blows = (pet.vars.training and pet.vars.training.blows or 0) + 1
  if blows >= BLOWS_PER_RANK * (rank + 1) then
    rank, blows = rank + 1, 0
    training.improve(pet)
    owner:tell(("Fighting has brought %s to rank %d of %d."):format(pet.name, rank, training.RANKS))
  end
  pet.vars.training = { rank = rank, blows = blows }
end

return training
