package script

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"time"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/diag"
	"moongate/host/script/internal/stdlib"
	"moongate/host/script/internal/vm"
	"moongate/host/world"
)

// Options configures a Runtime.
type Options struct {
	World *world.World
	// Modules are the generated Register functions of the packages to bind.
	Modules []func(*Registry)
	// Services fill the exported fields of modules, by type: the first that
	// fits is taken. The World and the Runtime are always among them.
	Services []any
	// Report gets what goes wrong after a load. It is called outside any
	// transaction, so what it sends to players is not undone.
	Report func(Failure)
	// ReportRepeats turns off the folding of failures that repeat.
	ReportRepeats bool
	// TimeLimit is how long a call may run, less stalls of the process; 0 is 250 ms.
	TimeLimit time.Duration
	// Print gets the lines of Lua's print. They are dropped if it is nil.
	Print func(line string)
	// Random feeds math.random, and Now feeds os.time. Both may be nil.
	Random rand.Source
	Now    func() time.Time
	// Audit runs the checks of data.audit, which are too slow for every load.
	Audit bool
	// Debugger is nil unless the scripts may be debugged.
	Debugger *Debugger
}

// Failure is an error in a running script.
type Failure struct {
	diag.Problem
	Traceback  string // one "file:line: in ..." a line, innermost first
	OverBudget bool   // the call ran out of instructions or time
	// Count is how often this has happened since the last load. Repeats are
	// folded: only the 1st, 10th, 100th and so on are reported.
	Count int
	// Reported is set if this occurrence was not folded away.
	Reported bool
	Advice   bool // nothing went wrong, so it fails no test
}

// Runtime runs the scripts of one world.
type Runtime struct {
	opts       Options
	world      *world.World
	registry   *Registry
	handles    handles
	layouts    map[reflect.Type]*layout
	tableMeta  *lua.LTable // of vars and records
	storedMeta *lua.LTable // the metamethods that all stored tables share
	small      [256]Value  // whole numbers, boxed once so that returning one allocates nothing

	tables    map[string]*world.Table // see StateTable
	packTimes map[string]*time.Duration

	memoryReset *world.Timer // frees the memory of a state that keeps too much

	firing        *world.TimerFamily // of the timer whose call is running, or nil
	familyStopped bool               // since the last sweep
	sweep         *world.Timer

	traveller *world.Mobile // the character that is being migrated alone, or nil

	live    *state   // nil before the first load
	retired []*state // oldest first

	frames   []*Call // reused, one for each depth of nested calls
	depth    int
	runaway  error           // set while a chain of calls that went too deep unwinds
	failures []Failure       // waiting for the outermost transaction to end
	held     []func()        // likewise, and whether it commits or not
	recent   []RecentFailure // oldest first
	epoch    time.Time       // calls are timed from it, which reads only the monotonic clock
}

// New binds the modules to a world. No script runs until Load. It fails if a
// module needs a service that is missing, or two claim one name.
func New(opts Options) (*Runtime, error) {
	rt := &Runtime{opts: opts, world: opts.World, epoch: time.Now(), tables: map[string]*world.Table{}, layouts: map[reflect.Type]*layout{}}
	for n := range rt.small {
		rt.small[n] = lua.LNumber(n)
	}
	rt.registry = newRegistry(rt)
	rt.tableMeta, rt.storedMeta = rt.tableMetatable(), rt.storedMethods()
	for _, register := range opts.Modules {
		register(rt.registry)
	}
	if err := rt.registry.finish(); err != nil {
		return nil, err
	}
	rt.listen(rt.registry.Bus())
	rt.world.Ledger().SetScriptLocator(rt.locate)
	return rt, nil
}

// Now is the date and time as scripts see it, in the shard's time zone.
func (rt *Runtime) Now() time.Time {
	if rt.opts.Now == nil {
		return time.Now()
	}
	return rt.opts.Now()
}

// Close ends every sleeping call and timer. No script runs afterwards, until another Load.
func (rt *Runtime) Close() {
	for len(rt.retired) > 0 {
		rt.retired[0].close()
	}
	if rt.live != nil {
		rt.live.close()
		rt.live = nil
	}
}

// Counts says what the loaded scripts amount to: "file", "item hook", "event
// handler", and each kind given to Define.
func (rt *Runtime) Counts() map[string]int {
	counts := map[string]int{}
	if s := rt.live; s != nil {
		counts["file"] = len(s.program.main) + len(s.program.libs)
		counts["item hook"] = len(s.hooks)
		for _, list := range s.handlers {
			counts["event handler"] += len(list)
		}
		for kind, definitions := range s.definitions {
			counts[kind] = len(definitions)
		}
	}
	return counts
}

// Eval runs a piece of Lua as a call of its own, among the loaded scripts, and
// returns what it returns as text. Errors give name as their file. An error
// before the first wait is returned, as a Failure, and not reported.
func (rt *Runtime) Eval(name, text string) ([]string, error) {
	s := rt.live
	if s == nil {
		return nil, errors.New("no scripts are loaded")
	}
	chunk, err := vm.Compile(name, []byte(text))
	if err != nil {
		return nil, failureOf(err)
	}
	var out []string
	show := s.vm.L.NewFunction(func(L *lua.LState) int {
		for i := 1; i <= L.GetTop(); i++ {
			out = append(out, stdlib.ToString(L, L.Get(i)))
		}
		return 0
	})
	f := s.open(&unit{Source{Name: name}, chunk})
	f.scratch = true
	glue, _ := vm.Compile("eval", []byte("local show, run = ...; show(run())"))
	c := rt.begin(&Func{state: s})
	_, _, err = s.vm.Call(s.vm.Load(glue, nil), show, s.vm.Load(chunk, f.env))
	rt.end(c, err)
	rt.settle()
	if err != nil {
		return nil, failureOf(err)
	}
	return out, nil
}

// settle does what must wait until no script is running.
func (rt *Runtime) settle() {
	if rt.depth > 0 {
		return
	}
	for i := len(rt.retired) - 1; i >= 0; i-- {
		if i < len(rt.retired) && len(rt.retired[i].pending) == 0 {
			rt.retired[i].close()
		}
	}
	rt.freeMemory()
	rt.sweepFamilies()
	failures := rt.failures
	rt.failures = nil
	for _, f := range failures {
		if rt.opts.Report != nil {
			rt.opts.Report(f)
		}
	}
	held := rt.held
	rt.held = nil
	for _, effect := range held {
		effect()
	}
}
