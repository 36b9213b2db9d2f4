package debugger

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/google/go-dap"

	"moongate/host/script"
)

// place is a file by its name and not one load of it, so breakpoints outlast a reload.
type place struct {
	file string
	line int
}

type breakpoint struct{ condition, message string }

// setBreakpoints replaces those of a file. Each moves down to the next line on which a statement begins.
func (s *session) setBreakpoints(source dap.Source, wanted []dap.SourceBreakpoint) dap.SetBreakpointsResponseBody {
	name, text, err := s.open(source)
	var lines []int
	if err == nil {
		lines, err = script.StatementLines(name, text)
	}
	all := maps.Clone(*s.breakpoints.Load())
	maps.DeleteFunc(all, func(p place, _ breakpoint) bool { return p.file == name })
	results := make([]dap.Breakpoint, len(wanted))
	for i, b := range wanted {
		if next, _ := slices.BinarySearch(lines, b.Line); err != nil {
			results[i].Message = err.Error()
		} else if next == len(lines) {
			results[i].Message = "there is no code on this line or after it"
		} else {
			results[i] = dap.Breakpoint{Verified: true, Line: lines[next]}
			all[place{name, lines[next]}] = breakpoint{strings.TrimSpace(b.Condition), b.LogMessage}
		}
	}
	s.breakpoints.Store(&all)
	return dap.SetBreakpointsResponseBody{Breakpoints: results}
}

// placeholder is an expression in a log point's message. It may hold a table.
var placeholder = regexp.MustCompile(`\{(?:[^{}]|\{[^{}]*\})+\}`)

// hit reports whether the script is to pause. It does if a condition fails to run, so that the mistake is seen; for a log point it never does.
func (s *session) hit(at script.Stop, b breakpoint) bool {
	if b.condition != "" {
		results, err := at.Eval(at.Stack()[0], b.condition, false)
		if err != nil {
			s.print(at, func() string { return strings.TrimSpace(fmt.Sprintf("The condition %q failed: %v", b.condition, err)) })
			return b.message == ""
		} else if len(results) == 0 || !results[0].True() {
			return false
		}
	}
	if b.message != "" {
		s.print(at, func() string { return fill(at, b.message) })
	}
	return b.message == ""
}

func fill(at script.Stop, message string) string {
	frame := at.Stack()[0]
	return placeholder.ReplaceAllStringFunc(message, func(code string) string {
		results, err := at.Eval(frame, code[1:len(code)-1], false)
		if err != nil {
			return "<" + strings.Join(strings.Fields(err.Error()), " ") + ">"
		} else if len(results) == 1 && results[0].Type == "string" {
			return fmt.Sprintf("%.4000s", results[0].Value)
		}
		return joined(results)
	})
}

func joined(results []script.Variable) string {
	texts := make([]string, len(results))
	for i, v := range results {
		texts[i] = v.Text
	}
	return strings.Join(texts, ", ")
}
