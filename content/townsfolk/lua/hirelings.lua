-- Follows a master as a pet does, and shoots. Without one it starts no fight.
ai.temperament {
  name = "hired_archer",
  extends = "pet",
  attacks = { melee = false, shot = { range = 7, cooldown = 2.5, ranged = true } },
}
