package script_test

import (
	"strings"
	"testing"
)

func TestLibrariesWrittenForOrdinaryLua(t *testing.T) {
	s := start(t, files{
		"lua/lib/kit/init.lua": `return { name = ..., part = require(... .. ".part") }`,
		"lua/lib/kit/part.lua": `return ...`,
		"lua/lib/portable.lua": `
			local out, separator = io.stdout, _G.package.config:sub(1, 1)
			assert(require("debug").traceback and require("string") == string and rawget(_G, "unpack") == unpack)
			assert(getmetatable(out) and not io.open and not pcall(require, "lfs"))
			assert(not debug and type(io) == "nil" and package == nil and (_G.io and _G.io.open("x")) == nil)
			return { say = function(text) out:write(text, separator, "\n") end, slip = function() return prnt end }`,
	})
	s.expect(`local kit = require("lib.kit") return kit.name, kit.part`, "lib.kit lib.kit.part")
	s.expect(`return debug, loadstring or load, rawlen, _ENV, io, _G.jit, _G.love, _G["ngx"]`, "nil nil nil nil nil nil nil nil")
	s.expect(`require("portable").say("a")`, "")
	s.expectPrinted("a/")
	for code, want := range map[string]string{
		`require("portable").slip()`: `"prnt" is not defined`,
		`return debgu and 1`:         `"debgu" is not defined`,
		`loadstring("x")`:            `"loadstring" is not defined`,
		`return debug.getinfo`:       `"debug" is not defined`,
	} {
		if _, err := s.rt.Eval("eval", code); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", code, err, want)
		}
	}
}

func TestStoredTablesActAsPlainOnes(t *testing.T) {
	s := start(t, files{})
	const orc = `local v = item.spawn("gold", {x = 5, y = 5}).vars `
	s.expect(orc+`v.log = {kills = {1}} local seen = {[v.log.kills] = 1} return seen[v.log.kills], seen[v.log], rawequal(v.log, v.log)`, "1 nil true")
	s.expect(orc+`local t = {} v.t = t return getmetatable(v.t), getmetatable(t)`, "nil nil")
	s.expect(orc+`v.t = {1, 2, a = 3} local n = 0 for _ in pairs(v.t) do for _ in pairs(v.t) do n = n + 1 end end return n`, "9")
	s.expect(orc+`v.t = {1, 2, a = 3, b = 4} local sum = 0
		for k, n in pairs(v.t) do v.t[k] = nil sum = sum + n next(v.t) end return sum, next(v.t)`, "10 nil")
}

func TestPrintAndLogShowContents(t *testing.T) {
	s := start(t, files{})
	s.expect(`
		local gold = item.spawn("gold", {x = 5, y = 5})
		gold.vars.log = {kills = {1, 2}}
		local ring, shared, kept = {}, {}, {n = 1}
		ring.self, gold.vars.kept = ring, kept
		local point = setmetatable({x = 1}, {__tostring = function() return "a point" end})
		print("text", {1, "a\nb", [5] = true, ["two words"] = 0.5})
		print(ring, {shared, shared}, point, {point}, {{{{{{1}}}}}})
		print(gold.vars, kept)
		log.info("got", {[gold] = gold.vars.log})`, "")
	s.expectPrinted(
		`text	{1, "a\nb", [5] = true, ["two words"] = 0.5}`,
		"{self = <cycle>}\t{{}, {}}\ta point\t{a point}\t{{{{{{...}}}}}}",
		"{kept = {n = 1}, log = {kills = {1, 2}}}\t{n = 1}")
	mentions(t, s.log.String(), "got {[gold (", ")] = {kills = {1, 2}}}")

	s.expect(`local t = {("x"):rep(1e6)} for _ = 1, 20 do local u = {} for i = 1, 1000 do u[i] = t end t = u end print(t, {("x"):rep(1e6)})`, "")
	if size := len(s.printed[0]); size > 6000 {
		t.Errorf("a huge table was printed in %d bytes", size)
	}
}
