// Package codegen turns gopher-lua's syntax tree into gopher-lua's bytecode.
//
// It stands in for lua.Compile, which mistranslates ordinary programs: multiple
// assignment, break and goto past closures, "and" and "or" as operands, long
// table constructors, generic for, and more. It also notes which variable each
// operand came from, so that a runtime error can name it.
package codegen

import (
	"fmt"
	"math"
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

const (
	maxLocals    = 200
	maxRegisters = 250
	maxUpvalues  = 255
	maxLabels    = 1000 // in one block
	maxConstants = 1 << 16
)

// MaxNesting is how deep blocks and expressions may nest, and TooDeep is the error past it.
const (
	MaxNesting = 5000
	TooDeep    = "code is nested deeper than the limit of 5000"
)

// Error is a program that parses but cannot be compiled.
type Error struct {
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// Compile translates a file. Each chain of ".." becomes one call of concat with
// all its operands. The error is an *Error.
func Compile(stmts []ast.Stmt, name string, concat *lua.LFunction) (proto *lua.FunctionProto, err error) {
	defer func() {
		switch e := recover().(type) {
		case nil:
		case *Error:
			err = e
		default:
			panic(e)
		}
	}()
	file := &function{file: &file{name: name, concat: concat}}
	main := &ast.FunctionExpr{ParList: &ast.ParList{HasVargs: true}, Stmts: stmts}
	proto, _ = file.compile(main, false)
	return proto, nil
}

type file struct {
	name    string
	concat  *lua.LFunction
	nesting int
}

// function is one function being compiled. Its locals live in registers
// 0 to len(locals)-1, and temporaries are stacked above them up to free.
type function struct {
	*file
	outer    *function
	vararg   bool
	line     int
	marked   int // the line of the last statement
	free     int
	frame    int // registers needed
	locals   []*local
	upvalues []*local
	block    *block

	code      []uint32
	lines     []int
	constants []lua.LValue
	indexes   map[any]int
	protos    []*lua.FunctionProto
	calls     []lua.DbgCall
	notes     []*lua.DbgLocalInfo
}

func (f *function) fail(format string, args ...any) {
	panic(&Error{max(f.line, 1), fmt.Sprintf(format, args...)})
}

// at makes node's line the current one.
func (f *function) at(node ast.PositionHolder) {
	if line := node.Line(); line > 0 {
		f.line = line
	}
}

func (f *function) nest(by int) {
	if f.nesting += by; f.nesting > MaxNesting {
		f.fail(TooDeep)
	}
}

// compile translates a function inside f, and returns the variables it captures.
func (f *function) compile(e *ast.FunctionExpr, method bool) (*lua.FunctionProto, []*local) {
	g := &function{file: f.file, outer: f, vararg: e.ParList.HasVargs, line: e.Line(), indexes: map[any]int{}}
	g.enter()
	if method {
		g.declare("self")
	}
	g.declare(e.ParList.Names...)
	params := len(g.locals)
	g.statements(e.Stmts, true)
	g.line = max(g.line, e.LastLine())
	if e.LastLine() > 0 { // a function's "end", at which to see what its last statement did
		g.mark()
	}
	g.emit(lua.OP_RETURN, 0, 1, 0)
	for _, jump := range g.block.gotos {
		g.line = jump.line
		g.fail("no visible label '%s' for goto", jump.name)
	}

	p := g.newProto()
	p.LineDefined, p.LastLineDefined = e.Line(), e.LastLine()
	p.NumParameters, p.NumUpvalues = uint8(params), uint8(len(g.upvalues))
	p.NumUsedRegisters = uint8(g.frame + 2) // a tail call drops the last one
	if g.vararg {
		p.IsVarArg = lua.VarArgIsVarArg
	}
	for _, v := range g.upvalues {
		p.DbgUpvalues = append(p.DbgUpvalues, v.name)
	}
	return p, g.upvalues
}

// newProto returns a prototype with f's code. A prototype has a private copy of its string constants, which is set
// here by reflection: only lua.Compile fills it in, and that takes time as the square of their number.
func (f *function) newProto() *lua.FunctionProto {
	p := &lua.FunctionProto{
		SourceName: f.name, Code: slices.Clone(f.code), Constants: slices.Clone(f.constants), FunctionPrototypes: slices.Clone(f.protos),
		DbgSourcePositions: slices.Clone(f.lines), DbgCalls: slices.Clone(f.calls), DbgLocals: slices.Clone(f.notes),
	}
	texts := make([]string, len(f.constants))
	for i, c := range f.constants {
		text, _ := c.(lua.LString)
		texts[i] = string(text)
	}
	private := reflect.ValueOf(p).Elem().FieldByName("stringConstants")
	reflect.NewAt(private.Type(), private.Addr().UnsafePointer()).Elem().Set(reflect.ValueOf(texts))
	return p
}

func (f *function) constant(v lua.LValue) int {
	var key any = v
	if n, ok := v.(lua.LNumber); ok {
		key = math.Float64bits(float64(n)) // keeps 0 and -0 apart
	}
	index, ok := f.indexes[key]
	if !ok {
		if index = len(f.constants); index >= maxConstants {
			f.fail("function has more than %d constants", maxConstants)
		}
		f.indexes[key] = index
		f.constants = append(f.constants, v)
	}
	return index
}

// reserve takes n registers and returns the first.
func (f *function) reserve(n int) int {
	if f.free += n; f.free > maxRegisters {
		f.fail("function or expression is too complex")
	}
	f.frame = max(f.frame, f.free)
	return f.free - n
}
