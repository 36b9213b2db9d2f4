package codegen

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"moongate/host/script/internal/number"
)

// push evaluates e into a new register.
func (f *function) push(e ast.Expr) int {
	f.into(e, f.free)
	return f.reserve(1)
}

// register returns a register that holds e: a local's own, or a new one.
func (f *function) register(e ast.Expr) int {
	if r, ok := f.localRegister(e); ok {
		return r
	}
	return f.push(e)
}

// operand is register for the instructions that also take a constant.
func (f *function) operand(e ast.Expr) int {
	if v := f.literal(e); v != nil {
		if index := f.constant(v); index < constantBit {
			return index | constantBit
		}
	}
	return f.register(e)
}

func (f *function) localRegister(e ast.Expr) (int, bool) {
	if name, ok := e.(*ast.IdentExpr); ok {
		if v := f.resolve(name.Value); v != nil && v.owner == f {
			return v.register, true
		}
	}
	return 0, false
}

// literal returns e's value if it is written out, or nil.
func (f *function) literal(e ast.Expr) lua.LValue {
	switch e := e.(type) {
	case *ast.NilExpr:
		return lua.LNil
	case *ast.TrueExpr:
		return lua.LTrue
	case *ast.FalseExpr:
		return lua.LFalse
	case *ast.StringExpr:
		return lua.LString(e.Value)
	case *ast.NumberExpr:
		n, ok := number.Parse(e.Value)
		if !ok {
			f.at(e)
			f.fail("malformed number near '%s'", e.Value)
		}
		return lua.LNumber(n)
	case *ast.UnaryMinusOpExpr:
		if n, ok := e.Expr.(*ast.NumberExpr); ok {
			return -f.literal(n).(lua.LNumber)
		}
	}
	return nil
}

func byKey(key ast.Expr, anyKey, stringKey int) int {
	if _, ok := key.(*ast.StringExpr); ok {
		return stringKey
	}
	return anyKey
}

var arithmetic = map[string]int{
	"+": lua.OP_ADD, "-": lua.OP_SUB, "*": lua.OP_MUL, "/": lua.OP_DIV, "%": lua.OP_MOD, "^": lua.OP_POW,
}

// into evaluates e into dst, which may be a local that e reads, and so is
// written last. It leaves f.free as it was.
func (f *function) into(e ast.Expr, dst int) {
	free := f.free
	f.nest(1)
	f.at(e)
	if v := f.literal(e); v != nil {
		f.emitWide(lua.OP_LOADK, dst, f.constant(v))
	} else {
		f.compute(e, dst)
	}
	f.nest(-1)
	f.free = free
}

func (f *function) compute(e ast.Expr, dst int) {
	switch e := e.(type) {
	case *ast.IdentExpr:
		switch v := f.resolve(e.Value); {
		case v == nil:
			f.emitWide(lua.OP_GETGLOBAL, dst, f.constant(lua.LString(e.Value)))
		case v.owner == f:
			f.emit(lua.OP_MOVE, dst, v.register, 0)
		default:
			f.emit(lua.OP_GETUPVAL, dst, f.upvalue(v), 0)
		}
	case *ast.AttrGetExpr:
		table, key := f.register(e.Object), f.operand(e.Key)
		f.noteExpr(table, e.Object)
		// OP_GETTABLEKS would box its key anew for each call of an __index, so for each field of a handle.
		f.emit(lua.OP_GETTABLE, dst, table, key)
	case *ast.ArithmeticOpExpr:
		left, right := f.operand(e.Lhs), f.operand(e.Rhs)
		f.noteExpr(left, e.Lhs)
		f.noteExpr(right, e.Rhs)
		f.emit(arithmetic[e.Operator], dst, left, right)
	case *ast.UnaryMinusOpExpr:
		f.unary(lua.OP_UNM, e.Expr, dst)
	case *ast.UnaryLenOpExpr:
		f.unary(lua.OP_LEN, e.Expr, dst)
	case *ast.UnaryNotOpExpr:
		f.emit(lua.OP_NOT, dst, f.register(e.Expr), 0)
	case *ast.RelationalOpExpr:
		yes := f.jumpIf(e, true)
		f.emit(lua.OP_LOADBOOL, dst, 0, 1)
		f.land(yes...)
		f.emit(lua.OP_LOADBOOL, dst, 1, 0)
	case *ast.FunctionExpr:
		f.closure(e, dst, false)
	default:
		top := f.free
		f.computeOnTop(e)
		if dst != top {
			f.emit(lua.OP_MOVE, dst, top, 0)
		}
	}
}

// computeOnTop leaves e in the first free register. These forms write their
// result early, or clear the registers above it.
func (f *function) computeOnTop(e ast.Expr) {
	top := f.free
	switch e := e.(type) {
	case *ast.LogicalOpExpr:
		f.into(e.Lhs, top)
		f.emit(lua.OP_TEST, top, 0, flag(e.Operator == "or"))
		end := f.jump()
		f.into(e.Rhs, top)
		f.land(end)
		f.reserve(1)
	case *ast.StringConcatOpExpr:
		f.concatenate(e)
	case *ast.TableExpr:
		f.table(e)
	default:
		f.pushResults(e, 1)
	}
}

func (f *function) unary(op int, e ast.Expr, dst int) {
	r := f.register(e)
	f.noteExpr(r, e)
	f.emit(op, dst, r, 0)
}

// jumpIf returns the jumps that are taken when e's truth is want.
func (f *function) jumpIf(e ast.Expr, want bool) []int {
	free := f.free
	f.nest(1)
	defer func() { f.free, f.nesting = free, f.nesting-1 }()
	f.at(e)
	if v := f.literal(e); v != nil {
		if lua.LVAsBool(v) != want {
			return nil
		}
		return []int{f.jump()}
	}
	switch e := e.(type) {
	case *ast.UnaryNotOpExpr:
		return f.jumpIf(e.Expr, !want)
	case *ast.LogicalOpExpr:
		if (e.Operator == "or") == want {
			return append(f.jumpIf(e.Lhs, want), f.jumpIf(e.Rhs, want)...)
		}
		settled := f.jumpIf(e.Lhs, !want)
		jumps := f.jumpIf(e.Rhs, want)
		f.land(settled...)
		return jumps
	case *ast.RelationalOpExpr:
		f.compare(e, want)
	default:
		f.emit(lua.OP_TEST, f.register(e), 0, flag(want))
	}
	return []int{f.jump()}
}

func (f *function) compare(e *ast.RelationalOpExpr, want bool) {
	left, right := f.operand(e.Lhs), f.operand(e.Rhs)
	if e.Operator == "==" || e.Operator == "~=" {
		f.emit(lua.OP_EQ, flag(want == (e.Operator == "==")), left, right)
		return
	}
	f.noteExpr(left, e.Lhs)
	f.noteExpr(right, e.Rhs)
	if e.Operator[0] == '>' {
		left, right = right, left
	}
	op := lua.OP_LT
	if len(e.Operator) == 2 {
		op = lua.OP_LE
	}
	f.emit(op, flag(want), left, right)
}

func (f *function) closure(e *ast.FunctionExpr, dst int, method bool) {
	proto, captures := f.compile(e, method)
	f.emitWide(lua.OP_CLOSURE, dst, len(f.protos))
	f.protos = append(f.protos, proto)
	for _, v := range captures {
		if v.owner == f {
			f.emit(lua.OP_MOVE, 0, v.register, 0)
		} else {
			f.emit(lua.OP_GETUPVAL, 0, f.upvalue(v), 0)
		}
	}
}
