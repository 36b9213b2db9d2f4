local formulas = require("lib.fighting.formulas")
local reputation = require("lib.society.reputation")
local skills = require("lib.skills")

local function near(got, want, label)
  test.between(got, want - 0.001, want + 0.001, label)
end

test.case("the formulas give the era's worked cases", function()
  for i, case in ipairs {
    { "hit_chance", { 100, 100 }, 0.5 }, { "hit_chance", { 100, 50 }, 0.75 }, { "hit_chance", { 0, 100 }, 1 / 6 },
    { "hit_chance", { 100, 0 }, 1 },
    { "damage_scale", { 50, 0, 0, 0, 0 }, 1 }, { "damage_scale", { 0, 0, 0, 0, 0 }, 0.5 },
    { "damage_scale", { 100, 100, 99, 0, 0 }, 2.097 }, { "damage_scale", { 100, 100, 100, 0, 0 }, 2.25 },
    { "damage_scale", { 100, 100, 100, 100, 1 }, 3 }, { "damage_scale", { 50, 0, 0, 0, -1 }, 0.8 },
    { "magic_damage", { 0 }, 0 }, { "magic_damage", { 1 }, 1 }, { "magic_damage", { 5 }, 9 },
    { "swing_seconds", { 75 / 25, 100 }, 3 }, { "swing_seconds", { 75 / 25, 25 }, 4.8 },
    { "swing_seconds", { 75 / 58, 50 }, 15000 / (150 * 58) },
    { "rating", { 40, 16, 1, 0 }, 64 }, { "rating", { 13, 0, 0, 5 }, 48 }, { "rating", { 7, 0, -1, 0 }, 0 },
    { "parry_chance", { 100, 7 }, 0.86 }, { "parry_chance", { 100, 23 }, 0.54 }, { "parry_chance", { 0, 7 }, 0.01 },
    { "fatigue", { 20, 50, 100 }, 35 }, { "fatigue", { 4, 100, 100 }, 0 },
  } do
    near(formulas[case[1]](unpack(case[2])), case[3], ("%d: %s"):format(i, case[1]))
  end
  for _, case in ipairs { { 0, 15, 15 }, { 1000, 15, 5 }, { 1500, 15, 0 }, { 9000, 15, 0 }, { 2000, -5, -25 },
    { -2000, -5, 0 }, { -2000, 5, 25 }, { 2000, 0, 0 } } do
    test.equal(reputation.change(case[1], case[2]), case[3])
  end
end)

test.case("a gain is a tenth, likelier for a hard task and a low total, and stops at the caps", function()
  local me = test.player().mobile
  test.equal(#skills.names(), 49)
  test.equal({ skills.total(me), me.max_hits, me.max_stamina, me.max_mana }, { 120, 50, 30, 20 })
  test.equal(skills.gain(me, "hiding"), 1)
  skills.set(me, "hiding", 20) -- which makes a total of 140
  near(skills.gain(me, "hiding", 0.2, true), 0.6)
  near(skills.gain(me, "hiding", 0.2, false), 0.48)
  test.equal(select(2, skills.gain(me, "hiding")), 0.1)
  for _, id in ipairs { "magery", "mining", "parry", "cooking", "fishing" } do
    skills.set(me, id, 100)
  end
  skills.set(me, "hiding", 79)
  near(skills.gain(me, "hiding", 1, true), (0.21 + 1 / 700) / 4)
  for _ = 1, 300 do
    skills.attempt(me, "hiding", 0.5)
  end
  test.equal({ skills.total(me), skills.get(me, "hiding") }, { 700, 80 })
end)

test.case("a skill raises its two stats, up to their cap", function()
  local me = test.player().mobile
  for _ = 1, 100 do
    skills.practice(me, "hiding")
  end
  test.equal({ me.strength, me.dexterity + me.intelligence }, { 50, 70 })
  assert(me.dexterity > me.intelligence and me.intelligence > 20)
end, { settings = { ["stats.gain_chance"] = 1, ["stats.total_cap"] = 120 } })
