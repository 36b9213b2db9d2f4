package textfile

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"moongate/host/diag"
)

// MaxDepth is how deeply lists and objects may nest.
const MaxDepth = 64

// Kind is the shape of a Value.
type Kind uint8

// The kinds of value. A TOML table is an Object, and a TOML date is a String.
const (
	Null Kind = iota
	Bool
	Number
	String
	List
	Object
)

// Value is a piece of a JSON or TOML file that remembers its line.
type Value struct {
	Kind   Kind
	Line   int
	Text   string   // a string's content; a number or a boolean as written
	Items  []*Value // of a List
	Fields []Field  // of an Object, in the file's order, repeats included
}

// Field is one key of an object.
type Field struct {
	Key   string
	Line  int
	Value *Value
}

// Describe names the value in a message.
func (v *Value) Describe() string {
	switch v.Kind {
	case Null:
		return "null"
	case String:
		return fmt.Sprintf("%.60q", v.Text)
	case List:
		return "a list"
	case Object:
		return "a group of keys"
	}
	return fmt.Sprintf("%.60s", v.Text)
}

// Scalar returns the text of a string, a number or a boolean.
func (v *Value) Scalar() (string, bool) {
	return v.Text, v.Kind == String || v.Kind == Number || v.Kind == Bool
}

// Bool reads true, yes, on or 1 and their opposites, quoted or not.
func (v *Value) Bool() (value, ok bool) {
	switch strings.ToLower(strings.TrimSpace(v.Text)) {
	case "true", "yes", "on", "1":
		return true, true
	case "false", "no", "off", "0":
		return false, true
	}
	return false, false
}

// Float reads a finite decimal or 0x number, quoted or not. A leading zero does not mean octal.
func (v *Value) Float() (float64, bool) {
	text := strings.ToLower(strings.TrimSpace(v.Text))
	if hex, ok := strings.CutPrefix(text, "0x"); ok {
		n, err := strconv.ParseUint(hex, 16, 63)
		return float64(n), err == nil
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil && !math.IsInf(n, 0) && !math.IsNaN(n)
}

// Int reads a whole number as Float does, so 3.0 counts. A quoted "3.000" does not: it may mean 3000.
func (v *Value) Int() (int64, bool) {
	text := strings.TrimSpace(v.Text)
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return n, true
	}
	if _, fraction, _ := strings.Cut(text, "."); v.Kind == String && len(fraction) == 3 {
		return 0, false
	}
	n, ok := v.Float()
	return int64(n), ok && n == math.Trunc(n) && math.Abs(n) <= 1<<53
}

// Fold makes itemId, item_id, ItemID and "item id" one word.
func Fold(name string) string { return strings.Map(foldRune, name) }

func foldRune(r rune) rune {
	switch {
	case 'a' <= r && r <= 'z':
		return r
	case r == '_' || r == '-' || unicode.IsSpace(r):
		return -1
	}
	return unicode.ToLower(r)
}

// FoldsTo reports whether Fold(name) is folded. A load asks millions of times, and the first letter nearly always tells.
func FoldsTo(name, folded string) bool {
	if name != "" && folded != "" && 'a' <= name[0] && name[0] <= 'z' && name[0] != folded[0] {
		return false
	}
	for _, r := range name {
		if r = foldRune(r); r >= 0 {
			next, size := utf8.DecodeRuneInString(folded)
			if size == 0 || next != r {
				return false
			}
			folded = folded[size:]
		}
	}
	return folded == ""
}

// Problem turns an error of this package into a problem in the named file.
func Problem(file string, err error) diag.Problem {
	p, ok := err.(diag.Problem)
	if !ok {
		p.Message = err.Error()
	}
	p.File = file
	return p
}
