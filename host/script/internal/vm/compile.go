package vm

import (
	"bytes"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"
)

// Chunk is a compiled file. It is immutable, and any number of States may load it.
type Chunk struct{ proto *lua.FunctionProto }

// Name returns the name that the chunk was compiled under.
func (c *Chunk) Name() string { return c.proto.SourceName }

// Compile turns source into a Chunk. Errors, now and when it runs, give name as
// their file. The error is an *Error.
func Compile(name string, src []byte) (*Chunk, error) {
	stmts, err := parse.Parse(bytes.NewReader(src), name)
	if err != nil {
		e := &Error{File: name, Message: err.Error()}
		if p, ok := err.(*parse.Error); ok {
			e.Line, e.Message = max(p.Pos.Line, 1), p.Message
		}
		return nil, e
	}
	proto, err := lua.Compile(stmts, name)
	if err != nil {
		return nil, &Error{File: name, Message: err.Error()}
	}
	return &Chunk{proto}, nil
}
