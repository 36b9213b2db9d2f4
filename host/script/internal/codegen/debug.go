package codegen

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// What a debugger needs rides in DbgLocals too, with a positive EndPc. An entry with a name is a local, in scope from
// StartPc until EndPc. One without is a statement, which begins at StartPc and is on the line EndPc.

// mark records that a statement begins at the next instruction, unless the last one was on the same line.
func (f *function) mark() {
	if f.line > 0 && f.line != f.marked {
		f.marked = f.line
		f.notes = append(f.notes, &lua.DbgLocalInfo{StartPc: len(f.code), EndPc: f.line})
	}
}

// noteLocal records a local that is in scope from the next instruction until its block is left.
func (f *function) noteLocal(name string) *lua.DbgLocalInfo {
	note := &lua.DbgLocalInfo{Name: name, StartPc: len(f.code), EndPc: math.MaxInt32}
	f.notes = append(f.notes, note)
	return note
}

// Statements gives, for each instruction, the line of the statement that begins there, or 0.
func Statements(p *lua.FunctionProto) []int {
	lines := make([]int, len(p.Code))
	for _, n := range p.DbgLocals {
		if n.Name == "" && n.EndPc > 0 {
			lines[n.StartPc] = n.EndPc
		}
	}
	return lines
}

// Locals names the registers that hold locals at an instruction. Those that a loop keeps for itself are "".
func Locals(p *lua.FunctionProto, pc int) (names []string) {
	for _, n := range p.DbgLocals {
		switch {
		case n.Name == "" || pc < n.StartPc || pc >= n.EndPc:
		case strings.HasPrefix(n.Name, "("):
			names = append(names, "")
		default:
			names = append(names, n.Name)
		}
	}
	return names
}
