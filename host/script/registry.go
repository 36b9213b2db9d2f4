package script

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/diag"
	"moongate/host/world"
)

// Registry collects what generated Register functions declare. It is not for
// hand-written code: see docs/go-modules.md.
type Registry struct {
	rt       *Runtime
	services []any
	modules  []any
	funcs    map[string]map[string]*lua.LFunction // by module; "" holds the globals
	classes  map[string]*class
	byType   map[reflect.Type]*class
	events   map[string]bool
	errs     []error

	entity, item, mobile, itemContext *class
	goneMeta                          *lua.LTable
}

func newRegistry(rt *Runtime) *Registry {
	r := &Registry{
		rt:       rt,
		services: append([]any{rt.world, rt}, rt.opts.Services...),
		funcs:    map[string]map[string]*lua.LFunction{},
		classes:  map[string]*class{},
		byType:   map[reflect.Type]*class{},
		events:   map[string]bool{},
	}
	r.declareHandles()
	return r
}

func (r *Registry) fail(format string, args ...any) {
	r.errs = append(r.errs, fmt.Errorf(format, args...))
}

// Need finds the service for a module's field.
func Need[T any](r *Registry, field string) (service T) {
	for _, s := range r.services {
		if service, ok := s.(T); ok {
			return service
		}
	}
	r.fail("%s needs a %v, and the host has no such service", field, reflect.TypeFor[T]())
	return service
}

// Bus is where modules listen for the world's events.
func (r *Registry) Bus() *world.Bus { return r.rt.world.Bus() }

// Module notes a module, so that its Init method, if it has one, runs once all are registered.
func (r *Registry) Module(module any) { r.modules = append(r.modules, module) }

// Func adds a function to a module, or to the globals if module is "".
func (r *Registry) Func(module, name string, fn func(*Call) int) {
	if r.funcs[module] == nil {
		r.funcs[module] = map[string]*lua.LFunction{}
	}
	if r.funcs[module][name] != nil {
		r.fail("the Lua function %q is declared twice in module %q", name, module)
	}
	r.funcs[module][name] = r.rt.native(fn)
}

// Method adds a method to a class. Its object is argument 1.
func (r *Registry) Method(class, name string, fn func(*Call) int) {
	method := r.rt.native(fn)
	r.Get(class, name, func(c *Call) int { return c.Return(method) })
}

// Get adds a readable field to a class. Its object is argument 1.
func (r *Registry) Get(class, name string, fn func(*Call) int) {
	r.member(class, name, fn, func(m *member) *func(*Call) int { return &m.get })
}

// Set adds a writable field to a class. Its object is argument 1, and the value is argument 3.
func (r *Registry) Set(class, name string, fn func(*Call) int) {
	r.member(class, name, fn, func(m *member) *func(*Call) int { return &m.set })
}

func (r *Registry) member(class, name string, fn func(*Call) int, slot func(*member) *func(*Call) int) {
	k := r.classes[class]
	if k == nil {
		r.fail("%s.%s extends a type that is not registered yet; put the package that declares it first", class, name)
		return
	}
	at := slot(k.member(name))
	if *at != nil {
		r.fail("%s.%s is declared twice", class, name)
	}
	*at = fn
}

func (r *Registry) finish() error {
	r.item.inherit(r.entity)
	r.mobile.inherit(r.entity)
	for name := range r.funcs[""] {
		if r.funcs[name] != nil {
			r.fail("%q is both a module and a global function", name)
		}
	}
	if len(r.errs) > 0 {
		return errors.Join(r.errs...)
	}
	for _, m := range r.modules {
		if m, ok := m.(interface{ Init() error }); ok {
			if err := m.Init(); err != nil {
				return fmt.Errorf("%T: %w", m, err)
			}
		}
	}
	return nil
}

// loaded lets modules check what the files' top levels have defined, once all have run.
func (r *Registry) loaded(c *Call) {
	for _, m := range r.modules {
		if m, ok := m.(interface{ Loaded(*Call) }); ok {
			m.Loaded(c)
		}
	}
}

// install gives a state its own module tables, so that what a script does to one ends with the load.
func (r *Registry) install(s *state) {
	L, globals := s.vm.L, s.vm.Globals
	for _, module := range slices.Sorted(maps.Keys(r.funcs)) {
		table, extends := globals.RawGetString(module).(*lua.LTable)
		switch {
		case module == "":
			table = globals
		case !extends:
			table = L.CreateTable(0, len(r.funcs[module]))
			meta := L.CreateTable(0, 1)
			meta.RawSetString("__index", r.rt.native(func(c *Call) int {
				name := c.Arg(2).String()
				c.fail(diag.Choose(name, keysOf(table)), "the module %s has no %q", module, name)
				return 0
			}))
			table.Metatable = meta
			globals.RawSetString(module, table)
		}
		for _, name := range slices.Sorted(maps.Keys(r.funcs[module])) {
			table.RawSetString(name, r.funcs[module][name])
		}
	}
}
