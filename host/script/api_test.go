package script_test

import "testing"

const prelude = `local orc = mobile.spawn("orc", {x=5, y=6}); local v = orc.vars; `

func TestAPI(t *testing.T) {
	for code, want := range map[string]string{
		`return orc.name, orc.X, orc.y, orc.z, orc.MaxHits`:                                                                                                                 "an orc 5 6 0 60",
		`return mobile.get(orc.id) == orc, ({[orc] = 1})[mobile.near(orc, 0)[1]]`:                                                                                           "true 1",
		`return item.get(orc.id), item.get(-1), mobile.get(2^32 + orc.id)`:                                                                                                  "nil nil nil",
		`orc:give("gold", 5); return orc:take("gold", 6), orc:take("gold", 2), orc:count("gold")`:                                                                           "false true 3",
		`return item.spawn("gold", orc.backpack, 7).holder == orc, item.spawn("gold", orc).on_ground`:                                                                       "true true",
		`local g = orc:give("gold", 2); return item.consume(g, 3), item.consume(g, 2), g.deleted`:                                                                           "false true true",
		`local t = item.template("gold"); return t.params.worth, t.Stackable, t.layer, item.template("x")`:                                                                  "1 true none nil",
		`orc.hits = 50; return orc:heal(99), orc.hits`:                                                                                                                      "10 60",
		`orc.name = "Grub"; orc.facing = "west"; return tostring(orc), orc.facing`:                                                                                          "Grub (0x00100000) west",
		`return orc:distance{x=8, y=7}, orc:sees{x=8, y=7}, terrain.standing{x=99, y=1}`:                                                                                    "3 true nil",
		`return orc:target(), orc:wearing("helm"), orc.session`:                                                                                                             "nil nil nil",
		`return dice.roll(4), dice.roll("3d1+2"), dice.between(7, 7), dice.chance(1), dice.pick{"a"}`:                                                                       "4 5 7 true a",
		`v.a = {b = {1, 2}}; v.a.b[3] = 3; return table.concat(orc.vars.a.b), #v.a.b, type(v.a), v.a == v.a`:                                                                "123 3 table true",
		`v.l = {3, 1}; table.insert(v.l, 2); table.sort(v.l); table.remove(v.l, 1); return unpack(v.l)`:                                                                     "2 3",
		`v.b = 2; v.a = 1; v.c = 3; local s = ""; for k, n in pairs(v) do s = s .. k .. n; v[k] = nil end; return s, next(v)`:                                               "a1b2c3 nil",
		`local t = state.get("t"); t[orc] = orc; local was = t[orc] == orc; orc:delete(); local k, h = next(t); t[k] = nil; return was, h.deleted, h.id == orc.id, next(t)`: "true true true nil",
		`pack.vars().n = 1; return pack.vars().n`:                                                                                                                           "1",
	} {
		start(t, nil).expect(prelude+code, want)
	}
}

func TestMistakesAreExplained(t *testing.T) {
	for code, want := range map[string]string{
		`itme.get(1)`:                                       `Did you mean "item"?`,
		`item.spwan("gold", orc)`:                           `Did you mean "spawn"?`,
		`return orc.nmae`:                                   `Did you mean "name"?`,
		`orc.x = 1`:                                         "Mobile.x is read-only",
		`orc.hue = 70000`:                                   "from 0 to 65535",
		`orc.tell("hello")`:                                 "Call it with a colon",
		`orc:give("glod")`:                                  `Did you mean "gold"?`,
		`orc:count("glod")`:                                 `Did you mean "gold"?`,
		`orc:take("gold", -1)`:                              "1 or more",
		`orc:delete(); return orc.x`:                        "has been deleted",
		`orc:wearing("hat")`:                                "not one of the layers",
		`item.spawn("gold", {x=1})`:                         `needs the key "y"`,
		`item.spawn("gold", {x=1, y=99})`:                   "is outside",
		`item.spawn("gold")`:                                "a handle or a table",
		`item.template("gold").weight = 0`:                  "read-only copy",
		`v.f = {print}`:                                     "must be plain data",
		`local t = {}; t.t = t; v.t = t`:                    "hold itself",
		`v.t = {}; local t = v.t; v.t = {}; t.x = 1`:        "would be lost",
		`events.on("logni", print)`:                         `Did you mean "login"?`,
		`wait(-1)`:                                          "number of seconds",
		`timer.every(0, print)`:                             "more than 0",
		`dice.roll("many")`:                                 "dice.roll",
		`io.open("x")`:                                      `"io" is not defined`,
		`dofile("x")`:                                       `"dofile" is not defined`,
		`command.register{name="x"}`:                        `needs the key "run"`,
		`command.register{name=".x", run=print}`:            "starts with a letter",
		`command.register{name="x", run=print, hlep=""}`:    `Did you mean "help"?`,
		`command.register{name="x", run=print, role="god"}`: "player, counselor, builder, gm, admin",
		`command.register{name="x", run=print, args={{name="n", type="intger"}}}`:         `Did you mean "integer"?`,
		`command.register{name="x", run=print, args={{name="a", default=1}, {name="b"}}}`: "after an optional one",
	} {
		_, err := start(t, nil).rt.Eval("eval", prelude+"\n"+code)
		if err == nil {
			t.Errorf("%s: no error", code)
			continue
		}
		mentions(t, err.Error(), "eval:2: ", want)
	}
}

func TestRepeatsAreFoldedAndRunawaysSwitchedOff(t *testing.T) {
	s := start(t, files{"lua/x.lua": `timer.every(0.1, function() error("again") end)`})
	s.tick(99)
	if len(s.failures) != 2 || s.failures[1].Count != 10 {
		t.Error(s.failures)
	}
	s = start(t, files{"lua/x.lua": `timer.every(0.1, function() print("run"); while true do pcall(string.rep, "x", 1e6) end end)`})
	s.tick(5)
	s.expectPrinted("run", "run", "run")
	mentions(t, s.failures[len(s.failures)-1].Message, "switched off")
}
