package vm

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"
	"time"
)

// run returns what code prints. Only instructions limit it, so a busy machine changes nothing.
func run(opts Options, code string) (string, error) {
	var out strings.Builder
	opts.Print, opts.Time = func(line string) { out.WriteString(line + "\n") }, time.Hour
	s := New(opts)
	chunk, err := Compile("t.lua", []byte(code))
	if err == nil {
		_, err = s.CallSync(s.Load(chunk, nil))
	}
	return out.String(), err
}

func TestKnownTraps(t *testing.T) {
	text, err := os.ReadFile("testdata/cases.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(text) {
		var c struct{ Script, Prints string }
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		if got, err := run(Options{}, c.Script); err != nil || got != c.Prints {
			t.Errorf("%s\ngot  %q, %v\nwant %q", c.Script, got, err, c.Prints)
		}
	}
}

func TestErrorsNameTheVariable(t *testing.T) {
	for code, want := range map[string]string{
		`local a; return a.b`:                     "attempt to index local 'a' (a nil value)",
		`local a = {}; a.b.c = 1`:                 "attempt to index field 'b' (a nil value)",
		`local a; (function() a:m() end)()`:       "attempt to index upvalue 'a' (a nil value)",
		`local function f() end; return f().x`:    "attempt to index the result of 'f' (a nil value)",
		`nothing(1, 2)`:                           "attempt to call global 'nothing' (a nil value)",
		`local a = {}; return a:m()`:              "attempt to call method 'm' (a nil value)",
		`local a = {}; return 1 + a.hits`:         "attempt to perform arithmetic on field 'hits' (a nil value)",
		`local a = true; return -a`:               "attempt to perform arithmetic on local 'a' (a boolean value)",
		`return "ten" * 2`:                        `attempt to perform arithmetic on the string "ten"`,
		`local a; return #a`:                      "attempt to get length of local 'a' (a nil value)",
		`local a = {}; return "x" .. a.name .. 1`: "attempt to concatenate field 'name' (a nil value)",
		`local a; return a < 1`:                   "attempt to compare local 'a' (a nil value) with a number value",
		`local n; for i = 1, n do end`:            "'for' limit must be a number",
		`for k in {} do end`:                      "attempt to call a table value",
		`error({message = "no gold"})`:            "no gold",
		`error()`:                                 "error raised with a nil value",
		`break`:                                   "no loop to break",
	} {
		if _, err := run(Options{}, "\n"+code); err == nil || err.Error() != "t.lua:2: "+want {
			t.Errorf("%s\ngot  %v\nwant %s", code, err, want)
		}
	}
}

func TestAMisspeltFunctionGetsASuggestion(t *testing.T) {
	for code, want := range map[string]string{
		`string.fromat("%d", 1 < 2 and math.floor(1))`:                        `Did you mean "format"?`,
		`return ("x"):uper()`:                                                 `Did you mean "upper"?`,
		`local m = math; m.flor(1)`:                                           `Did you mean "floor"?`,
		`local t = table; (function() t.isnert({}, 1) end)()`:                 `Did you mean "insert"?`,
		`local lib = {text = {wrap = print}}; lib.text.warp()`:                `Did you mean "wrap"?`,
		`setmetatable({}, {__index = {greet = print}}):gret()`:                `Did you mean "greet"?`,
		`local t = {}; setmetatable(t, {__index = {}}); t.count = 1 t.cont()`: "",
		`os.exit()`:                    "",
		`local f = string.fromat; f()`: "",
		`pcall(function() math.flor() end) error("other")`: "",
	} {
		_, err := run(Options{}, code)
		if e, ok := errors.AsType[*Error](err); !ok || e.Hint != want {
			t.Errorf("%s\ngot  %#v\nwant %s", code, err, want)
		}
	}
}

func TestTraceback(t *testing.T) {
	_, err := run(Options{}, "local function inner()\nerror('x')\nend\ncoroutine.wrap(function()\ninner()\nend)()")
	const want = "t.lua:2: in function 'inner'\nt.lua:5: in the function at line 4\nt.lua:4: in the top level"
	if e, ok := errors.AsType[*Error](err); !ok || e.Traceback != want {
		t.Errorf("%#v", err)
	}
}
