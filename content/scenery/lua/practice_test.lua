local skills = require("lib.skills")

local function beside(who, dx, dy)
  return { x = who.x + dx, y = who.y + dy, z = who.z, map = who.map }
end

local function wield(me, id)
  for _, layer in ipairs { "one_handed", "two_handed" } do
    if me:wearing(layer) then
      me:wearing(layer):delete()
    end
  end
  me:wear(id)
end

test.case("a dummy and a dip teach a beginner, and nobody else", function()
  local alice = test.player()
  local me = alice.mobile
  wield(me, "longsword")
  for id, skill in pairs { training_dummy = "swords", pickpocket_dip = "stealing" } do
    local thing = item.spawn(id, beside(me, 1, 0))
    skills.set(me, skill, 0)
    for _ = 1, 6 do
      alice:use(thing)
      test.advance(3.1)
    end
    assert(skills.get(me, skill) > 0, skill)
    test.equal(thing.graphic, thing.template.graphic)
    skills.set(me, skill, 25)
    test.contains(alice:use(thing), "nothing more to teach")
  end
  skills.set(me, "swords", 0)
  local dummy = item.spawn("training_dummy", beside(me, 0, 1))
  alice:use(dummy)
  test.equal(dummy.graphic, 0x1075)
  test.contains(alice:use(dummy), "still swaying")
  test.contains(alice:use(item.spawn("training_dummy", beside(me, 2, 0))), "next to it")
  wield(me, "bow")
  test.contains(alice:use(dummy), "archery butte")
end)

test.case("a butte is shot at from the front and gives arrows back, and darts need a knife", function()
  local alice = test.player()
  local me = alice.mobile
  local butte, board = item.spawn("archery_butte", beside(me, -5, 0)), item.spawn("dart_board", beside(me, -4, 1))
  test.contains(alice:use(butte), "need a bow")
  wield(me, "bow")
  test.contains(alice:use(board), "need a knife")
  test.contains(alice:use(item.spawn("archery_butte", beside(me, 3, 0))), "in front of it")
  skills.set(me, "archery", 30)
  me:give("arrow", 2)
  local arrows = me:count("arrow")
  test.contains(alice:use(butte), "scores")
  test.equal(me:count("arrow"), arrows - 1)
  test.advance(2)
  wield(me, "dagger")
  test.contains(alice:use(board), me.name)
  me:move_to(beside(butte, 1, 0))
  alice:use(butte)
  alice:use(butte)
  test.equal(me:count("arrow"), arrows)
end)

test.case("each trap springs at a player who walks onto it, and spares staff", function()
  local alice, gm = test.player(), test.player { role = "gm" }
  local me = alice.mobile
  local home = me.place
  me.max_hits = 500
  for id, harm in pairs {
    spike_trap = "hits", saw_trap = "hits", fire_column_trap = "hits", flame_spurt_trap = "hits",
    mushroom_trap = "hits",
    stone_face_trap = "hits", giant_spike_trap = "hits", gas_trap = "poison", stone_face_trap_no_damage = "none",
  } do
    local trap = item.spawn(id, beside(home, 3, 0))
    gm.mobile:move_to(home)
    gm:walk("east", 4)
    test.equal({ gm.mobile.hits, gm.mobile.poisoned }, { gm.mobile.max_hits, false }, id)
    me:move_to(home)
    me.hits = me.max_hits
    alice:forget()
    alice:walk("east", 3)
    test.equal(me.poisoned and "poison" or me.hits < me.max_hits and "hits" or "none", harm, id)
    assert(alice:saw("effect"), id)
    require("lib.poison").cure(me)
    trap:delete()
    test.equal(#item.near(beside(home, 2, 0), 0), 0, "its sensors go with it")
  end
end)

test.case("two players share a game, in the browser's panel and in a gump", function()
  local alice, bob = test.player(), test.player()
  local board = item.spawn("chessboard", beside(alice.mobile, 1, 0))
  local function on(square)
    for number, piece in ipairs(bob:panel("game_board").pieces) do
      if piece.square == square then
        return number, (piece.white and "white " or "black ") .. piece.kind
      end
    end
  end
  alice:use(board)
  bob:use(board)
  test.contains(alice.dialog.text, "Pick a piece.")
  local taken = on(2)
  alice:act("game_board", "pick", { piece = on(8) })
  test.contains(alice.dialog.text, "Where does the rook go?")
  alice:act("game_board", "put", { square = 65 })
  alice:act("game_board", "put", { square = 2 })
  test.equal({ select(2, on(2)), on(8), bob:panel("game_board").pieces[taken].square }, { "white rook", nil, 0 })
  bob:answer("New game")
  test.equal(select(2, on(2)), "black pawn")
  for id, count in pairs { checker_board = 24, backgammon = 30 } do
    bob:use(item.spawn(id, bob.mobile.place))
    test.equal(#bob:panel("game_board").pieces, count, id)
  end
  alice.mobile:move_to(beside(alice.mobile, 6, 0))
  test.contains(alice:act("game_board", "reset"), "cannot reach")
  test.equal(alice:panel("game_board"), nil)
end)
