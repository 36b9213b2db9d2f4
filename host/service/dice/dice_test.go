package dice

import (
	"math/rand/v2"
	"testing"
)

func TestRollsReachBothEndsAndNoFurther(t *testing.T) {
	for text, want := range map[string][2]int{
		"5": {5, 5}, "-5": {-5, -5}, "010": {10, 10}, "0x10": {16, 16}, "d6": {1, 6}, "1d8+8": {9, 16}, "2D4 - 3": {-1, 5},
		"dice(1d8+8)": {9, 16}, " Hue( 5 : 55 ) ": {5, 55}, "hue(0x10:0x12)": {16, 18}, "hue(7:7)": {7, 7}, "0:1": {0, 1},
	} {
		r, err := Parse(text)
		if err != nil {
			t.Errorf("%q: %v", text, err)
			continue
		}
		rng := rand.New(rand.NewPCG(1, 2))
		seen := [2]int{1 << 30, -1 << 30}
		for range 2000 {
			n := r.Roll(rng)
			seen = [2]int{min(seen[0], n), max(seen[1], n)}
		}
		if seen != want || [2]int{r.Min(), r.Max()} != want {
			t.Errorf("%q rolled %v and claims %d to %d, want %v", text, seen, r.Min(), r.Max(), want)
		}
		if again, err := Parse(r.String()); err != nil || again != r {
			t.Errorf("%q prints as %q, which reads back as %v, %v", text, r, again, err)
		}
	}
}

func TestBadRollsAreRefused(t *testing.T) {
	for _, text := range []string{
		"", "red", "1.5", "0d6", "1d0", "1001d6", "1d1000001", "1d6+", "1d6+99999999999", "hue(9:5)", "hue(5:", "dice()", "99999999999999999999d6",
	} {
		if r, err := Parse(text); err == nil {
			t.Errorf("%q was read as %v", text, r)
		}
	}
}
