package codegen

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

type local struct {
	name     string
	owner    *function
	register int
	captured bool
	note     *lua.DbgLocalInfo
}

// block is a scope. Its locals are those from base up.
type block struct {
	outer  *block
	base   int
	loop   bool
	breaks []int
	labels []place
	gotos  []place // still looking for their label
}

// place is a label or a goto, with the number of locals in scope there.
type place struct {
	name             string
	pc, locals, line int
}

// declare turns the registers above the locals into new ones.
func (f *function) declare(names ...string) {
	if len(f.locals)+len(names) > maxLocals {
		f.fail("function has more than %d local variables", maxLocals)
	}
	f.free = len(f.locals)
	for _, name := range names {
		f.locals = append(f.locals, &local{name: name, owner: f, register: f.reserve(1), note: f.noteLocal(name)})
	}
}

// resolve returns the variable that name means here, or nil for a global.
func (f *function) resolve(name string) *local {
	for ; f != nil; f = f.outer {
		for _, v := range slices.Backward(f.locals) {
			if v.name == name {
				return v
			}
		}
	}
	return nil
}

// upvalue returns f's index for an outer function's variable.
func (f *function) upvalue(v *local) int {
	if i := slices.Index(f.upvalues, v); i >= 0 {
		return i
	}
	if len(f.upvalues) == maxUpvalues {
		f.fail("function has more than %d upvalues", maxUpvalues)
	}
	v.captured = true
	f.upvalues = append(f.upvalues, v)
	return len(f.upvalues) - 1
}

func (f *function) enter() *block {
	f.block = &block{outer: f.block, base: len(f.locals)}
	return f.block
}

// closeBlock gives the closures made in this pass through the block their own
// copies of its locals.
func (f *function) closeBlock() {
	if slices.ContainsFunc(f.locals[f.block.base:], func(v *local) bool { return v.captured }) {
		f.emit(lua.OP_CLOSE, f.block.base, 0, 0)
	}
}

func (f *function) leave() {
	f.closeBlock()
	b := f.block
	for _, v := range f.locals[b.base:] {
		v.note.EndPc = len(f.code)
	}
	f.block, f.locals, f.free = b.outer, f.locals[:b.base], b.base
	f.land(b.breaks...)
	for _, jump := range b.gotos {
		jump.locals = b.base
		f.seek(jump)
	}
}

func (f *function) breakLoop() {
	b := f.block
	for b != nil && !b.loop {
		b = b.outer
	}
	if b == nil {
		f.fail("no loop to break")
	}
	f.emit(lua.OP_CLOSE, b.base, 0, 0)
	b.breaks = append(b.breaks, f.jump())
}

// A goto is a CLOSE and a JMP, both completed once its label is known.
func (f *function) goTo(name string) {
	pc := f.emit(lua.OP_CLOSE, 0, 0, 0)
	f.jump()
	f.seek(place{name, pc, len(f.locals), f.line})
}

// seek joins a goto to an earlier label of the current block, or leaves it pending.
func (f *function) seek(jump place) {
	for _, label := range f.block.labels {
		if label.name == jump.name {
			f.join(jump, label)
			return
		}
	}
	f.block.gotos = append(f.block.gotos, jump)
}

func (f *function) join(jump, label place) {
	if jump.locals < label.locals {
		f.line = jump.line
		f.fail("goto %s jumps into the scope of local '%s'", jump.name, f.locals[jump.locals].name)
	}
	f.code[jump.pc] |= uint32(label.locals) << 18
	f.aim(label.pc, jump.pc+1)
}

// label defines a label. One that ends its block is outside the block's locals.
func (f *function) label(name string, last bool) {
	b := f.block
	if len(b.labels) == maxLabels {
		f.fail("block has more than %d labels", maxLabels)
	}
	for _, other := range b.labels {
		if other.name == name {
			f.fail("label '%s' is already defined on line %d", name, other.line)
		}
	}
	label := place{name, len(f.code), len(f.locals), f.line}
	if last {
		label.locals = b.base
	}
	b.labels = append(b.labels, label)
	pending := b.gotos
	b.gotos = nil
	for _, jump := range pending {
		if jump.name == name {
			f.join(jump, label)
		} else {
			b.gotos = append(b.gotos, jump)
		}
	}
}
