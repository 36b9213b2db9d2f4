package upgrade

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func letters(text string) (lines []string) {
	for _, letter := range text {
		lines = append(lines, string(letter)+"\n")
	}
	return lines
}

func TestMerge(t *testing.T) {
	for _, c := range []struct {
		base, mine, next, want string
		conflictAt             int
	}{
		{"abc", "Xbc", "abY", "XbY", 0},
		{"abc", "Xbc", "aYc", "XYc", 0},
		{"abc", "aXbc", "aYc", "aXYc", 0},
		{"abc", "aXc", "aXcd", "aXcd", 0},
		{"abcd", "acd", "abcdY", "acdY", 0},
		{"abc", "12aXc", "aYc", "12aXc", 4},
		{"abc", "aXbc", "aYbc", "aXbc", 2},
		{"abcd", "abXcd", "ad", "abXcd", 2},
		{"abc", "ac", "aYc", "ac", 2},
		{"", "X", "Y", "X", 1},
	} {
		base, mine, next := letters(c.base), letters(c.mine), letters(c.next)
		if got, _ := merge(base, mine, next, Mine); strings.ReplaceAll(got, "\n", "") != c.want {
			t.Errorf("%v: merged to %q", c, got)
		}
		text, conflicts := merge(base, mine, next, Neither)
		if len(conflicts) != min(c.conflictAt, 1) || hasMarks([]byte(text)) != (c.conflictAt > 0) || c.conflictAt > 0 && conflicts[0].Line != c.conflictAt {
			t.Errorf("%v: the conflicts are %v", c, conflicts)
		}
	}
}

// Hundreds of edits are more than the diff library looks for in one go.
func TestEditsToDifferentLinesAllSurvive(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		var base, mine, next, want []string
		for i := range 1500 {
			line, fixed := fmt.Sprintf("line %d\n", i), fmt.Sprintf("fixed %d\n", i)
			edited := slices.Repeat([]string{"edited " + line}, dice.IntN(3))
			ours, theirs, both := []string{line}, []string{line}, []string{line}
			switch dice.IntN(6) {
			case 0:
				ours, both = edited, edited
			case 1:
				theirs, both = edited, edited
			}
			base, want = append(base, line, fixed), append(append(want, both...), fixed)
			mine, next = append(append(mine, ours...), fixed), append(append(next, theirs...), fixed)
		}
		if got, conflicts := merge(base, mine, next, Neither); len(conflicts) > 0 || got != strings.Join(want, "") {
			t.Fatalf("%d conflicts, or a line was lost", len(conflicts))
		}
	}
}
