package script

import (
	"fmt"
	"reflect"
	"strings"
	"weak"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/diag"
	"moongate/host/service/casing"
	"moongate/host/world"
)

// class is a userdata type. Classes and their objects belong to the runtime,
// not to a state, so old and new code agree on which handle is which.
type class struct {
	name    string
	members map[string]*member // under both spellings
	meta    *lua.LTable
}

type member struct {
	name     string
	get, set func(*Call) int
}

// Class declares *T as a userdata type.
func Class[T any](r *Registry, name string) { r.declare(name, reflect.TypeFor[*T]()) }

func classOf[T any](r *Registry) *class { return r.byType[reflect.TypeFor[T]()] }

func (r *Registry) declare(name string, t reflect.Type) *class {
	if r.classes[name] != nil || r.byType[t] != nil {
		r.fail("the Lua type %s (%v) is declared twice", name, t)
	}
	k := &class{name: name, members: map[string]*member{}}
	k.meta = r.rt.metatable(name, map[string]func(*Call) int{
		"__index":    k.index,
		"__newindex": k.assign,
		"__tostring": func(c *Call) int { return c.Return(lua.LString(label(name, unwrap(c.Arg(1))))) },
	})
	r.classes[name], r.byType[t] = k, k
	return k
}

// metatable makes one that scripts can neither read nor replace, since it outlives them.
func (rt *Runtime) metatable(name string, methods map[string]func(*Call) int) *lua.LTable {
	meta := &lua.LTable{Metatable: lua.LNil}
	meta.RawSetString("__name", lua.LString(name))
	meta.RawSetString("__metatable", lua.LString(name))
	for key, fn := range methods {
		meta.RawSetString(key, rt.native(fn))
	}
	return meta
}

func (k *class) member(name string) *member {
	if k.members[name] == nil {
		m := &member{name: name}
		k.members[name], k.members[pascal(name)] = m, m
	}
	return k.members[name]
}

func (k *class) inherit(parent *class) {
	for _, from := range parent.members {
		m := k.member(from.name)
		if m.get == nil {
			m.get = from.get
		}
		if m.set == nil {
			m.set = from.set
		}
	}
}

func (k *class) find(c *Call) *member {
	key, _ := c.Arg(2).(lua.LString)
	m := k.members[string(key)]
	if m == nil {
		var names []string
		for _, m := range k.members {
			names = append(names, m.name)
		}
		hint := diag.DidYouMean(casing.Snake(string(key)), names)
		if hint == "" && k.members["vars"] != nil {
			hint = "Data of your own goes in its vars."
		}
		c.fail(hint, "%s has no field %q", k.name, c.Arg(2).String())
	}
	return m
}

func (k *class) index(c *Call) int {
	m := k.find(c)
	if m.get == nil {
		c.fail("", "%s.%s can only be assigned", k.name, m.name)
	}
	return m.get(c)
}

func (k *class) assign(c *Call) int {
	m := k.find(c)
	if m.set == nil {
		c.fail("", "%s.%s is read-only", k.name, m.name)
	}
	return m.set(c)
}

func (k *class) wrap(object any) *lua.LUserData {
	return &lua.LUserData{Value: object, Metatable: k.meta}
}

func unwrap(v Value) any {
	if ud, ok := v.(*lua.LUserData); ok {
		return ud.Value
	}
	return nil
}

// handles gives each Go object one userdata for as long as Lua holds it, so
// that handles compare equal and work as table keys. The references are weak,
// so an entity that scripts have forgotten costs nothing.
type handles struct {
	byObject map[identity]weak.Pointer[lua.LUserData]
	sweepAt  int
}

// identity is a serial or an address, and not a pointer: a timer leads to its Lua state and so to its own
// userdata, which would then never go. While the userdata lives it holds the object, so the address is not reused.
type identity struct {
	meta *lua.LTable
	id   uintptr
}

// intern takes a pointer or a serial.
func (h *handles) intern(object any, meta *lua.LTable) Value {
	key := identity{meta: meta}
	if serial, ok := object.(world.Serial); ok {
		key.id = uintptr(serial)
	} else {
		key.id = reflect.ValueOf(object).Pointer()
	}
	if ud := h.byObject[key].Value(); ud != nil {
		return ud
	}
	if t, ok := object.(*world.Table); ok {
		object = &varsView{table: t}
	}
	if len(h.byObject) >= h.sweepAt {
		kept := map[identity]weak.Pointer[lua.LUserData]{}
		for key, ref := range h.byObject {
			if ref.Value() != nil {
				kept[key] = ref
			}
		}
		h.byObject, h.sweepAt = kept, max(2*len(kept), 1024)
	}
	ud := &lua.LUserData{Value: object, Metatable: meta}
	h.byObject[key] = weak.Make(ud)
	return ud
}

// SelfAlways returns the object of a method or field, even if it has been deleted.
func SelfAlways[T any](c *Call, name string) T {
	self, ok := unwrap(c.Arg(1)).(T)
	if !ok {
		class, method, _ := strings.Cut(name, ".")
		c.fail(fmt.Sprintf("Call it with a colon: x:%s(...).", method), "%s must be called on %s, got %s", name, article(class), describe(c.Arg(1)))
	}
	return self
}

// Self returns the object of a method or field, which must still exist.
func Self[T any](c *Call, name string) T {
	self := SelfAlways[T](c, name)
	c.checkAlive(self, name)
	return self
}

// ToObject checks that v is a *T that still exists.
func ToObject[T any](c *Call, v Value, what string) *T {
	object, ok := unwrap(v).(*T)
	if !ok {
		c.wrong(v, what, article(classOf[*T](c.rt.registry).name))
	}
	c.checkAlive(object, what)
	return object
}

// FromObject returns the handle of an object, or nil.
func FromObject[T any](c *Call, object *T) Value {
	if object == nil {
		return lua.LNil
	}
	return c.rt.handles.intern(object, classOf[*T](c.rt.registry).meta)
}

// pascal turns "max_hits" into "MaxHits".
func pascal(name string) string {
	var b strings.Builder
	for word := range strings.SplitSeq(name, "_") {
		if word != "" {
			b.WriteString(strings.ToUpper(word[:1]) + word[1:])
		}
	}
	return b.String()
}
