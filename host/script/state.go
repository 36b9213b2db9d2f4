package script

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"moongate/host/diag"
	"moongate/host/pack"
	"moongate/host/script/internal/vm"
)

// After a reload, sleeping calls and one-shot timers finish on the code that
// started them, within these limits.
const (
	retiredFor = 10 * time.Minute // of simulation time
	maxRetired = 8                // states; one more reload ends the oldest
)

// state is one load of the scripts, and all that they registered.
type state struct {
	rt      *Runtime
	vm      *vm.State
	program *Program
	content *pack.Content
	files   map[string]*file
	// topLevel is the innermost file whose top level is running, or nil.
	topLevel *file
	standIns *Table // nil until a library needs one

	hooks       map[string]hook // by the function's name
	hookCache   map[hookKey]*Func
	handlers    map[string][]*Handler // a list is replaced, never changed, since it may be running
	handlerIDs  map[string]handlerID
	definitions map[string]map[string][]definition
	pending     map[pending]int // with the order in which they began
	begun       int
	repeats     map[string]int
	usages      map[usageKey]*usage
	audits      []*Func

	loading, retired, closed bool
	problems                 diag.List // of the load
	stopDeadline             func()
}

// pending is a timer or a sleeping call.
type pending interface {
	// outlivesReload says whether it goes on when its state retires.
	outlivesReload() bool
	// drop ends it without running any Lua.
	drop()
	where() (file string, line int)
}

// Load runs the top level of every file in a fresh Lua state, and then the
// packs' migrations, as one transaction.
// If the list has errors, all is as it was. Otherwise the new
// hooks, handlers, timers and definitions have replaced the old.
//
// Call it between ticks, with the content that the world is using.
func (rt *Runtime) Load(program *Program, content *pack.Content) diag.List {
	return rt.LoadUnless(program, content, nil)
}

// LoadUnless is Load that also fails if veto gives an error. veto finds the new scripts in force, and no migration run.
func (rt *Runtime) LoadUnless(program *Program, content *pack.Content, veto func() diag.List) diag.List {
	if rt.depth > 0 {
		return diag.List{{Message: "scripts cannot be loaded from inside a script", Hint: "Queue the reload, so that it runs between ticks."}}
	}
	s, old := rt.newState(program, content), rt.live
	rt.live = s
	c := rt.begin(&Func{state: s})
	s.content.WithdrawParams(rt.world.OnUndo)
	stopped, entries := false, s.content.DataEntries()+len(s.content.Items)+len(s.content.Mobiles)
	for i, u := range program.main {
		f := s.open(u)
		s.topLevel = f
		inner := rt.begin(c.fn)
		err := s.vm.CallLong(s.vm.Load(u.chunk, f.env), loadInstructions+entries*entryInstructions, loadTime+time.Duration(entries)*entryTime)
		rt.end(inner, err)
		if err != nil {
			stopped = true
			s.loadFailed(u, failureOf(err))
		}
		s.collectHooks(f)
		if i+1 == len(program.main) || program.main[i+1].Pack != u.Pack {
			s.checkReplacements(u.Pack)
		}
	}
	s.topLevel = nil
	s.problems = append(s.problems, s.content.CheckParams(!stopped)...)
	if !stopped { // a file that stopped early would cause false warnings
		rt.registry.loaded(c)
		s.checkHooks()
		s.checkHandlers()
		s.checkOverrides()
		s.problems = append(s.problems, s.content.UnknownTypes(s.dataTypes())...)
	}
	s.audit()
	s.loading = false
	if veto != nil && !s.problems.HasErrors() {
		if reasons := veto(); reasons.HasErrors() {
			s.problems = reasons // the warnings are of half a game
		}
	}
	s.migrate()
	err := s.problems.Err()
	if err != nil {
		rt.live = old
		s.retired = true
	} else {
		if old != nil {
			old.retire()
		}
		rt.world.OnCommit(rt.world.NamedTimers().Retry)
	}
	rt.end(c, err)
	if err != nil {
		s.close()
	}
	for len(rt.retired) > maxRetired {
		rt.retired[0].expire(fmt.Sprintf("%d reloads", maxRetired+1))
	}
	rt.settle()
	s.problems.Sort()
	return s.problems
}

