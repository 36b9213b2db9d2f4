// Package names answers whether two names are the same, for accounts, characters, keywords, commands and searches.
package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Fold gives one spelling for all the ways to write a name: in any case, with accents composed or not,
// in wide letters, with characters that do not show, or with extra spaces.
func Fold(name string) string {
	if strings.IndexFunc(name, func(c rune) bool { return c >= utf8.RuneSelf }) < 0 {
		name = strings.ToLower(name)
	} else {
		name = norm.NFKC.String(cases.Fold().String(strings.Map(visibleLower, norm.NFKC.String(name))))
	}
	if strings.ContainsFunc(name, unicode.IsSpace) {
		name = strings.Join(strings.Fields(name), " ")
	}
	return name
}

// visibleLower goes through the upper case, so that Turkish ı and İ are i, as they are when typed in capitals elsewhere.
func visibleLower(c rune) rune {
	if unicode.In(c, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector) {
		return -1
	}
	return unicode.ToLower(unicode.ToUpper(c))
}

// Same reports whether two names fold to one.
func Same(a, b string) bool { return a == b || Fold(a) == Fold(b) }

// Words is Fold, with every alphabet's punctuation taken for spaces.
func Words(text string) string {
	return strings.Join(strings.FieldsFunc(Fold(text), func(c rune) bool {
		return c == ' ' || unicode.IsPunct(c) || c < utf8.RuneSelf && unicode.IsSymbol(c)
	}), " ")
}

// Find returns the index of the candidate that a typed name means, or -1. Stored names may fold to one, so an exact match wins.
func Find[T any](candidates []T, typed string, nameOf func(T) string) int {
	found, folded := -1, Fold(typed)
	for i, candidate := range candidates {
		if name := nameOf(candidate); name == typed {
			return i
		} else if found < 0 && Fold(name) == folded {
			found = i
		}
	}
	return found
}
