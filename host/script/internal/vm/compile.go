package vm

import (
	"bytes"
	"fmt"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"moongate/host/script/internal/codegen"
)

// Chunk is a compiled file. It is immutable, and any number of States may load it.
type Chunk struct{ proto *lua.FunctionProto }

// concat is what ".." compiles to. It finds its State through the thread, so all chunks share it.
var concat = &lua.LFunction{IsG: true, GFunction: func(L *lua.LState) int {
	result, bad := threadOf(L).state.library.Concat(L)
	if bad > 0 {
		at := topFrame(L).caller().site()
		base, _, _ := at.instruction().Operands()
		L.RaiseError("attempt to concatenate %s", at.describe(L, base+bad, L.Get(bad)))
	}
	L.Push(result)
	return 1
}}

// Compile turns source into a Chunk. Errors, now and when it runs, give name as
// their file. The error is an *Error.
func Compile(name string, src []byte) (*Chunk, error) {
	if err := checkSize(name, src); err != nil {
		return nil, err
	}
	stmts, err := parse.Parse(bytes.NewReader(src), name)
	if err != nil {
		return nil, compileError(name, src, err)
	}
	proto, err := codegen.Compile(stmts, name, concat)
	if err != nil {
		return nil, compileError(name, src, err)
	}
	return &Chunk{proto}, nil
}

func compileError(name string, src []byte, err error) *Error {
	e := &Error{File: name, Message: err.Error()}
	switch err := err.(type) {
	case *codegen.Error:
		e.Line, e.Message = err.Line, err.Message
	case *parse.Error:
		e.Line, e.Message = err.Pos.Line, fmt.Sprintf("%s near %.40q", err.Message, err.Token)
		if err.Pos.Line == parse.EOF {
			e.Line = bytes.Count(bytes.TrimRight(src, " \t\r\n"), []byte("\n")) + 1
			e.Message = err.Message + " at the end of the file"
			e.Hint = `Look for a missing "end", or a bracket or a quote that is not closed.`
		}
	}
	return e
}