func (rt *Runtime) newState(program *Program, content *pack.Content) *state {
	s := &state{
		rt:          rt,
		program:     program,
		content:     cmp.Or(content, &pack.Content{}),
		files:       map[string]*file{},
		hooks:       map[string]hook{},
		hookCache:   map[hookKey]*Func{},
		handlers:    map[string][]*Handler{},
		handlerIDs:  map[string]handlerID{},
		definitions: map[string]map[string][]definition{},
		pending:     map[pending]int{},
		repeats:     map[string]int{},
		usages:      map[usageKey]*usage{},
		loading:     true,
	}
	s.vm = vm.New(rt.opts.Debugger.follow(s, vm.Options{Time: rt.opts.TimeLimit, Print: rt.opts.Print, Random: rt.opts.Random, Now: rt.opts.Now}))
	rt.registry.install(s)
	s.guardGlobals()
	return s
}

func (s *state) loadFailed(u *unit, f Failure) {
	if f.File == "" {
		f.File = u.Name
	} else if f.File != u.Name {
		f.Hint += "\nThis happened while loading " + u.Name + "."
	}
	s.problems = append(s.problems, f.Problem)
}

func (s *state) warn(fn *Func, message, hint string) {
	file, line := fn.Where()
	s.problems = append(s.problems, diag.Problem{File: file, Line: line, Severity: diag.Warning, Message: message, Hint: hint})
}

// The budget of a file's top level. It grows with the packs' entries, which are read and checked there, and it is
// the same in a check, at the start and on a reload, so that what passes one passes all. The time is generous:
// it is the count of instructions that should stop a runaway, since that is the same on every machine.
const (
	loadInstructions, entryInstructions = 5_000_000, 20_000
	loadTime, entryTime                 = 5 * time.Second, 5 * time.Millisecond
)

// errRetired is why code from before a reload can register nothing: what it
// registered would double what the new code did.
var errRetired = errors.New("the scripts were reloaded while this call slept, so it can finish but cannot register anything")

func (s *state) track(p pending) {
	s.begun++
	s.pending[p] = s.begun
}

// inOrder lists what is pending, oldest first, to keep runs repeatable.
func (s *state) inOrder() []pending {
	return slices.SortedFunc(maps.Keys(s.pending), func(a, b pending) int { return s.pending[a] - s.pending[b] })
}

func (s *state) retire() {
	s.retired = true
	s.hooks, s.hookCache, s.handlers, s.definitions = nil, nil, nil, nil
	for _, p := range s.inOrder() {
		if !p.outlivesReload() {
			p.drop()
		}
	}
	s.rt.retired = append(s.rt.retired, s)
	s.stopDeadline = s.rt.schedule(retiredFor, func() {
		s.expire(fmt.Sprintf("%v minutes after a reload", retiredFor.Minutes()))
		s.rt.settle()
	})
}

// expire closes a retired state that has not finished, and says what was cut short.
func (s *state) expire(limit string) {
	for _, p := range s.inOrder() {
		file, line := p.where()
		s.report(Failure{Problem: diag.Problem{
			File: file, Line: line, Severity: diag.Warning,
			Message: "old code was still waiting here, and was ended at the limit of " + limit,
			Hint:    "Use a named timer for a long effect: see timer.start.",
		}})
	}
	s.close()
}

func (s *state) close() {
	s.retired, s.closed = true, true
	s.rt.retired = slices.DeleteFunc(s.rt.retired, func(other *state) bool { return other == s })
	if s.stopDeadline != nil {
		s.stopDeadline()
	}
	for _, p := range s.inOrder() {
		p.drop()
	}
	s.vm.Close()
}
