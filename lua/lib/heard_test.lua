local function orc_near(who)
  local orc = mobile.spawn("orc", { x = who.x + 1, y = who.y, z = who.z, map = who.map })
  ai.set_temperament(orc, "still")
  return orc
end

test.case("a handler with only runs when a mobile of the event concerns it", function()
  local alice = test.player().mobile
  local wild, pet, marked, listed = orc_near(alice), orc_near(alice), orc_near(alice), orc_near(alice)
  ai.set_master(pet, alice)
  marked.vars.thorns = false
  state.get("test.listed")[listed.id] = true
  events.define("test.poke")
  test.equal(events.heard("test.poke", alice), false)
  local ran
  local tests = { players = { players = true }, var = { var = "thorns" }, state = { state = "test.listed" } }
  for name, only in pairs(tests) do
    events.on("test.poke", function() ran = (ran or "") .. name end, { only = only })
  end
  local wanted = { [alice] = "players", [pet] = "players", [marked] = "var", [listed] = "state", [wild] = false }
  for who, want in pairs(wanted) do
    ran = nil
    events.emit("test.poke", { by = wild, whom = who })
    test.equal({ ran or false, events.heard("test.poke", nil, who) }, { want, want ~= false })
  end
  events.on("test.poke", function(e) e.whom = marked end, 10)
  ran = nil
  events.emit("test.poke", { whom = wild })
  test.equal({ ran, events.heard("test.poke") }, { "var", true })
end)

test.case("only works for the host's events, and mistakes with it are named", function()
  local alice, bob, heard = test.player(), test.player(), {}
  bob.mobile.vars.loud = true
  events.on("speech", function(e) heard[#heard + 1] = e.text end, { only = { var = "loud" } })
  alice:say("one")
  bob:say("two")
  test.equal(heard, { "two" })
  test.contains(select(2, pcall(events.on, "swing", print, { only = {} })), "would never run")
  test.contains(select(2, pcall(events.on, "swing", print, { only = { vars = "x" } })), 'unknown key "vars"')
  test.contains(select(2, pcall(events.heard, "swung")), 'there is no event "swung"')
end)

test.case("no shipped handler hears a blow between wild monsters", function()
  local alice = test.player().mobile
  local a, b = orc_near(alice), orc_near(alice)
  for _, event in ipairs { "harm", "swing", "damage", "damaged" } do
    test.equal({ event, events.heard(event, a, b) }, { event, false })
  end
end)

test.case("in_play and player_behind can be read of a mobile that is gone", function()
  local alice = test.player().mobile
  local pet, kept = orc_near(alice), state.get("test.kept")
  test.equal({ pet.in_play, pet.player_behind == nil, pet.template_id }, { true, true, "orc" })
  ai.set_master(pet, alice)
  test.equal({ pet.player_behind, alice.player_behind }, { alice, alice })
  pet:stow()
  alice.dead = true
  test.equal({ pet.in_play, alice.in_play }, { false, false })
  kept.pet = pet
  pet:delete()
  test.equal({ pet.in_play, kept.pet.in_play, pet.player_behind, kept.pet.player_behind }, { false, false })
end)
