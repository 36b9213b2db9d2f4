package vm

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest/tool"
)

var (
	firstSeed = flag.Uint64("lua.seed", 1, "the first seed of the programs to compare with lua5.1")
	programs  = flag.Int("lua.programs", 400, "how many programs to compare with lua5.1")
)

// prelude hides what is allowed to differ: addresses, error texts, -0 and the sign of NaN.
const prelude = `
local function show(...)
  local out = {}
  for i = 1, select("#", ...) do
    local v = select(i, ...)
    if v ~= v then v = "nan" elseif v == 0 then v = 0 end
    out[i] = (type(v) == "table" or type(v) == "function") and type(v) or tostring(v)
  end
  print(table.concat(out, " "))
end
local function quiet(ok, ...) if ok then return ok, ... end return false end
local function try(f, ...) show(quiet(pcall(f, ...))) end
local function id(...) return ... end
local function num(v) return type(v) == "number" and v or 3 end
local function text(v) return (type(v) == "string" or type(v) == "number") and v or "?" end
local t, kept = {1, 2, 3, x = 4}, {}
G = 5
`

func TestAgreesWithLua51(t *testing.T) {
	reference := tool.Find(t, "lua5.1")
	const separator = "-- end of program --\n"
	var sources []string
	var batch strings.Builder
	for i := range uint64(*programs) {
		source := generate(rand.New(rand.NewPCG(*firstSeed+i, 0)))
		sources = append(sources, source)
		fmt.Fprintf(&batch, "assert(loadstring([====[%s]====]))() io.write(%q)\n", prelude+source, separator)
	}
	var complaints strings.Builder
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, reference, "-")
	cmd.Stdin, cmd.Stderr = strings.NewReader(batch.String()), &complaints
	out, err := cmd.Output()
	wants := strings.Split(string(out), separator)
	if err != nil || len(wants) != len(sources)+1 {
		t.Fatalf("lua5.1: %v: %s\n%s", err, &complaints, sources[min(len(wants), len(sources))-1])
	}
	failures := 0
	for i, source := range sources {
		got, err := run(Options{}, prelude+source)
		if err == nil && got == wants[i] {
			continue
		}
		t.Errorf("-lua.seed=%d: %s, error %v\n%s", *firstSeed+uint64(i), firstDifference(got, wants[i]), err, source)
		if failures++; failures == 5 {
			return
		}
	}
}

func firstDifference(got, want string) string {
	gots, wants := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := range min(len(gots), len(wants)) {
		if gots[i] != wants[i] {
			return fmt.Sprintf("line %d of the output is %q, want %q", i+1, gots[i], wants[i])
		}
	}
	return "the output differs in length"
}
