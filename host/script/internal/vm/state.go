// Package vm is the one way Lua is compiled and run in Moongate. It mends
// gopher-lua's compiler, protected calls and coroutines, sandboxes the library,
// and runs every call under a budget. It knows nothing of the game.
//
// Compile is safe on any goroutine. A State and its Tasks belong to one.
//
// Enter Lua through State.Call or State.CallSync. A Go function called from Lua
// may also use Call on the LState it was given, but never PCall, Resume or
// Yield: stock PCall detaches the caller's upvalues when it catches an error.
//
// Userdata acts as a table throughout the library when its metatable has
// __index, __newindex, __len and either __next(self, key) or a __pairs whose
// iterator is stateless. With __type = "table", type() says so too.
package vm

import (
	"cmp"
	"math/rand/v2"
	"time"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/script/internal/stdlib"
)

// MaxArrayIndex is the first integer key that a table hashes. Smaller keys
// extend its array, so ids that scripts use as keys should start here or above.
const MaxArrayIndex = 1 << 20

// gopher-lua has this setting only as a package variable.
func init() { lua.MaxArrayIndex = MaxArrayIndex }

// maxFrames bounds recursion on one thread.
const maxFrames = 1000

// Options configures a State. A zero field takes the default in brackets.
type Options struct {
	Instructions  int           // per call [5 million]
	Time          time.Duration // per call, less stalls of the process [250 ms]
	MaxString     int           // bytes in one string [16 MiB]
	MaxDepth      int           // calls, pcalls and coroutines inside one another [100]
	MaxTasks      int           // suspended calls [10,000]
	MaxCoroutines int           // unfinished ones that scripts can still reach [10,000]
	MaxMemory     int           // estimated bytes that scripts keep alive [256 MiB]

	Print  func(line string) // gets print's line, with no newline [dropped]
	Random rand.Source       // feeds math.random until a script seeds its own [random]
	Now    func() time.Time  // feeds os.time, os.date and os.clock [time.Now]

	// With a Tracer that is active, Statement is called before each one. stepped says that a step ends there.
	Tracer    *Tracer
	Statement func(file string, line int, stepped bool)
}

func (o Options) withDefaults() Options {
	o.Instructions = cmp.Or(o.Instructions, 5_000_000)
	o.Time = cmp.Or(o.Time, 250*time.Millisecond)
	if o.Tracer != nil {
		o.Time *= tracedSlowdown
	}
	o.MaxString = cmp.Or(o.MaxString, 16<<20)
	o.MaxDepth = cmp.Or(o.MaxDepth, 100)
	o.MaxTasks = cmp.Or(o.MaxTasks, 10_000)
	o.MaxCoroutines = cmp.Or(o.MaxCoroutines, 10_000)
	o.MaxMemory = cmp.Or(o.MaxMemory, 256<<20)
	if o.Print == nil {
		o.Print = func(string) {}
	}
	if o.Random == nil {
		o.Random = rand.NewPCG(rand.Uint64(), rand.Uint64())
	}
	if o.Now == nil {
		o.Now = time.Now
	}
	return o
}

// State is one sandboxed Lua universe.
type State struct {
	// L makes tables, functions and userdata. It must not run Lua: it has no budget.
	L *lua.LState
	// Globals holds the sandboxed standard library.
	Globals *lua.LTable

	opts    Options
	library *stdlib.Library
	memory  memory
	budget  budget
	threads threads
	tasks   map[*Task]struct{}
	closed  bool

	// For the Tracer: what codegen.Statements says of each function, and of the last that ran.
	statements     map[*lua.FunctionProto][]int
	lastProto      *lua.FunctionProto
	lastStatements []int
}

// New returns a State with the sandboxed library open.
func New(opts Options) *State {
	L := lua.NewState(lua.Options{
		SkipOpenLibs:        true,
		CallStackSize:       maxFrames,
		MinimizeStackMemory: true,
		RegistrySize:        128,
		RegistryGrowStep:    1024,
		RegistryMaxSize:     1 << 16,
	})
	s := &State{L: L, Globals: L.G.Global, opts: opts.withDefaults(), tasks: map[*Task]struct{}{}}
	s.statements = map[*lua.FunctionProto][]int{}
	s.budget.init()
	s.memory.init(s.opts.MaxMemory)
	s.initThreads()
	s.library = stdlib.Open(L, stdlib.Host{
		Charge: s.Charge, MaxString: s.opts.MaxString, Print: s.opts.Print, Random: s.opts.Random, Now: s.opts.Now,
	})
	s.openControl()
	return s
}

// Load returns the chunk's top level as a function whose globals are env, or
// Globals if env is nil. It runs nothing.
func (s *State) Load(chunk *Chunk, env *lua.LTable) *lua.LFunction {
	fn := s.L.NewFunctionFromProto(chunk.proto)
	fn.Env = cmp.Or(env, s.Globals)
	return fn
}

// Close abandons every suspended call and makes later calls fail. A call that
// is running finishes, but cannot suspend.
func (s *State) Close() {
	s.closed = true
	for task := range s.tasks {
		task.Abandon()
	}
	s.threads.idle = nil
}
