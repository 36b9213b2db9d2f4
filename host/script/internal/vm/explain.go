package vm

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/script/internal/codegen"
	"moongate/host/script/internal/stdlib"
)

// explain rewrites an error of gopher-lua's interpreter in Lua 5.1's words,
// with the name of the variable at fault. It returns any other error as it is.
func explain(L *lua.LState, text string) string {
	top := topFrame(L)
	if !top.valid() || !top.site().inScript() {
		return text
	}
	at := top.site()
	file, line, message, ok := cutPosition(text)
	if !ok {
		return text
	}
	value := func(operand int) lua.LValue {
		if constant := codegen.Constant(at.proto, operand); constant != nil {
			return constant
		}
		return L.Get(operand + 1)
	}
	name := func(operand int) string { return at.describe(L, operand, value(operand)) }
	a, b, c := at.instruction().Operands()
	switch op := at.op(); {
	case strings.HasPrefix(message, "attempt to index"):
		if op == lua.OP_SETTABLE || op == lua.OP_SETTABLEKS {
			b = a
		} else if op != lua.OP_GETTABLE && op != lua.OP_SELF {
			break
		}
		if value(b).Type() != lua.LTTable { // or the fault is further down a chain of __index
			message = "attempt to index " + name(b)
		}
	case strings.HasPrefix(message, "attempt to call"):
		if op == lua.OP_CALL || op == lua.OP_TAILCALL || op == lua.OP_TFORLOOP {
			message = "attempt to call " + name(a)
		}
		if (op == lua.OP_CALL || op == lua.OP_TAILCALL) && value(a) == lua.LNil {
			threadOf(L).hint = misspelt(L, top, a)
		}
		if op == lua.OP_TFORLOOP && value(a).Type() == lua.LTTable {
			threadOf(L).hint = "To loop over a table, write pairs(t) or ipairs(t)."
		}
	case strings.HasPrefix(message, "cannot perform"), message == "__unm undefined":
		if op != lua.OP_UNM && value(b).Type() == lua.LTNumber {
			b = c
		}
		message = "attempt to perform arithmetic on " + name(b)
		if origin := codegen.Origin(at.proto, at.pc, b); strings.HasPrefix(origin, "'for'") {
			message = origin + " must be a number"
		}
	case message == "__len undefined":
		message = "attempt to get length of " + name(b)
	case strings.HasPrefix(message, "attempt to compare"):
		message = "attempt to compare " + name(b) + " with " + name(c)
	case message == "stack overflow", message == "registry overflow":
		message, threadOf(L).hint = "stack overflow", recursionHint
	}
	return fmt.Sprintf("%s:%d: %s", file, line, message)
}

const recursionHint = "Look for a function that calls itself without end."

// describe names v, which the instruction read from a register: "local 'x' (a nil value)".
func (s site) describe(L *lua.LState, register int, v lua.LValue) string {
	kind := "a " + stdlib.TypeName(L, v) + " value"
	if origin := codegen.Origin(s.proto, s.pc, register); origin != "" {
		return origin + " (" + kind + ")"
	}
	return kind
}

// errorText is the message for what a script raised. It runs no Lua.
func errorText(v lua.LValue) string {
	if t, ok := v.(*lua.LTable); ok {
		if text, ok := stdlib.Text(t.RawGetString("message")); ok {
			return text
		}
	}
	if text, ok := stdlib.Text(v); ok {
		return text
	}
	return "error raised with a " + v.Type().String() + " value"
}

// tracebackEnds is how many lines are kept at each end of a long traceback.
const tracebackEnds = 10

func traceback(trace []site) string {
	var lines []string
	for i, at := range trace {
		if !at.inScript() {
			continue
		}
		var caller site
		if i+1 < len(trace) {
			caller = trace[i+1]
		}
		lines = append(lines, fmt.Sprintf("%s:%d: in %s", at.proto.SourceName, at.line(), at.function(caller)))
	}
	if extra := len(lines) - 2*tracebackEnds; extra > 1 {
		lines = slices.Replace(lines, tracebackEnds, tracebackEnds+extra, fmt.Sprintf("(%d more calls)", extra))
	}
	return strings.Join(lines, "\n")
}

// function names the function that s is in.
func (s site) function(caller site) string {
	if s.proto.LineDefined == 0 {
		return "the top level"
	} else if name := caller.callee(); name != "" && !s.tailCalled {
		return "function '" + name + "'"
	}
	return fmt.Sprintf("the function at line %d", s.proto.LineDefined)
}

// callee is the name by which the instruction calls a function, or "".
func (s site) callee() string {
	if s.inScript() {
		for _, call := range s.proto.DbgCalls {
			if call.Pc == s.pc && call.Name != "?" {
				return call.Name
			}
		}
	}
	return ""
}
