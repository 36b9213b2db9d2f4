package script

import (
	"cmp"
	"slices"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// Timing is what one handler has cost since the last load or ResetProfile.
type Timing struct {
	Handler string // such as "event login"
	Pack    string // "" for the shard's own lua folder
	File    string
	Line    int
	// Runs counts each stretch between waits.
	Runs, Failures int
	// Total and Longest leave out the time of other handlers that this one set off.
	Total, Longest time.Duration
}

// usage is shared by all the closures that one piece of source makes for one purpose.
type usage struct {
	Timing
	overruns int
	ofPack   *time.Duration
}

type usageKey struct {
	proto *lua.FunctionProto
	label string
}

// SetLabel says what f is for, as the profile will show it. Call it before f first runs.
func (f *Func) SetLabel(label string) { f.label = label }

func (f *Func) usage() *usage {
	if f.used != nil {
		return f.used
	}
	key := usageKey{label: f.label}
	if f.fn != nil { // Eval has none
		key.proto = f.fn.Proto
	}
	if f.used = f.state.usages[key]; f.used == nil {
		file, line := f.Where()
		f.used = &usage{Timing: Timing{Handler: cmp.Or(f.label, "function"), Pack: f.Pack(), File: file, Line: line}}
		f.used.ofPack = f.state.rt.packTime(f.used.Pack)
		f.state.usages[key] = f.used
	}
	return f.used
}

// account books the run that c is finishing.
func (c *Call) account(failed bool) {
	rt := c.rt
	took := time.Since(rt.epoch) - c.began
	if rt.depth > 1 {
		rt.frames[rt.depth-2].nested += took
	}
	u, own := c.fn.usage(), took-c.nested
	u.Runs++
	u.Total += own
	*u.ofPack += own
	u.Longest = max(u.Longest, own)
	if failed {
		u.Failures++
	}
}

// Profile lists the handlers that have run, the costliest first.
func (rt *Runtime) Profile() (list []Timing) {
	if rt.live == nil {
		return nil
	}
	for _, u := range rt.live.usages {
		if u.Runs > 0 {
			list = append(list, u.Timing)
		}
	}
	slices.SortFunc(list, func(a, b Timing) int {
		return cmp.Or(cmp.Compare(b.Total, a.Total), cmp.Compare(a.File, b.File), a.Line-b.Line)
	})
	return list
}

func (rt *Runtime) packTime(pack string) *time.Duration {
	if rt.packTimes == nil {
		rt.packTimes = map[string]*time.Duration{}
	}
	if rt.packTimes[pack] == nil {
		rt.packTimes[pack] = new(time.Duration)
	}
	return rt.packTimes[pack]
}

// TimeByPack is how long each pack's handlers have run. Unlike the profile, it never starts again.
func (rt *Runtime) TimeByPack() map[string]time.Duration {
	times := make(map[string]time.Duration, len(rt.packTimes))
	for pack, spent := range rt.packTimes {
		times[pack] = *spent
	}
	return times
}

// ResetProfile starts the counts again.
func (rt *Runtime) ResetProfile() {
	if rt.live == nil {
		return
	}
	for _, u := range rt.live.usages {
		u.Runs, u.Failures, u.Total, u.Longest = 0, 0, 0, 0
	}
}
