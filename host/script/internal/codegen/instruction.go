package codegen

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

const (
	// constantBit marks a B or C operand as a constant's index, not a register.
	constantBit = 1 << 8
	maxOperand  = 1<<9 - 1
	jumpBias    = 1<<17 - 1
)

// Instruction is one word of bytecode.
type Instruction uint32

// Op returns one of the lua.OP_ constants.
func (i Instruction) Op() int { return int(i >> 26) }

// Operands returns the fields A, B and C.
func (i Instruction) Operands() (a, b, c int) {
	return int(i>>18) & 0xff, int(i) & maxOperand, int(i>>9) & maxOperand
}

// Constant returns the constant that a B or C operand names, or nil for a register.
func Constant(p *lua.FunctionProto, operand int) lua.LValue {
	if operand&constantBit == 0 {
		return nil
	}
	return p.Constants[operand&^constantBit]
}

func (f *function) word(w uint32) int {
	f.code, f.lines = append(f.code, w), append(f.lines, max(f.line, 1))
	return len(f.code) - 1
}

func (f *function) emit(op, a, b, c int) int { return f.emitWide(op, a, c<<9|b) }

func (f *function) emitWide(op, a, bx int) int {
	return f.word(uint32(op)<<26 | uint32(a)<<18 | uint32(bx))
}

func (f *function) jump() int { return f.emitWide(lua.OP_JMP, 0, 0) }

// aim points jumps, whose offsets are still zero, at target.
func (f *function) aim(target int, jumps ...int) {
	for _, pc := range jumps {
		offset := target - pc - 1
		if offset < -jumpBias || offset > jumpBias {
			f.fail("control structure is too long")
		}
		f.code[pc] |= uint32(offset + jumpBias)
	}
}

// land points jumps at the next instruction.
func (f *function) land(jumps ...int) { f.aim(len(f.code), jumps...) }

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Notes on operands ride in a prototype's DbgLocals, which only the debug
// library reads: StartPc is the instruction, and EndPc the negated register.

// Origin says where the instruction at pc got the value in a register, such as
// "local 'x'" or "'for' limit", or returns "".
func Origin(p *lua.FunctionProto, pc, register int) string {
	for _, n := range p.DbgLocals {
		if n.StartPc == pc && n.EndPc == -register {
			return n.Name
		}
	}
	return ""
}

// note records the origin of a register that the next instruction reads.
func (f *function) note(register int, origin string) {
	f.notes = append(f.notes, &lua.DbgLocalInfo{Name: origin, StartPc: len(f.code), EndPc: -register})
}

// noteExpr is note for a register that holds e.
func (f *function) noteExpr(register int, e ast.Expr) {
	switch e := e.(type) {
	case *ast.IdentExpr:
		kind := "global"
		if v := f.resolve(e.Value); v != nil && v.owner == f {
			kind = "local"
		} else if v != nil {
			kind = "upvalue"
		}
		f.note(register, kind+" '"+e.Value+"'")
	case *ast.AttrGetExpr:
		f.note(register, "field '"+shortName(e)+"'")
	case *ast.FuncCallExpr:
		if name := calleeName(e); name != "?" {
			f.note(register, "the result of '"+name+"'")
		}
	}
}

func shortName(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.IdentExpr:
		return e.Value
	case *ast.AttrGetExpr:
		if key, ok := e.Key.(*ast.StringExpr); ok && key.Value != "" {
			return key.Value
		}
	}
	return "?"
}

func calleeName(e *ast.FuncCallExpr) string {
	if e.Func == nil {
		return e.Method
	}
	return shortName(e.Func)
}
