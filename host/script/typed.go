package script

import (
	_ "embed"
	"errors"
	"fmt"
	"strings"
	"time"

	"moongate/host/script/internal/vm"
	"moongate/host/world"
)

// typedName is the file name of code that somebody typed in.
const typedName = "typed"

//go:embed typed.lua
var typedGlue []byte

// Interact runs a statement or an expression that somebody typed, as a call of its own. say gets what it
// prints, what it returns and its error, which is not reported to anyone else. done follows once it has ended.
// The code sees me, which may be nil, and its globals last until the next reload. No script may be running.
func (rt *Runtime) Interact(code string, me *world.Mobile, say func(line string), done func(error)) {
	fn, err := rt.typed(code, me, say)
	if err != nil {
		say(err.Error())
		done(err)
		return
	}
	fn.Start(func(err error) {
		if err != nil {
			say(err.Error())
		}
		done(err)
	})
}

func (rt *Runtime) typed(code string, me *world.Mobile, say func(string)) (*Func, error) {
	s := rt.live
	if s == nil {
		return nil, errors.New("no scripts are loaded")
	}
	const locals = "local me, print = ...; "
	chunk, err := vm.Compile(typedName, []byte(locals+"return "+code))
	if err != nil {
		if chunk, err = vm.Compile(typedName, []byte(locals+code)); err != nil {
			return nil, failureOf(err)
		}
	}
	f := s.files[typedName]
	if f == nil {
		f = s.open(&unit{Source: Source{Name: typedName}})
		f.scratch = true
	}
	glue, err := vm.Compile("console", typedGlue)
	if err != nil {
		return nil, err
	}
	// Lines are held until the run is over, so that those before an error are not undone with it.
	said := 0
	hold := rt.native(func(c *Call) int {
		words := Rest(c, 1, "", func(c *Call, v Value, _ string) string { return fmt.Sprintf("%.1000s", c.Show(v)) })
		if len(words) == 0 {
			return 0
		}
		if said++; said <= maxSaid {
			line := fmt.Sprintf("%.1000s", strings.Join(words, "  "))
			if said == maxSaid {
				line = "(the rest is left out)"
			}
			rt.held = append(rt.held, func() { say(line) })
		}
		return 0
	})
	inputs := rt.native(func(c *Call) int { return c.Return(s.vm.Load(chunk, f.env), FromObject(c, me), hold) })
	env := s.vm.L.CreateTable(0, 1)
	env.RawSetString("inputs", inputs)
	meta := s.vm.L.CreateTable(0, 1)
	meta.RawSetString("__index", s.vm.Globals)
	env.Metatable = meta
	return &Func{state: s, fn: s.vm.Load(glue, env), typed: true, used: &usage{ofPack: new(time.Duration)}}, nil
}

// maxSaid keeps a loop that prints from flooding whoever typed it.
const maxSaid = 200
