local made = pack.vars().made
local pet, sword = made.pet, made.sword
assert(sword:param("damage") == "2d8" and sword.decays_at)
assert(pet:in_team("oak") and team.relation("oak", "ash") == "enemy" and pet:marked(made.zoe, "aggressor"))
assert(pet.concealed and pet.suffix == "[OAK]" and pet.pace == 150)
assert(ai.master(pet) == made.zoe and ai.order_of(pet).kind == "stay" and ai.flag(pet, "hungry"))
assert(made.stabled.stowed)
assert(region.get("made").barred[1] == "ash" and spawner.get("made"))
