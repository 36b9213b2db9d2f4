package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/diag"
	"moongate/host/script/internal/stdlib"
	"moongate/host/script/internal/vm"
)

// file is a source in one state. Its globals are its own.
type file struct {
	*unit
	env *lua.LTable
	// declared holds the globals that it has made. Hooks are kept here and
	// not in env, so that defining one twice is noticed.
	declared  map[string]lua.LValue
	scratch   bool              // typed in by hand: it may make globals at any time
	isLibrary bool              // it was loaded by require
	running   bool              // a library whose top level has not returned
	exports   lua.LValue        // what a library returned
	functions map[string]export // those of exports
}

func (s *state) open(u *unit) *file {
	L := s.vm.L
	f := &file{unit: u, env: L.CreateTable(0, 8), declared: map[string]lua.LValue{}}
	f.env.RawSetString("_G", f.env)
	f.env.RawSetString("require", L.NewFunction(func(L *lua.LState) int {
		L.Push(s.require(L, f, L.CheckString(1)))
		return 1
	}))
	meta := L.CreateTable(0, 3)
	meta.RawSetString(stdlib.SharedField, s.vm.Globals)
	meta.RawSetString("__index", s.vm.Globals)
	meta.RawSetString("__newindex", L.NewFunction(func(L *lua.LState) int {
		s.declare(L, f, L.Get(2).String(), L.Get(3))
		return 0
	}))
	f.env.Metatable = meta
	s.files[u.Name] = f
	return f
}

func (s *state) declare(L *lua.LState, f *file, name string, value lua.LValue) {
	_, known := f.declared[name]
	switch isHook := strings.HasPrefix(name, hookPrefix); {
	case (!known || isHook) && !s.loading && !f.running && !f.scratch:
		vm.Raise(L, fmt.Sprintf("assignment to %q, which is not a local or a global of this file", name),
			fmt.Sprintf("Write \"local %s\". What must outlast a reload belongs in vars or state.", name))
	case !isHook || f.scratch:
		f.declared[name] = lua.LNil
		f.env.RawSetString(name, value)
	case known:
		vm.Raise(L, fmt.Sprintf("%s is defined twice: here and at %s", name, (&Func{fn: f.declared[name].(*lua.LFunction)}).place()), "Remove one of them.")
	case value.Type() != lua.LTFunction:
		vm.Raise(L, fmt.Sprintf("%s is named like an item hook, but is %s", name, describe(value)), "Make it a function, or rename it.")
	case f.running:
		s.warn(&Func{fn: value.(*lua.LFunction)}, name+" is in a lib folder, where hooks are not looked for", "Move it to a file outside lib.")
		fallthrough
	default:
		f.declared[name] = value
	}
}

// guardGlobals makes reading an undefined global an error, unless the script is only testing for it.
func (s *state) guardGlobals() {
	meta := s.vm.L.CreateTable(0, 1)
	meta.RawSetString("__index", s.vm.L.NewFunction(func(L *lua.LState) int {
		name := L.Get(2).String()
		from, _ := vm.Where(L)
		f := s.files[from]
		switch {
		case f != nil && f.declared[name] != nil:
			L.Push(f.declared[name])
			return 1
		case f != nil && f.isLibrary && slices.Contains(standInNames, name) && !vm.Tested(L):
			L.Push(s.standIn(L, name))
			return 1
		case vm.Probing(L, name):
			return 0
		}
		names := keysOf(s.vm.Globals)
		if f != nil {
			names = append(slices.AppendSeq(names, maps.Keys(f.declared)), "require")
		}
		hint := diag.DidYouMean(name, names)
		for _, other := range slices.Sorted(maps.Keys(s.files)) {
			if _, ok := s.files[other].declared[name]; ok {
				hint = other + " has one, but each file has its own globals. Share code through lib/ and require."
			}
		}
		vm.Raise(L, fmt.Sprintf("%q is not defined", name), hint)
		return 0
	}))
	s.vm.Globals.Metatable = meta
}

func keysOf(t *lua.LTable) (keys []string) {
	t.ForEach(func(k, _ lua.LValue) {
		if name, ok := k.(lua.LString); ok {
			keys = append(keys, string(name))
		}
	})
	return keys
}

// require runs a library once in each state. Only compiled files can be
// found, so no name reaches the disk.
func (s *state) require(L *lua.LState, from *file, name string) lua.LValue {
	u := s.program.library(from.Pack, name)
	switch {
	case u != nil:
	case slices.Contains(standardModules, name):
		return s.vm.Globals.RawGetString(name)
	case from.isLibrary && slices.Contains(standInNames, name):
		return s.standIn(L, name)
	default:
		hint := diag.DidYouMean(name, s.program.libraryNames(from.Pack))
		if hint == "" {
			hint = `require("lib.a.b") loads lib/a/b.lua from this pack's lua folder or the shard's; require("PACK:lib.a.b") from another pack's.`
		}
		vm.Raise(L, fmt.Sprintf("there is no library %q", name), hint)
	}
	if f := s.files[u.Name]; f != nil && f.running {
		vm.Raise(L, fmt.Sprintf("%s and %s require each other", from.Name, u.Name), "Move what both need into a third library.")
	} else if f != nil && f.exports != nil {
		return f.exports
	}
	f := s.open(u)
	outer := s.topLevel
	f.isLibrary, f.running, s.topLevel = true, true, f
	defer func() { f.running, s.topLevel = false, outer }()
	L.Push(s.vm.Load(u.chunk, f.env))
	L.Push(lua.LString(name))
	L.Call(1, 1)
	if f.exports = L.Get(-1); f.exports == lua.LNil {
		f.exports = lua.LTrue
	}
	f.functions = functionsOf(f.exports)
	return f.exports
}

func (p *Program) library(fromPack, name string) *unit {
	packs := []string{fromPack, ""}
	if pack, rest, ok := strings.Cut(name, ":"); ok {
		packs, name = []string{pack}, rest
	}
	name = strings.TrimPrefix(strings.ReplaceAll(name, "/", "."), "lib.")
	for _, pack := range packs {
		for _, name := range []string{name, name + ".init"} {
			if u := p.libs[libName{pack, name}]; u != nil {
				return u
			}
		}
	}
	return nil
}

func (p *Program) libraryNames(fromPack string) (names []string) {
	for lib := range p.libs {
		if lib.pack == "" || lib.pack == fromPack {
			names = append(names, lib.name, "lib."+lib.name)
		} else {
			names = append(names, lib.pack+":lib."+lib.name)
		}
	}
	return names
}
