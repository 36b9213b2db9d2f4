package script

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/script/internal/stdlib"
	"moongate/host/world"
)

// stored ties a Lua table to the copies of it that are in vars or state, so
// that a later write to it reaches the copy or is refused, and is never lost.
//
// Lua reports only writes to absent keys, so the table is hollowed out and its
// entries move to contents. Reads go there and not to a copy: a constant must
// not change because an entity that started from it did.
type stored struct {
	contents *Table
	copies   []*world.Table
	many     bool // there were more than maxCopies, and they are no longer tracked
}

// maxCopies keeps a constant from holding on to every entity that it was given
// to. It is above 1 because shifting a list stores an entry twice for a moment.
const maxCopies = 4

const storedField = "__stored"

func storedOf(v Value) *stored {
	if t, ok := v.(*Table); ok {
		if meta, ok := t.Metatable.(*Table); ok {
			s, _ := unwrap(meta.RawGetString(storedField)).(*stored)
			return s
		}
	}
	return nil
}

// contentsOf returns the table that holds t's entries. It is for reading only.
func contentsOf(t *Table) *Table {
	if s := storedOf(t); s != nil {
		return s.contents
	}
	return t
}

func (rt *Runtime) storedMethods() *Table {
	methods := &Table{Metatable: lua.LNil}
	methods.RawSetString("__len", rt.native(func(c *Call) int {
		return c.Return(lua.LNumber(c.l.ObjLen(storedOf(c.Arg(1)).contents)))
	}))
	methods.RawSetString("__newindex", rt.native(func(c *Call) int {
		storedOf(c.Arg(1)).set(c, c.Arg(2), c.Arg(3))
		return 0
	}))
	return methods
}

func (c *Call) emptyStored(t *Table) *stored {
	contents := *t
	s, meta := &stored{contents: &contents}, c.l.CreateTable(0, 6)
	meta.RawSetString("__metatable", lua.LFalse)
	if own, ok := t.Metatable.(*Table); ok {
		meta.RawSetString("__metatable", own)
		own.ForEach(meta.RawSet)
	}
	c.rt.storedMeta.ForEach(meta.RawSet)
	meta.RawSetString("__index", s.contents)
	meta.RawSetString(stdlib.ContentsField, s.contents)
	meta.RawSetString(storedField, &lua.LUserData{Value: s, Metatable: lua.LNil})
	*t = Table{Metatable: meta}
	return s
}

// tie notes that v, with the tables inside it, has just been copied to kept.
func (c *Call) tie(v Value, kept world.Value) {
	t, isTable := v.(*Table)
	twin, isKept := kept.(*world.Table)
	if !isTable || !isKept {
		return
	}
	s := storedOf(t)
	if s == nil {
		s = c.emptyStored(t)
	}
	if before := *s; !s.many {
		c.rt.world.OnUndo(func() { *s = before })
		if s.copies = append(s.attached(), twin); len(s.copies) > maxCopies {
			s.copies, s.many = nil, true
		}
	}
	s.contents.ForEach(func(key, value Value) {
		k, _ := plainScalar(key)
		c.tie(value, twin.Get(k))
	})
}

// attached returns a new list of the copies that are still in their parents.
func (s *stored) attached() []*world.Table {
	return slices.DeleteFunc(slices.Clone(s.copies), (*world.Table).Detached)
}

func (s *stored) set(c *Call, key, value Value) {
	const hint = "Read the table back from vars or state, and change that: h.vars.name.field = value."
	old := s.contents.RawGet(key)
	switch copies := s.attached(); {
	case s.many || len(copies) > 1:
		c.fail(hint, "cannot change this table: it was stored in several places in vars or state, and each has its own copy")
	case len(copies) == 1:
		if k, _ := plainScalar(key); !agrees(old, copies[0].Get(k)) {
			c.fail(hint, "cannot change the field %s here: it has been changed in vars or state since this table was stored", key.String())
		}
		c.setVar(copies[0], key, value)
		c.rt.world.OnUndo(func() { s.contents.RawSet(key, old) })
	case len(s.copies) > 0:
		c.fail(hint, "cannot change this table: its copy in vars or state has been moved, replaced or removed")
	}
	c.l.RawSet(s.contents, key, value)
}

// agrees reports whether a copy still has a field as the script's table does. An inner table answers for its own fields.
func agrees(v Value, kept world.Value) bool {
	if scalar, ok := plainScalar(v); ok {
		return scalar == kept || isNaN(scalar) && isNaN(kept)
	}
	_, isTable := kept.(*world.Table)
	return isTable
}

func isNaN(v world.Value) bool {
	n, _ := v.(float64)
	return math.IsNaN(n)
}
