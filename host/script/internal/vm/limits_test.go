package vm

import (
	"errors"
	"runtime"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestNothingEscapesTheLimits(t *testing.T) {
	const (
		prelude = `local function spin() while true do end end local big = ("x"):rep(4000) `
		long    = "ran too long"
		large   = "string is too long"
		deep    = "stack overflow"
	)
	for code, want := range map[string]string{
		`return pcall(spin)`:            long,
		`while true do pcall(spin) end`: long,
		`xpcall(spin, spin)`:            long,
		`xpcall(error, spin)`:           long,
		`while true do coroutine.resume(coroutine.create(spin)) end`: long,
		`table.sort({1, 2}, spin)`:                                   long,
		`big:gsub(".", spin)`:                                        long,
		`return setmetatable({}, {__concat = spin}) .. ""`:           long,
		`local t = {} for i = 1e7, 1e9 do t[i] = 1 end`:              long,
		`local function f() return f() end f()`:                      long,
		`("a b "):rep(60):match("(.*) (.*) (.*) (.*)!")`:             long,
		`local s = "x" while true do s = s .. s end`:                 large,
		`big:rep(1e10)`:                                                     large,
		`table.concat({big, big, big})`:                                     large,
		`("%s%s%s"):format(big, big, big)`:                                  large,
		`big:gsub(".", big)`:                                                large,
		`local function f() f() end f()`:                                    deep,
		`local function f(...) f(1, ...) end f()`:                           deep,
		`local function f() assert(pcall(f)) end f()`:                       deep,
		`local function f() coroutine.wrap(f)() end f()`:                    deep,
		`return setmetatable({}, {__index = function(t) return t.x end}).x`: deep,
		`local t = {} for i = 1, 51 do t[i] = coroutine.wrap(spin) end`:     "too many coroutines",
	} {
		_, err := run(Options{Instructions: 100_000, MaxString: 10_000, MaxCoroutines: 50, MaxDepth: 20}, prelude+"local _ = 0;"+code)
		e, ok := errors.AsType[*Error](err)
		if !ok || !strings.Contains(e.Message, want) || e.File != "t.lua" || e.Line != 1 || len(e.Message) > 200 || len(e.Traceback) > 2000 {
			t.Errorf("%s\ngot  %.300v\nwant %s", code, err, want)
		}
	}
}

func TestDroppedAndFinishedCoroutinesDoNotCount(t *testing.T) {
	_, err := run(Options{MaxCoroutines: 50}, `
		local done = {}
		for i = 1, 200 do
		  coroutine.wrap(function() coroutine.yield() end)()
		  done[i] = coroutine.create(function() end)
		  coroutine.resume(done[i])
		end`)
	if err != nil {
		t.Error(err)
	}
}

func TestMemoryKeptAcrossCalls(t *testing.T) {
	for body, leaks := range map[string]bool{
		`cache[#cache + 1] = ("x"):rep(1000)`:                        true,
		`cache = {cache, ("x"):rep(1000)}`:                           true,
		`local k = n .. ("x"):rep(1000) cache[k] = 1 cache[k] = nil`: true,
		`cache[n % 100] = ("x"):rep(1000)`:                           false,
	} {
		runtime.GC()
		s := New(Options{MaxMemory: 4 << 20, Time: 1 << 60})
		chunk, _ := Compile("t.lua", []byte("local cache, n = {}, 0 return function() n = n + 1 "+body+" end"))
		results, err := s.CallSync(s.Load(chunk, nil))
		fn := results[0].(*lua.LFunction)
		s.Hold(fn)
		var others [][]byte // the rest of the process is not the scripts' fault
		for i := 0; i < 12_000 && err == nil; i++ {
			if _, err = s.CallSync(fn); i%1000 == 0 {
				others = append(others, make([]byte, 1<<20))
				runtime.GC()
			}
		}
		runtime.KeepAlive(others)
		if e, failed := errors.AsType[*Error](err); failed != leaks || s.OverMemory() != leaks || failed && !strings.Contains(e.Hint, "local 'cache' in t.lua") {
			t.Errorf("%s: %#v", body, err)
		}
	}
}
