package codegen

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// statements compiles a list in the current block; ends says that the block ends with it.
func (f *function) statements(stmts []ast.Stmt, ends bool) {
	f.nest(1)
	tail := len(stmts)
	for ; tail > 0; tail-- {
		if _, ok := stmts[tail-1].(*ast.LabelStmt); !ok {
			break
		}
	}
	for i, s := range stmts {
		f.at(s)
		f.mark()
		f.statement(s, ends && i >= tail)
		f.free = len(f.locals)
	}
	f.nest(-1)
}

// scope compiles a block that starts with the given locals.
func (f *function) scope(stmts []ast.Stmt, names ...string) {
	f.enter()
	f.declare(names...)
	f.statements(stmts, true)
	f.leave()
}

func (f *function) statement(s ast.Stmt, last bool) {
	switch s := s.(type) {
	case *ast.LocalAssignStmt:
		// Only "local function f" has a last line, and only it can see its own name.
		if s.LastLine() != 0 {
			f.declare(s.Names...)
			f.into(s.Exprs[0], f.free-1)
			return
		}
		f.pushList(s.Exprs, len(s.Names))
		f.declare(s.Names...)
	case *ast.AssignStmt:
		f.assign(s.Lhs, s.Rhs)
	case *ast.FuncDefStmt:
		f.define(s)
	case *ast.FuncCallStmt:
		f.call(s.Expr.(*ast.FuncCallExpr), lua.OP_CALL, 0)
	case *ast.DoBlockStmt:
		f.scope(s.Stmts)
	case *ast.IfStmt:
		skip := f.jumpIf(s.Condition, false)
		f.scope(s.Then)
		if len(s.Else) > 0 {
			end := f.jump()
			f.land(skip...)
			f.scope(s.Else)
			skip = []int{end}
		}
		f.land(skip...)
	case *ast.ReturnStmt:
		f.ret(s)
	case *ast.BreakStmt:
		f.breakLoop()
	case *ast.GotoStmt:
		f.goTo(s.Label)
	case *ast.LabelStmt:
		f.label(s.Name, last)
	default:
		f.enter().loop = true
		f.loop(s)
		f.leave()
	}
}

func (f *function) loop(s ast.Stmt) {
	top, base := len(f.code), f.free
	switch s := s.(type) {
	case *ast.WhileStmt:
		exits := f.jumpIf(s.Condition, false)
		f.scope(s.Stmts)
		f.at(s)
		f.aim(top, f.jump())
		f.land(exits...)
	case *ast.RepeatStmt:
		f.enter()
		f.statements(s.Stmts, false)
		f.at(s.Condition)
		f.mark()
		exits := f.jumpIf(s.Condition, true)
		f.closeBlock()
		f.aim(top, f.jump())
		f.land(exits...)
		f.leave()
	case *ast.NumberForStmt:
		f.pushBound(s.Init, "'for' initial value")
		f.pushBound(s.Limit, "'for' limit")
		if s.Step == nil {
			f.into(&ast.NumberExpr{Value: "1"}, f.reserve(1))
		} else {
			f.pushBound(s.Step, "'for' step")
		}
		f.declare("(index)", "(limit)", "(step)")
		prepare := f.emitWide(lua.OP_FORPREP, base, 0)
		f.scope(s.Stmts, s.Name)
		f.at(s)
		f.land(prepare)
		f.aim(prepare+1, f.emitWide(lua.OP_FORLOOP, base, 0))
	case *ast.GenericForStmt:
		f.pushList(s.Exprs, 3)
		f.declare("(iterator)", "(state)", "(control)")
		start := f.jump()
		f.scope(s.Stmts, s.Names...)
		f.at(s)
		f.land(start)
		f.reserve(3) // for the call of the iterator
		f.emit(lua.OP_TFORLOOP, base, 0, len(s.Names))
		f.aim(start+1, f.jump())
	default:
		f.fail("unsupported statement %T", s)
	}
}

// pushBound pushes a bound of a numeric for. Subtracting 0 converts a string,
// which the loop instructions would refuse.
func (f *function) pushBound(e ast.Expr, origin string) {
	r := f.push(e)
	if _, ok := f.literal(e).(lua.LNumber); !ok {
		zero := f.operand(&ast.NumberExpr{Value: "0"})
		f.note(r, origin)
		f.emit(lua.OP_SUB, r, r, zero)
		f.free = r + 1
	}
}

func (f *function) ret(s *ast.ReturnStmt) {
	if len(s.Exprs) == 1 {
		if call, ok := s.Exprs[0].(*ast.FuncCallExpr); ok && !call.AdjustRet {
			f.call(call, lua.OP_TAILCALL, lua.MultRet)
			return
		}
		if !open(s.Exprs[0]) {
			f.emit(lua.OP_RETURN, f.register(s.Exprs[0]), 2, 0)
			return
		}
	}
	base := f.free
	f.emit(lua.OP_RETURN, base, f.pushAll(s.Exprs)+1, 0)
}

// target is the left side of an assignment, with its table and key evaluated.
type target struct {
	expr       ast.Expr
	table, key int
}

func (f *function) assign(left, right []ast.Expr) {
	if len(left) == 1 && len(right) == 1 {
		switch e := left[0].(type) {
		case *ast.AttrGetExpr:
			t := target{e, f.register(e.Object), f.operand(e.Key)}
			f.store(t, f.operand(right[0]))
		case *ast.IdentExpr:
			if r, ok := f.localRegister(e); ok {
				f.into(right[0], r)
			} else {
				f.store(target{expr: e}, f.register(right[0]))
			}
		default:
			f.fail("cannot assign to this expression")
		}
		return
	}
	// Everything is copied first, since any variable may be a target too.
	targets := make([]target, len(left))
	for i, e := range left {
		targets[i].expr = e
		if e, ok := e.(*ast.AttrGetExpr); ok {
			targets[i] = target{e, f.push(e.Object), f.push(e.Key)}
		}
	}
	base := f.free
	f.pushList(right, len(left))
	for i := len(left) - 1; i >= 0; i-- {
		f.store(targets[i], base+i)
	}
}

func (f *function) store(t target, value int) {
	f.at(t.expr)
	switch e := t.expr.(type) {
	case *ast.AttrGetExpr:
		f.noteExpr(t.table, e.Object)
		f.emit(byKey(e.Key, lua.OP_SETTABLE, lua.OP_SETTABLEKS), t.table, t.key, value)
	case *ast.IdentExpr:
		switch v := f.resolve(e.Value); {
		case v == nil:
			f.emitWide(lua.OP_SETGLOBAL, value, f.constant(lua.LString(e.Value)))
		case v.owner == f:
			f.emit(lua.OP_MOVE, v.register, value, 0)
		default:
			f.emit(lua.OP_SETUPVAL, value, f.upvalue(v), 0)
		}
	default:
		f.fail("cannot assign to this expression")
	}
}

func (f *function) define(s *ast.FuncDefStmt) {
	if s.Name.Func != nil {
		f.assign([]ast.Expr{s.Name.Func}, []ast.Expr{s.Func})
		return
	}
	field := &ast.AttrGetExpr{Object: s.Name.Receiver, Key: &ast.StringExpr{Value: s.Name.Method}}
	t := target{field, f.register(field.Object), f.operand(field.Key)}
	r := f.reserve(1)
	f.closure(s.Func, r, true)
	f.store(t, r)
}
