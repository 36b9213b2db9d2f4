// Package number converts between numbers and text as Lua 5.1 does.
package number

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

const spaces = " \t\n\v\f\r"

// Format returns n as "%.14g" prints it. Every NaN is "nan".
func Format(n float64) string {
	switch {
	case n == math.Trunc(n) && math.Abs(n) < 1e14 && n != 0:
		return strconv.FormatInt(int64(n), 10)
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

// Parse reads a decimal or hexadecimal number, with optional space around it.
func Parse(text string) (float64, bool) {
	text = strings.Trim(text, spaces)
	if strings.Contains(text, "_") {
		return 0, false
	}
	if strings.ContainsAny(text, "xX") && !strings.ContainsAny(text, "pP") {
		text += "p0" // Go insists on an exponent in hexadecimal
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

// ParseBase reads a whole number in a base from 2 to 36.
func ParseBase(text string, base int) (float64, bool) {
	text = strings.ToLower(strings.Trim(text, spaces))
	text, negative := strings.CutPrefix(text, "-")
	if !negative {
		text = strings.TrimPrefix(text, "+")
	}
	if base == 16 {
		text = strings.TrimPrefix(text, "0x")
	}
	n, err := strconv.ParseUint(text, base, 64)
	ok := err == nil || errors.Is(err, strconv.ErrRange)
	if negative {
		return -float64(n), ok
	}
	return float64(n), ok
}
