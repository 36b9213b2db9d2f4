local when = ai.when

local give_up = when("engaged", when("target_lost", "give_up"), when("strayed", "give_up"))
local fight = when("engaged", when("can_attack", "attack"), when("target_within 1", "confront"), "chase")
local go_home = when("returning", "go_home")
local wander = when("restless", "patrol")

-- Hunts any player, pet or foe that it sees. A template with no "ai" gets this one.
ai.temperament {
  name = "aggressive",
  sight = 8,
  roam = 5,
  leash = 20,
  wander = 8,
  stride = 0.4,
  attacks = { melee = { range = 1, cooldown = 2 } },
  tree = { give_up, fight, go_home, when("sees_prey", "engage"), wander },
}

-- Never looks for a fight, but finishes one.
ai.temperament {
  name = "passive",
  doors = false,
  tree = { give_up, fight, go_home, wander },
}

-- Stands where it is put, and costs the loop nothing.
ai.temperament {
  name = "still",
  tree = { "idle" },
}

ai.temperament {
  name = "boss",
  extends = "aggressive",
  sight = 10,
  phases = { { name = "steady" }, { name = "enraged", below = 50 } },
  attacks = {
    melee = false,
    cleave = { phase = "steady", range = 1, cooldown = 2, radius = 1, damage = 1.5 },
    nova = { phase = "enraged", range = 4, cooldown = 3, radius = 4, damage = 1.25 },
  },
}

local lose_heart = when("health_below 35", give_up, when("engaged", "flee"), go_home, wander, "idle")

-- Picks fights, and runs from those that go badly.
ai.temperament {
  name = "coward",
  extends = "aggressive",
  tree = { lose_heart, "inherit" },
}

-- Picks no fight, and runs from one that goes badly.
ai.temperament {
  name = "timid",
  extends = "passive",
  tree = { lose_heart, "inherit" },
}

-- Shoots, and backs away between shots.
ai.temperament {
  name = "ranged",
  extends = "aggressive",
  sight = 10,
  stride = 0.6,
  attacks = { melee = false, shot = { range = 7, cooldown = 2.5, ranged = true } },
  tree = {
    give_up,
    when("engaged", when("can_attack", "attack"), when("target_within 2", "flee"), when("target_within 7", "confront")),
    "inherit",
  },
}

-- Keeps a post, and leaves the innocent alone.
ai.temperament {
  name = "guard",
  sight = 12,
  roam = 2,
  wander = 20,
  stride = 0.2,
  tree = { give_up, fight, go_home, when("sees_outlaw", "arrest"), wander },
}

-- Short of sight, but joins the fight of any other nearby.
ai.temperament {
  name = "pack_hunter",
  extends = "aggressive",
  sight = 6,
  stride = 0.3,
  doors = false,
  tree = { when("not returning and ally_fighting 10", "assist"), "inherit" },
}

-- Follows and defends whoever ai.set_master names. Without one it is passive.
ai.temperament {
  name = "pet",
  extends = "passive",
  stride = 0.2,
  doors = true,
  tree = {
    when("has_master and not engaged", when("master_fighting", "defend"), when("master_beyond 2", "follow"), "idle"),
    "inherit",
  },
}
