package bindings

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"moongate/host/world"
)

// Longer text is cut, in characters, and a longer list is refused.
const (
	maxArgLine = 256
	maxArgText = 8000
	maxArgList = 1000
)

var argTypes = []string{"integer", "number", "boolean", "string", "text", "mobile", "item", "any"}

func checkArgType(kind string) error {
	if !slices.Contains(argTypes, strings.TrimSuffix(strings.TrimSuffix(kind, "?"), "[]")) {
		return fmt.Errorf("there is no type %q; the types are %s", kind, strings.Join(argTypes, ", "))
	}
	return nil
}

// readArgs keeps the declared arguments of a client's JSON, if they all fit their types.
func readArgs(w *world.World, s *world.Session, types map[string]string, text string) (map[string]any, error) {
	var given map[string]any
	if text != "[]" && json.Unmarshal([]byte(cmp.Or(text, "null")), &given) != nil { // Lua's empty table is a list
		return nil, errors.New("the arguments are not a JSON object")
	}
	args := map[string]any{}
	for _, name := range slices.Sorted(maps.Keys(types)) {
		kind, optional := strings.CutSuffix(types[name], "?")
		if given[name] == nil && optional {
			continue
		}
		if args[name] = readArg(w, s, kind, given[name]); args[name] == nil {
			return nil, fmt.Errorf("the argument %q is not a valid %s", name, kind)
		}
	}
	return args, nil
}

// readArg returns nil if v does not fit.
func readArg(w *world.World, s *world.Session, kind string, v any) any {
	if kind == "any" {
		return v
	}
	switch v := v.(type) {
	case []any:
		each, isList := strings.CutSuffix(kind, "[]")
		if !isList || len(v) > maxArgList {
			return nil
		}
		for i := range v {
			if v[i] = readArg(w, s, each, v[i]); v[i] == nil {
				return nil
			}
		}
		return v
	case bool:
		if kind == "boolean" {
			return v
		}
	case string:
		if kind == "string" {
			return world.Printable(v, maxArgLine)
		} else if kind == "text" {
			return printableLines(v)
		}
	case float64:
		whole := v == math.Trunc(v) && math.Abs(v) <= math.MaxUint32
		if kind == "number" || kind == "integer" && whole {
			return v
		}
		if whole && v > 0 && (kind == "item" || kind == "mobile") && world.Serial(v).IsItem() == (kind == "item") {
			if e := w.Entity(world.Serial(v)); e != nil && w.Perceives(s, e) {
				return e
			}
		}
	}
	return nil
}

func printableLines(text string) string {
	runes := []rune(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text))
	lines := strings.Split(string(runes[:min(len(runes), maxArgText)]), "\n")
	for i, line := range lines {
		lines[i] = world.Printable(line, maxArgText)
	}
	return strings.Join(lines, "\n")
}
