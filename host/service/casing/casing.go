// Package casing spells Go's and C#'s names as Lua does.
package casing

import (
	"strings"
	"unicode"
)

// Snake turns "ScriptID" into "script_id", and "HTTPServer" into "http_server".
func Snake(name string) string {
	var b strings.Builder
	r := []rune(name)
	for i, c := range r {
		if i > 0 && r[i-1] != '_' && unicode.IsUpper(c) && (unicode.IsLower(r[i-1]) || i+1 < len(r) && unicode.IsLower(r[i+1])) {
			b.WriteByte('_')
		}
		b.WriteRune(unicode.ToLower(c))
	}
	return b.String()
}
