package vm

import (
	"fmt"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// Error is a script's failure to compile or to run.
type Error struct {
	File      string // "" if no script was running
	Line      int
	Message   string // without the file and line
	Hint      string // how to fix it, as a sentence; may be empty
	Traceback string // one "file:line: in ..." a line, innermost first
	// Value is what the script raised; nil for a compile error.
	Value lua.LValue
	// OverBudget is set if the call ran out of instructions, time or memory.
	OverBudget bool
}

// Error returns "file:line: message", without the hint and the traceback.
func (e *Error) Error() string {
	if e.File == "" {
		return e.Message
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message)
}

// Raise raises a Lua error at the calling script's line. If no pcall catches
// it, the *Error carries the hint.
func Raise(L *lua.LState, message, hint string) { raise(L, message, hint) }

func raise(L *lua.LState, message, hint string) {
	if t, ok := findThread(L); ok {
		t.hint = hint
	}
	L.RaiseError("%s", message)
}

// onError runs when a Lua error is raised, while the frames are still there.
func onError(L *lua.LState) {
	t, value := threadOf(L), L.Get(-1)
	if text, ok := value.(lua.LString); ok {
		value = lua.LString(strings.TrimPrefix(t.explainAbsent(explain(L, string(text))), loopName+":1: "))
	}
	t.trace = appendTrace(t.trace, L)
	panic(&lua.ApiError{Type: lua.ApiErrorRun, Object: value})
}

// fail records the error that ended t.
func (t *thread) fail(value lua.LValue) {
	t.outcome = failed
	if t.trace == nil { // a Go panic, which does not pass through onError
		t.trace = appendTrace(nil, t.L)
		text := value.String()
		if text == "lua callstack overflow" {
			text, t.hint = "stack overflow", recursionHint
		} else {
			text = "internal error: " + text
		}
		if file, line := Where(t.L); file != "" {
			text = fmt.Sprintf("%s:%d: %s", file, line, text)
		}
		value = lua.LString(text)
	}
	t.set(value)
}

func appendTrace(trace []site, L *lua.LState) []site {
	for f := topFrame(L); f.valid(); f = f.caller() {
		trace = append(trace, f.site())
	}
	return trace
}

// report describes the failure of t, which is the root of a call.
func (t *thread) report() *Error {
	e := &Error{Value: t.values[0], Hint: t.hint, Traceback: traceback(t.trace)}
	e.Message = errorText(e.Value)
	for _, at := range t.trace {
		if at.inScript() {
			e.File, e.Line = at.proto.SourceName, at.line()
			break
		}
	}
	// The message knows better after error(text, 2), or an error caught and raised again.
	if file, line, rest, ok := cutPosition(e.Message); ok {
		e.File, e.Line, e.Message = file, line, rest
		// Each assert or error that passes a message on adds its own line again.
		for again := fmt.Sprintf("%s:%d: ", file, line); strings.HasPrefix(e.Message, again); {
			e.Message = e.Message[len(again):]
		}
	}
	if t.state.budget.spent != nil {
		e.OverBudget = true
		e.Hint = t.state.budget.hint
	}
	return e
}

// cutPosition splits "file:line: rest".
func cutPosition(message string) (file string, line int, rest string, ok bool) {
	head, rest, found := strings.Cut(message, ": ")
	colon := strings.LastIndexByte(head, ':')
	if !found || colon < 1 {
		return "", 0, "", false
	}
	line, err := strconv.Atoi(head[colon+1:])
	return head[:colon], line, rest, err == nil
}
