package luatest

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/script"
)

const (
	maxDepth   = 64 // of tables compared; deeper ones are taken to hold themselves
	shownDepth = 3
	shownItems = 20
	entryCost  = 20 // instructions
)

// equal fails the test unless got and want are equal. Tables are compared by their contents.
//
//moongate:func equal
func (*testModule) equal(c *script.Call, got, want script.Value, label script.Opt[string]) error {
	if found := difference(c, got, want, "", 0); found != "" {
		return labelled(label, found)
	}
	return nil
}

// between fails the test unless got is from low to high, both included.
//
//moongate:func between
func (*testModule) between(got, low, high float64, label script.Opt[string]) error {
	if got >= low && got <= high {
		return nil
	}
	return labelled(label, fmt.Sprintf("expected %v to %v, got %v", low, high, got))
}

// contains fails the test unless got, a string or a list of lines, has text in it. No pattern is matched.
//
//moongate:func contains
func (*testModule) contains(c *script.Call, got script.Value, text string, label script.Opt[string]) error {
	var lines []string
	if script.IsTable(got) {
		lines = script.ToSlice(c, got, "test.contains: argument 1", script.ToString[string])
	} else {
		lines = []string{script.ToString[string](c, got, "test.contains: argument 1")}
	}
	if hasText(lines, text) {
		return nil
	}
	return labelled(label, fmt.Sprintf("expected %q, got %s", text, show(c, got, 0)))
}

func hasText(lines []string, text string) bool {
	return slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, text) })
}

func labelled(label script.Opt[string], message string) error {
	if label.Set {
		return fmt.Errorf("%s: %s", label.Value, message)
	}
	return errors.New(message)
}

// difference describes the first place where two values differ, or returns "".
func difference(c *script.Call, got, want script.Value, at string, depth int) string {
	switch {
	case got == want:
		return ""
	case depth > maxDepth:
		return "the tables are nested too deeply to compare, or hold themselves"
	case !script.IsTable(got) || !script.IsTable(want):
		if at != "" {
			at = "at " + at + ", "
		}
		return fmt.Sprintf("%sexpected %s, got %s", at, show(c, want, 0), show(c, got, 0))
	}
	a, b := script.ToTable(c, got, "got"), script.ToTable(c, want, "want")
	for _, key := range keysOf(c, a, b) {
		if found := difference(c, a.RawGet(key), b.RawGet(key), at+"["+show(c, key, shownDepth)+"]", depth+1); found != "" {
			if depth == 0 {
				found += fmt.Sprintf("\nexpected %s\n     got %s", show(c, want, 0), show(c, got, 0))
			}
			return found
		}
	}
	return ""
}

// keysOf lists the keys of all the tables, numbers first, in an order that is the same at every run.
func keysOf(c *script.Call, tables ...*script.Table) []script.Value {
	keys := map[script.Value]bool{}
	for _, t := range tables {
		t.ForEach(func(key, _ script.Value) { keys[key] = true })
	}
	c.Charge(entryCost * (len(keys) + 1))
	return slices.SortedFunc(maps.Keys(keys), func(a, b script.Value) int {
		if a.Type() != b.Type() {
			return cmp.Compare(a.Type(), b.Type())
		} else if n, ok := a.(lua.LNumber); ok {
			return cmp.Compare(n, b.(lua.LNumber))
		}
		return strings.Compare(c.Text(a), c.Text(b))
	})
}

// show writes a value much as a script would.
func show(c *script.Call, v script.Value, depth int) string {
	switch v := v.(type) {
	case lua.LString:
		return strconv.Quote(string(v))
	case lua.LNumber:
		return strconv.FormatFloat(float64(v), 'f', -1, 64) // every digit, or 0.1+0.2 would look like 0.3
	}
	if !script.IsTable(v) {
		return c.Text(v)
	} else if depth >= shownDepth {
		return "{...}"
	}
	var parts []string
	t := script.ToTable(c, v, "the value")
	for i, key := range keysOf(c, t) {
		if i == shownItems {
			parts = append(parts, "...")
			break
		}
		part := show(c, t.RawGet(key), depth+1)
		if key != lua.LNumber(i+1) {
			part = c.Text(key) + " = " + part
		}
		parts = append(parts, part)
	}
	return "{" + strings.Join(parts, ", ") + "}"
}
