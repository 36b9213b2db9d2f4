package vm

import (
	"reflect"

	lua "github.com/yuin/gopher-lua"
)

// Rough sizes in bytes of gopher-lua's structures.
const (
	slotSize     = 24 // with the number that it may point to
	tableSize    = 96
	mapsSize     = 600 // a table's first keys
	keySize      = 80  // which a table keeps even after the entry is removed
	entrySize    = 56
	functionSize = 64
	upvalueSize  = 56
	threadSize   = 2000
	// sharedString is the length from which a string is counted only once.
	sharedString = 64
)

var (
	arrayField, _               = field(reflect.TypeFor[*lua.LTable](), "array")
	keysField, _                = field(reflect.TypeFor[*lua.LTable](), "keys")
	registryField, registryType = field(reflect.TypeFor[*lua.LState](), "reg")
	registersField, _           = field(registryType, "array")
	topField, _                 = field(registryType, "top")
)

// private returns a slice of values that gopher-lua does not export.
func private(slice reflect.Value) []lua.LValue {
	if slice.Len() == 0 {
		return nil
	}
	return reflect.SliceAt(slice.Type().Elem(), slice.UnsafePointer(), slice.Len()).Interface().([]lua.LValue)
}

// census measures what scripts can reach. It stops once that is over the limit.
type census struct {
	bytes, coroutines int

	seen   map[uintptr]struct{}
	queue  []found
	shares map[holder]*int
	share  *int // of the holder whose values are being counted
}

// holder is the last variable on the way to a value.
type holder struct{ file, name string }

type found struct {
	value lua.LValue
	share *int
}

func (s *State) takeCensus() *census {
	c := &census{seen: map[uintptr]struct{}{}, shares: map[holder]*int{}}
	c.blame(holder{})
	c.add(s.Globals)
	for _, t := range s.threads.running {
		c.add(t.L)
	}
	for task := range s.tasks {
		c.add(task.thread.L)
	}
	for _, held := range s.memory.held {
		if fn := held.Value(); fn != nil {
			c.add(fn)
		}
	}
	for len(c.queue) > 0 && c.bytes <= s.opts.MaxMemory {
		next := c.queue[len(c.queue)-1]
		c.queue, c.share = c.queue[:len(c.queue)-1], next.share
		switch v := next.value.(type) {
		case *lua.LTable:
			c.table(v)
		case *lua.LFunction:
			c.function(v)
		case *lua.LState:
			c.thread(threadOf(v))
		}
	}
	return c
}

func (c *census) blame(k holder) {
	if c.shares[k] == nil {
		c.shares[k] = new(int)
	}
	c.share = c.shares[k]
}

func (c *census) count(bytes int) {
	c.bytes += bytes
	*c.share += bytes
}

// first reports whether a pointer or a string's bytes are new to the census.
func (c *census) first(v lua.LValue) bool {
	known := len(c.seen)
	c.seen[reflect.ValueOf(v).Pointer()] = struct{}{}
	return len(c.seen) > known
}

func (c *census) add(v lua.LValue) {
	switch value := v.(type) {
	case lua.LString:
		if len(value) < sharedString || c.first(v) {
			c.count(len(value))
		}
	case *lua.LUserData:
		c.count(functionSize)
	case *lua.LTable, *lua.LFunction, *lua.LState:
		if c.first(v) {
			c.queue = append(c.queue, found{v, c.share})
		}
	}
}

func (c *census) table(t *lua.LTable) {
	fields := reflect.ValueOf(t).Elem()
	array, keys := fields.Field(arrayField), private(fields.Field(keysField))
	c.count(tableSize + array.Cap()*slotSize + min(len(keys), 1)*mapsSize + len(keys)*keySize)
	c.add(t.Metatable)
	for _, v := range private(array) {
		c.add(v)
	}
	for _, key := range keys {
		c.add(key)
		if v := t.RawGetH(key); v != lua.LNil {
			c.count(entrySize)
			c.add(v)
		}
	}
}

func (c *census) function(fn *lua.LFunction) {
	c.count(functionSize + len(fn.Upvalues)*upvalueSize)
	for i, up := range fn.Upvalues {
		if fn.Proto != nil {
			c.blame(holder{fn.Proto.SourceName, fn.Proto.DbgUpvalues[i]})
		}
		if up != nil {
			c.add(up.Value())
		}
	}
	if fn.Proto != nil && fn.Env != nil {
		c.blame(holder{file: fn.Proto.SourceName})
		c.add(fn.Env)
	}
}

func (c *census) thread(t *thread) {
	if t.isCoroutine() && !t.dead {
		c.coroutines++
	}
	registry := reflect.ValueOf(t.L).Elem().Field(registryField).Elem()
	registers := private(registry.Field(registersField))
	c.count(threadSize + len(registers)*slotSize)
	c.add(t.fn)
	if t.child != nil {
		c.add(t.child.L)
	}
	for _, v := range registers[:min(int(registry.Field(topField).Int()), len(registers))] {
		c.add(v)
	}
}

// largest names the holder of the most memory.
func (c *census) largest() string {
	var most holder
	for k, share := range c.shares {
		if *share > *c.shares[most] {
			most = k
		}
	}
	switch {
	case most.name != "":
		return "local '" + most.name + "' in " + most.file
	case most.file != "":
		return "the globals of " + most.file
	}
	return "calls that are running or waiting"
}
