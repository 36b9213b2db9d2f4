package vm

import (
	"bytes"
	"fmt"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"
)

// Chunk is a compiled file. It is immutable, and any number of States may load it.
type Chunk struct{ proto *lua.FunctionProto }

// Compile turns source into a Chunk. Errors, now and when it runs, give name as
// their file. The error is an *Error.
func Compile(name string, src []byte) (*Chunk, error) {
	stmts, err := parse.Parse(bytes.NewReader(src), name)
	if err != nil {
		return nil, compileError(name, src, err)
	}
	proto, err := lua.Compile(stmts, name)
	if err != nil {
		return nil, compileError(name, src, err)
	}
	return &Chunk{proto}, nil
}

func compileError(name string, src []byte, err error) *Error {
	e := &Error{File: name, Message: err.Error()}
	switch err := err.(type) {
	case *lua.CompileError:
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
