// Package diag describes mistakes in a shard's files: where, what, and how to fix them.
package diag

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Severity says whether a problem stops a load.
type Severity uint8

const (
	// Error cancels the load.
	Error Severity = iota
	// Warning is reported, and the rest loads.
	Warning
)

// String returns "error" or "warning".
func (s Severity) String() string {
	if s == Warning {
		return "warning"
	}
	return "error"
}

// MarshalText makes a severity a word in JSON.
func (s Severity) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// Problem is one mistake in one place.
type Problem struct {
	File     string   `json:"file"`           // as the user would type it
	Line     int      `json:"line,omitempty"` // from 1; 0 means the whole file
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	Hint     string   `json:"hint,omitempty"` // whole sentences, on one or more lines
}

// Where returns "file:line", or as much of it as is known.
func (p Problem) Where() string {
	if p.Line > 0 {
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return p.File
}

// String returns "file:line: message", with the hint indented below it.
func (p Problem) String() string {
	text := p.Message
	if p.File != "" {
		text = p.Where() + ": " + text
	}
	if hint := strings.TrimSpace(p.Hint); hint != "" {
		text += "\n  " + strings.ReplaceAll(hint, "\n", "\n  ")
	}
	return text
}

// Error lets a Problem travel as an error.
func (p Problem) Error() string { return p.String() }

// List holds every problem that a load found.
type List []Problem

// ListOf returns the problems that an error carries, or else the error as one problem. It returns none for nil.
func ListOf(err error) List {
	if list, ok := errors.AsType[List](err); ok || err == nil {
		return list
	}
	if problem, ok := errors.AsType[Problem](err); ok {
		return List{problem}
	}
	return List{{Message: err.Error()}}
}

// HasErrors reports whether any problem is more than a warning.
func (l List) HasErrors() bool {
	return slices.ContainsFunc(l, func(p Problem) bool { return p.Severity == Error })
}

// Err returns the list as an error if it has errors, and nil otherwise.
func (l List) Err() error {
	if l.HasErrors() {
		return l
	}
	return nil
}

// Sort orders the list by file and line.
func (l List) Sort() {
	slices.SortStableFunc(l, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
}

// String prints one problem after another.
func (l List) String() string {
	lines := make([]string, len(l))
	for i, p := range l {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// Error lets a List travel as an error; see Err.
func (l List) Error() string { return l.String() }
