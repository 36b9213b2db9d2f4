package codegen

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// open reports whether e gives any number of values at the end of a list.
func open(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

// pushResults pushes n values of a call or "...", or all for lua.MultRet.
func (f *function) pushResults(e ast.Expr, n int) {
	top := f.free
	f.at(e)
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		f.call(e, lua.OP_CALL, n)
	case *ast.Comma3Expr:
		if !f.vararg {
			f.fail("cannot use '...' outside a vararg function")
		}
		f.emit(lua.OP_VARARG, top, n+1, 0)
	default:
		f.fail("unsupported expression %T", e)
	}
	f.free = top
	f.reserve(max(n, 0))
}

// pushAll pushes a list, and returns its length or lua.MultRet.
func (f *function) pushAll(list []ast.Expr) int {
	for i, e := range list {
		if i == len(list)-1 && open(e) {
			f.pushResults(e, lua.MultRet)
			return lua.MultRet
		}
		f.push(e)
	}
	return len(list)
}

// pushList pushes a list, cut or padded to n values.
func (f *function) pushList(list []ast.Expr, n int) {
	end := f.free + n
	for i, e := range list {
		if i == len(list)-1 && open(e) {
			f.pushResults(e, max(end-f.free, 0))
		} else {
			f.push(e)
		}
	}
	if f.free < end {
		f.emit(lua.OP_LOADNIL, f.reserve(end-f.free), end-1, 0)
	}
	f.free = end
}

func (f *function) call(e *ast.FuncCallExpr, op, results int) {
	base, self := f.free, 0
	if e.Func != nil {
		f.push(e.Func)
	} else {
		receiver, name := f.register(e.Receiver), f.operand(&ast.StringExpr{Value: e.Method})
		f.noteExpr(receiver, e.Receiver)
		f.emit(lua.OP_SELF, base, receiver, name)
		f.free, self = base, 1
		f.reserve(2)
	}
	line := f.line
	args := f.pushAll(e.Args)
	if args != lua.MultRet {
		args += self
	}
	f.line = line
	if e.Func != nil {
		f.noteExpr(base, e.Func)
	} else {
		f.note(base, "method '"+e.Method+"'")
	}
	f.calls = append(f.calls, lua.DbgCall{Name: calleeName(e), Pc: f.emit(op, base, args+1, results+1)})
}

// concatenate calls out instead of using OP_CONCAT, which formats numbers as Go
// does and cannot be given a size limit.
func (f *function) concatenate(e *ast.StringConcatOpExpr) {
	var parts []ast.Expr
	var rest ast.Expr
	for ok := true; ok; e, ok = rest.(*ast.StringConcatOpExpr) {
		parts, rest = append(parts, e.Lhs), e.Rhs
	}
	parts = append(parts, rest)

	base := f.reserve(1)
	f.emitWide(lua.OP_LOADK, base, f.constant(f.concat))
	for _, part := range parts {
		f.push(part)
	}
	for i, part := range parts {
		f.noteExpr(base+1+i, part)
	}
	f.emit(lua.OP_CALL, base, len(parts)+1, 2)
}

func (f *function) table(e *ast.TableExpr) {
	items := 0
	for _, field := range e.Fields {
		items += flag(field.Key == nil)
	}
	keyed := len(e.Fields) - items
	if len(e.Fields) == 0 {
		keyed = 1 // with no size given, the first string key makes room for 32
	}
	table := f.reserve(1)
	f.emit(lua.OP_NEWTABLE, table, min(items, maxOperand), min(keyed, maxOperand))

	batch := 0
	flush := func(count int) {
		if batch++; batch <= maxOperand {
			f.emit(lua.OP_SETLIST, table, count, batch)
		} else {
			f.emit(lua.OP_SETLIST, table, count, 0)
			f.word(uint32(batch))
		}
		f.free = table + 1
	}
	for i, field := range e.Fields {
		switch free := f.free; {
		case field.Key != nil:
			key, value := f.operand(field.Key), f.operand(field.Value)
			f.emit(byKey(field.Key, lua.OP_SETTABLE, lua.OP_SETTABLEKS), table, key, value)
			f.free = free
		case i == len(e.Fields)-1 && open(field.Value):
			f.pushResults(field.Value, lua.MultRet)
			flush(0)
		default:
			if f.push(field.Value)-table == lua.FieldsPerFlush {
				flush(lua.FieldsPerFlush)
			}
		}
	}
	if pending := f.free - table - 1; pending > 0 {
		flush(pending)
	}
}
