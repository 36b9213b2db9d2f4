package script

import (
	"cmp"
	"encoding"
	"reflect"
	"slices"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"
	luar "layeh.com/gopher-luar"

	"moongate/host/diag"
	"moongate/host/service/casing"
	"moongate/host/world"
)

// FromData copies plain data for Lua. Slices and maps become tables, and a
// struct a read-only record. Entities inside it become handles, since luar
// would let a script reach everything that they point at.
func FromData[T any](c *Call, data T) Value {
	switch x := any(data).(type) {
	case nil:
		return lua.LNil
	case string: // this and the next four are the packs' data, of which a load copies much
		return lua.LString(x)
	case float64:
		return lua.LNumber(x)
	case bool:
		return lua.LBool(x)
	case []any:
		t := c.l.CreateTable(len(x), 0)
		for i, element := range x {
			t.RawSetInt(i+1, FromData(c, element))
		}
		return t
	case map[string]any:
		t, keys := c.l.CreateTable(0, len(x)), make([]string, 0, 16)
		for key := range x {
			keys = append(keys, key)
		}
		slices.Sort(keys)
		for _, key := range keys {
			t.RawSetString(key, FromData(c, x[key]))
		}
		return t
	case *Table:
		return FromTable(c, x)
	case Value:
		return x
	case *Func:
		return FromFunc(c, x)
	case *world.Table:
		return FromVars(c, x)
	case Place:
		return FromPlace(c, x)
	case time.Duration:
		return FromSeconds(c, x)
	case interface{ optional() (any, bool) }:
		if value, set := x.optional(); set {
			return FromData(c, value)
		}
		return lua.LNil
	}
	return fromReflected(c, reflect.ValueOf(data))
}

func fromReflected(c *Call, v reflect.Value) Value {
	if v.Kind() == reflect.Pointer && v.IsNil() {
		return lua.LNil
	}
	if k := c.rt.registry.byType[v.Type()]; k != nil {
		return c.rt.handles.intern(v.Interface(), k.meta)
	}
	if x, ok := v.Interface().(encoding.TextMarshaler); ok {
		return FromText(c, x)
	}
	switch v.Kind() {
	case reflect.Pointer:
		return FromData(c, v.Elem().Interface())
	case reflect.Slice, reflect.Array:
		t := c.l.CreateTable(v.Len(), 0)
		for i := range v.Len() {
			t.RawSetInt(i+1, FromData(c, v.Index(i).Interface()))
		}
		return t
	case reflect.Map:
		t, keys := c.l.CreateTable(0, v.Len()), v.MapKeys()
		slices.SortFunc(keys, compareKeys)
		for _, key := range keys {
			t.RawSet(FromData(c, key.Interface()), FromData(c, v.MapIndex(key).Interface()))
		}
		return t
	case reflect.Struct:
		r := &record{layout: c.rt.layoutOf(v.Type()), copy: v}
		return &lua.LUserData{Value: r, Metatable: c.rt.tableMeta}
	case reflect.Func, reflect.Chan, reflect.UnsafePointer:
		return lua.LNil
	}
	return luar.New(c.l, v.Interface())
}

func compareKeys(a, b reflect.Value) int {
	if a.CanInt() {
		return cmp.Compare(a.Int(), b.Int())
	}
	return cmp.Compare(a.String(), b.String())
}

// record is a copy of a struct. It is not luar's proxy, which would also offer the struct's methods.
// Fields are converted when they are read.
type record struct {
	layout *layout
	copy   reflect.Value
	read   []Value // by field, so that a table inside is the same one each time
}

// layout is the fields of a struct that Lua can see.
type layout struct {
	names  []string
	fields []reflect.StructField
	index  map[string]int // under both spellings
}

func (rt *Runtime) layoutOf(t reflect.Type) *layout {
	if l := rt.layouts[t]; l != nil {
		return l
	}
	l := &layout{index: map[string]int{}}
	l.add(t, nil)
	rt.layouts[t] = l
	return l
}

func (l *layout) add(t reflect.Type, path []int) {
	for f := range t.Fields() {
		name, _, _ := strings.Cut(f.Tag.Get("lua"), ",")
		f.Index = slices.Concat(path, f.Index)
		switch {
		case name == "-" || !f.IsExported():
		case f.Anonymous && f.Type.Kind() == reflect.Struct:
			l.add(f.Type, f.Index)
		default:
			name = cmp.Or(name, casing.Snake(f.Name))
			l.index[name], l.index[pascal(name)] = len(l.names), len(l.names)
			l.names, l.fields = append(l.names, name), append(l.fields, f)
		}
	}
}

func (r *record) get(c *Call, key Value) Value {
	i, ok := r.layout.index[key.String()]
	if !ok && key.Type() != lua.LTString { // ipairs and libraries look for a list
		return lua.LNil
	} else if !ok {
		c.fail(diag.Choose(casing.Snake(key.String()), r.layout.names), "there is no field %q", key.String())
	}
	f := r.layout.fields[i]
	if predeclared := f.Type.PkgPath() == "" && f.Type.Name() != ""; predeclared && len(f.Index) == 1 {
		return luar.New(c.l, r.copy.Field(f.Index[0]).Interface())
	}
	if r.read == nil {
		r.read = make([]Value, len(r.layout.fields))
	}
	if r.read[i] == nil {
		r.read[i] = FromData(c, r.copy.FieldByIndex(f.Index).Interface())
	}
	return r.read[i]
}

func (r *record) set(c *Call, key, _ Value) {
	c.fail("", "cannot assign %q: this is a read-only copy of the host's data", key.String())
}

func (r *record) length() int { return 0 }

func (r *record) next(c *Call, key Value) (Value, Value) {
	i := 0
	if key != lua.LNil {
		i = r.layout.index[key.String()] + 1
	}
	for _, name := range r.layout.names[i:] {
		if v := r.get(c, lua.LString(name)); v != lua.LNil {
			return lua.LString(name), v
		}
	}
	return lua.LNil, lua.LNil
}

// tableLike is userdata that scripts use as they would a table.
type tableLike interface {
	get(c *Call, key Value) Value
	set(c *Call, key, value Value)
	length() int
	next(c *Call, key Value) (Value, Value)
}

func (rt *Runtime) tableMetatable() *lua.LTable {
	self := func(c *Call) tableLike { return unwrap(c.Arg(1)).(tableLike) }
	meta := rt.metatable("table", map[string]func(*Call) int{
		"__index": func(c *Call) int { return c.Return(self(c).get(c, c.Arg(2))) },
		"__len":   func(c *Call) int { return c.Return(lua.LNumber(self(c).length())) },
		"__next":  func(c *Call) int { return c.Return(self(c).next(c, c.Arg(2))) },
		"__newindex": func(c *Call) int {
			self(c).set(c, c.Arg(2), c.Arg(3))
			return 0
		},
	})
	meta.RawSetString("__type", lua.LString("table"))
	meta.RawSetString("__metatable", lua.LNil) // as for a plain table, since libraries pass it on to setmetatable
	return meta
}
