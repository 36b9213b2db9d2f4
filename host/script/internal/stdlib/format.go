package stdlib

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/script/internal/number"
)

// spec is one % conversion of C's printf.
type spec struct {
	flags     string
	width     int
	precision int // -1 if not given
	verb      byte
}

func (lib *Library) format(L *lua.LState) int {
	template, out := checkString(L, 1), buffer{lib: lib, L: L}
	for arg := 2; ; {
		plain, rest, found := strings.Cut(template, "%")
		if out.add(plain); !found {
			return results(L, out.value())
		}
		if template, found = strings.CutPrefix(rest, "%"); found {
			out.add("%")
			continue
		}
		var s spec
		template = s.parse(L, rest)
		out.add(s.convert(L, arg))
		arg++
	}
}

func (s *spec) parse(L *lua.LState, text string) (rest string) {
	rest = strings.TrimLeft(text, "-+ #0")
	s.flags, s.precision = text[:len(text)-len(rest)], -1
	digits := func() (n int) {
		for i := 0; rest != "" && rest[0]-'0' < 10; i++ {
			if i == 2 {
				L.RaiseError("invalid format (width or precision too long)")
			}
			n, rest = n*10+int(rest[0]-'0'), rest[1:]
		}
		return n
	}
	s.width = digits()
	if strings.HasPrefix(rest, ".") {
		rest = rest[1:]
		s.precision = digits()
	}
	if rest == "" {
		L.RaiseError("invalid option '%%%s' to 'format'", text)
	}
	s.verb = rest[0]
	return rest[1:]
}

func (s spec) has(flag byte) bool { return strings.IndexByte(s.flags, flag) >= 0 }

func (s spec) convert(L *lua.LState, arg int) string {
	switch s.verb {
	case 'c':
		return s.pad("", string([]byte{byte(checkInt(L, arg))}), false)
	case 'd', 'i', 'o', 'u', 'x', 'X':
		return s.integer(checkNumber(L, arg))
	case 'e', 'E', 'f', 'g', 'G':
		return s.float(checkNumber(L, arg))
	case 'q':
		return `"` + quoter.Replace(checkString(L, arg)) + `"`
	case 's':
		text := ToString(L, L.CheckAny(arg))
		if s.precision >= 0 {
			text = text[:min(s.precision, len(text))]
		}
		return s.pad("", text, false)
	}
	L.RaiseError("invalid option '%%%c' to 'format'", s.verb)
	return ""
}

var quoter = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)

// pad fills the width, counted in bytes. Zeros go between prefix and body.
func (s spec) pad(prefix, body string, zeros bool) string {
	missing := max(s.width-len(prefix)-len(body), 0)
	switch {
	case s.has('-'):
		return prefix + body + strings.Repeat(" ", missing)
	case zeros && s.has('0'):
		return prefix + strings.Repeat("0", missing) + body
	}
	return strings.Repeat(" ", missing) + prefix + body
}

func (s spec) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case s.has('+'):
		return "+"
	case s.has(' '):
		return " "
	}
	return ""
}

func (s spec) integer(x float64) string {
	n := int64(math.MinInt64) // what C gives for a number out of range
	if math.Abs(x) < 1<<63 {
		n = int64(x)
	}
	magnitude, prefix, base := uint64(n), "", 10
	if s.verb == 'd' || s.verb == 'i' {
		if prefix = s.sign(n < 0); n < 0 {
			magnitude = -magnitude
		}
	} else if x >= 1<<63 && x < 1<<64 {
		magnitude = uint64(x)
	}
	switch s.verb {
	case 'o':
		base = 8
	case 'x', 'X':
		if base = 16; s.has('#') && magnitude != 0 {
			prefix = "0x"
		}
	}
	digits := strconv.FormatUint(magnitude, base)
	if magnitude == 0 && s.precision == 0 {
		digits = ""
	}
	digits = strings.Repeat("0", max(s.precision-len(digits), 0)) + digits
	if s.verb == 'o' && s.has('#') && !strings.HasPrefix(digits, "0") {
		digits = "0" + digits
	}
	return s.cased(s.pad(prefix, digits, s.precision < 0))
}

func (s spec) float(x float64) string {
	sign := s.sign(math.Signbit(x) && !math.IsNaN(x))
	x = math.Abs(x)
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return s.cased(s.pad(sign, number.Format(x), false))
	}
	precision := s.precision
	if precision < 0 {
		precision = 6
	} else if s.verb == 'g' || s.verb == 'G' {
		precision = max(precision, 1)
	}
	if s.has('#') {
		return s.pad(sign, fmt.Sprintf("%#.*"+string(s.verb), precision, x), true)
	}
	return s.pad(sign, strconv.FormatFloat(x, s.verb, precision, 64), true)
}

func (s spec) cased(text string) string {
	if s.verb <= 'Z' {
		return strings.ToUpper(text)
	}
	return text
}
