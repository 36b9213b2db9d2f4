package script_test

import "testing"

const twoOrcs = `local a, b = mobile.spawn("orc", {x=1, y=1}).vars, mobile.spawn("orc", {x=2, y=2}).vars; `

func TestAWriteToAStoredTableReachesItsCopy(t *testing.T) {
	s := start(t, files{"lua/x.lua": `events.define("e"); events.on("e", function(e) e.n = e.n + 1 end)`})
	for code, want := range map[string]string{
		`local q = a.q or {n=0}; a.q = q; q.n = q.n + 1; q.m = 2; return a.q.n, a.q.m, q.n`:                                                               "1 2 1",
		`local t = {in1={}}; state.get("s").t = t; t.in1.x = {}; t.in1.x.y = 1; return state.get("s").t.in1.x.y`:                                          "1",
		`local t = {3}; a.t = t; table.insert(t, 1); rawset(t, 3, 2); table.sort(t); return #t, unpack(a.t)`:                                              "3 1 2 3",
		`local t = {{1}, {2}}; a.t = t; table.remove(t, 1); t[1][2] = 5; return #a.t, table.concat(a.t[1], "+")`:                                          "1 2+5",
		`local t = {x=1, y=2}; a.t = t; for k in pairs(t) do t[k] = nil end; return next(a.t), (next(t))`:                                                 "nil nil",
		`local t = {}; for i = 1, 9 do t.n = i; a.t = t end; t.n = 10; return a.t.n`:                                                                      "10",
		`local base = {n=0}; a.q = base; a.q.n = 5; b.q = base; return a.q.n, b.q.n, base.n`:                                                              "5 0 0",
		`local at = {x=7, y=8}; a.at = at; return item.spawn("gold", at).y`:                                                                               "8",
		`local e = {n=1}; a.e = e; events.emit("e", e); events.emit("e", a.e); return a.e.n`:                                                              "3",
		`local K = {}; K.__index = K; function K:up() self.n = 1 end; local o = setmetatable({}, K); a.o = o; o:up(); return a.o.n, getmetatable(o) == K`: "1 true",
	} {
		s.expect(twoOrcs+code, want)
	}
}

func TestAWriteThatWouldBeLostIsRefused(t *testing.T) {
	s := start(t, nil)
	for code, want := range map[string]string{
		"a.f = {print}":                                      "must be plain data",
		"local t = {}; t.t = t; a.t = t":                     "nested more than",
		"local t = {}; a.t = t; t.f = print":                 "must be plain data",
		"local t = {}; a.t = t; t.t = t; t.t.x = 1":          "several places",
		"local t = {{}}; a.t = t; b.t = t; t[1].x = 1":       "several places",
		"local t = {}; for i = 1, 9 do a[i] = t end t.x = 1": "several places",
		"local t = {}; a.t = t; a.t = nil; t.x = 1":          "replaced or removed",
		"local t = {}; a.t = t; a.t.n = 5; t.n = 1":          "has been changed",
	} {
		if _, err := s.rt.Eval("x", twoOrcs+"\n"+code); err == nil {
			t.Errorf("%s: no error", code)
		} else {
			mentions(t, err.Error(), "x:2:", want)
		}
	}
}

func TestAFailedWriteToAStoredTableIsUndone(t *testing.T) {
	s := start(t, files{"lua/lib/t.lua": `local t = {n=1}; state.get("s").t = t; return t`, "lua/x.lua": `require("lib.t")`})
	if _, err := s.rt.Eval("x", `local t = require("lib.t"); t.n = 2; state.get("s").other = t; error("oops")`); err == nil {
		t.Fatal("no error")
	}
	s.expect(`local t = require("lib.t"); t.n = t.n + 10; return state.get("s").t.n`, "11")
}
