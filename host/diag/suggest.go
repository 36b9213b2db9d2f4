package diag

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// maxWord bounds the quadratic comparison, because players' typing ends up here too.
const maxWord = 200

// Suggest returns the candidate that word is most likely a misspelling of, or "" if none is close.
// Case is ignored, and the order of the candidates does not matter.
func Suggest(word string, candidates []string) string {
	if word == "" || len(word) > maxWord {
		return ""
	}
	word = strings.ToLower(word)
	allowed := min(max(utf8.RuneCountInString(word)/3, 1), 4)
	best, bestDistance := "", allowed+2
	for _, candidate := range candidates {
		lower := strings.ToLower(candidate)
		d := Distance(word, lower)
		switch {
		case d > allowed && len(word) >= 3 && strings.Contains(lower, word):
			d = allowed + 1 // part of a name counts, but after any real misspelling
		case d > allowed:
			continue
		}
		if d < bestDistance || d == bestDistance && candidate < best {
			best, bestDistance = candidate, d
		}
	}
	return best
}

// Distance counts the letters that must be added, dropped or changed to make a into b, in any case. One swap counts as one.
func Distance(a, b string) int {
	a, b = strings.ToLower(a), strings.ToLower(b)
	if swapped(a, b) {
		return 1
	}
	return levenshtein.ComputeDistance(a, b)
}

// DidYouMean returns the sentence `Did you mean "x"?`, or "" if no candidate is close.
func DidYouMean(word string, candidates []string) string {
	if s := Suggest(word, candidates); s != "" {
		return fmt.Sprintf("Did you mean %q?", s)
	}
	return ""
}

// Choose suggests the nearest of a few choices, or else lists them. It is "" if there are none.
func Choose(word string, choices []string) string {
	if hint := DidYouMean(word, choices); hint != "" || len(choices) == 0 {
		return hint
	}
	return "Choose from: " + strings.Join(slices.Sorted(slices.Values(choices)), ", ") + "."
}

// swapped reports whether b is a with two neighbouring letters exchanged.
func swapped(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := 0; i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
