package script

import (
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/script/internal/vm"
)

// With returns a program that loads one more file, after all the others. It is how a test file is loaded.
func (p *Program) With(extra Source) (*Program, error) {
	chunk, err := vm.Compile(extra.Name, []byte(extra.Text))
	if err != nil {
		return nil, failureOf(err)
	}
	next := *p
	next.main = append(slices.Clone(p.main), &unit{Source: extra, chunk: chunk})
	return &next, nil
}

// Run starts a file as a call of its own among the loaded scripts, so it may wait. Only a failure to compile is
// returned; the rest are reported. busy says whether a call or a one-shot timer begun since then has yet to end.
func (rt *Runtime) Run(source Source) (busy func() bool, err error) {
	s := rt.live
	if s == nil {
		return nil, errors.New("no scripts are loaded")
	}
	chunk, err := vm.Compile(source.Name, []byte(source.Text))
	if err != nil {
		return nil, failureOf(err)
	}
	f, before := s.open(&unit{Source: source, chunk: chunk}), s.begun
	f.scratch = true
	(&Func{state: s, fn: s.vm.Load(chunk, f.env)}).Call()
	return func() bool {
		for p, order := range s.pending {
			if order > before && p.outlivesReload() {
				return true
			}
		}
		return false
	}, nil
}

// Sleeping returns where a call of f is waiting, if one is.
func (f *Func) Sleeping() (file string, line int, ok bool) {
	for p := range f.state.pending {
		if w, isWait := p.(interface{ caller() *Func }); isWait && w.caller() == f {
			file, line = p.where()
			return file, line, true
		}
	}
	return "", 0, false
}

func (w *Wait[T]) caller() *Func { return w.fn }

// IsTable reports whether ToTable accepts v: a table, or vars or a record, which act as one.
func IsTable(v Value) bool {
	_, acts := unwrap(v).(tableLike)
	return acts || v.Type() == lua.LTTable
}
