// Package dice reads and rolls the random numbers that content is written with.
package dice

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
)

// The limits keep a roll quick, and its result inside 32 bits.
const (
	maxDice   = 1000
	maxSides  = 1_000_000
	maxNumber = 1_000_000_000
)

// Roll is a number that may be random. The zero Roll is always 0, and rolls can be compared with ==.
type Roll struct {
	count, sides, bonus int
	span                bool // written as low:high, which is one die and a bonus
}

// Fixed returns the roll that is always n.
func Fixed(n int) Roll { return Roll{bonus: n} }

var notation = regexp.MustCompile(`^(\d*)\s*d\s*(\d+)\s*(?:([+-])\s*(\d+))?$`)

// Parse reads a number ("5", "0x10"), dice ("1d8+8", "d6", "dice(1d8+8)") or an inclusive
// range ("5:55", "hue(5:55)"). Case and spaces do not matter.
func Parse(text string) (Roll, error) {
	s := strings.ToLower(strings.TrimSpace(text))
	if name, rest, ok := strings.Cut(s, "("); ok && strings.HasSuffix(rest, ")") {
		if name = strings.TrimSpace(name); name == "dice" || name == "hue" {
			s = strings.TrimSpace(strings.TrimSuffix(rest, ")"))
		}
	}
	if n, ok := number(s); ok {
		return Fixed(n), nil
	}
	if a, b, ok := strings.Cut(s, ":"); ok {
		low, okLow := number(a)
		high, okHigh := number(b)
		switch {
		case !okLow || !okHigh:
		case low > high:
			return Roll{}, fmt.Errorf("the range %.40q runs backwards; write %d:%d", text, high, low)
		case low == high:
			return Fixed(low), nil
		default:
			return Roll{count: 1, sides: high - low + 1, bonus: low - 1, span: true}, nil
		}
	}
	m := notation.FindStringSubmatch(s)
	if m == nil {
		return Roll{}, fmt.Errorf("%.40q is not a whole number up to %d, dice such as 1d8+2, or a range such as 5:55", text, maxNumber)
	}
	r, ok := Roll{count: 1}, true
	if m[1] != "" {
		r.count, ok = number(m[1])
	}
	if !ok || r.count < 1 || r.count > maxDice {
		return Roll{}, fmt.Errorf("%.40q must roll 1 to %d dice", text, maxDice)
	}
	if r.sides, ok = number(m[2]); !ok || r.sides < 1 || r.sides > maxSides {
		return Roll{}, fmt.Errorf("the dice in %.40q must have 1 to %d sides", text, maxSides)
	}
	if r.bonus, ok = number(m[3] + m[4]); !ok && m[4] != "" {
		return Roll{}, fmt.Errorf("the bonus in %.40q must be at most %d", text, maxNumber)
	}
	return r, nil
}

// number reads decimal or 0x digits. A leading zero does not mean octal.
func number(s string) (int, bool) {
	s, base := strings.TrimSpace(s), 10
	if hex, ok := strings.CutPrefix(s, "0x"); ok {
		s, base = hex, 16
	}
	n, err := strconv.ParseInt(s, base, 64)
	if err != nil || n < -maxNumber || n > maxNumber {
		return 0, false
	}
	return int(n), true
}

// Roll throws the dice. A fixed number draws nothing from rng.
func (r Roll) Roll(rng *rand.Rand) int {
	total := r.bonus
	for range r.count {
		total += 1 + rng.IntN(r.sides)
	}
	return total
}

// Min returns the lowest possible result.
func (r Roll) Min() int { return r.count + r.bonus }

// Max returns the highest possible result.
func (r Roll) Max() int { return r.count*r.sides + r.bonus }

// String returns text that Parse reads back as the same roll.
func (r Roll) String() string {
	switch {
	case r.count == 0:
		return strconv.Itoa(r.bonus)
	case r.span:
		return fmt.Sprintf("%d:%d", r.Min(), r.Max())
	case r.bonus == 0:
		return fmt.Sprintf("%dd%d", r.count, r.sides)
	}
	return fmt.Sprintf("%dd%d%+d", r.count, r.sides, r.bonus)
}

// MarshalText writes the roll as String does.
func (r Roll) MarshalText() ([]byte, error) { return []byte(r.String()), nil }
