package world

import (
	"strings"
	"unicode"
)

// Printable keeps at most limit characters, with control characters turned into spaces.
func Printable(text string, limit int) string {
	return strings.Map(func(r rune) rune {
		if limit--; limit < 0 {
			return -1
		}
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
