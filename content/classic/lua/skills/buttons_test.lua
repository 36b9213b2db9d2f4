local skills = require("lib.skills")

test.case("each skill that has a button in an Ultima Online client has a use, here and in the browser", function()
  local alice, usable = test.player(), {}
  for _, row in ipairs(alice:panel("skills").skills) do
    usable[row.id] = row.usable
  end
  for _, number in ipairs { 1, 2, 3, 4, 6, 9, 12, 14, 15, 16, 19, 21, 22, 23, 30, 32, 33, 35, 36, 38, 46, 47, 48 } do
    local skill = require("lib.skills.catalog").by_number[number]
    assert(not skill or usable[skill.id], number)
  end
  for id in pairs(usable) do
    test.advance(0.1)
    local lines = usable[id] and alice:command("useskill " .. id)
    assert(not lines or lines[1] or alice.dialog or alice.targeting, id)
    if alice.targeting then
      alice:target()
    end
  end
end, { settings = { ["classic.skill_delay"] = 0 } })

test.case("a beginner's try raises each skill", function()
  local alice, bob = test.player { at = region.location("arena").place }, test.player()
  local me = alice.mobile
  local person, hind, boar = mobile.spawn("townsperson", me.place), mobile.spawn("hind", me.place),
    mobile.spawn("boar", me.place)
  local box = me:give("chest")
  box:set_param("trap", "dart")
  bob.mobile:move_to(me.place)
  bob.mobile.hits = 1
  for _, id in ipairs { "lute", "kindling", "shepherds_crook", "bandage" } do
    me:give(id)
  end
  for id, points in pairs { musicianship = 100, lockpicking = 50 } do
    skills.set(me, id, points)
  end
  for _, layer in ipairs { "one_handed", "two_handed" } do
    if me:wearing(layer) then me:wearing(layer):delete() end
  end
  hind.max_hits, hind.max_stamina, hind.max_mana, boar.max_hits, boar.max_stamina, boar.max_mana = 9, 9, 9, 9, 9, 9
  person:give("gold", 50)
  local function try(id, ...)
    skills.set(me, id, 5)
    alice:command("useskill " .. id)
    test.advance(0.1)
    for _, what in ipairs { ... } do
      if type(what) == "string" then alice:choose(what) else alice:target(what) end
    end
    test.advance(id == "healing" and 5 or 0)
    assert(skills.get(me, id) > 5, id)
  end
  try("hiding")
  try("detect_hidden", me)
  try("snooping", person)
  try("begging", person)
  try("stealing", person)
  try("tracking", "Monsters")
  try("taste_id", me:give("apple"))
  try("forensics", person)
  try("poisoning", me:give("lesser_poison_potion"), me:give("kryss"))
  try("camping")
  try("herding", hind, me)
  try("healing", bob.mobile)
  try("peacemaking", hind)
  try("discordance", hind)
  try("provocation", hind, boar)
  skills.set(me, "detect_hidden", 50)
  try("remove_trap", box)
  skills.set(me, "hiding", 100)
  ai.calm(hind)
  me:move_to(terrain.start())
  alice:command("useskill hiding")
  try("stealth")
end, { settings = { ["classic.skill_delay"] = 0 } })
