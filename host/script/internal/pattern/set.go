package pattern

// set is a set of bytes.
type set [4]uint64

func (s *set) has(c byte) bool { return s[c>>6]>>(c&63)&1 != 0 }

func (s *set) add(from, to byte) {
	for c := int(from); c <= int(to); c++ {
		s[c>>6] |= 1 << (c & 63)
	}
}

func (s *set) invert() {
	for i := range s {
		s[i] = ^s[i]
	}
}

// classes gives each %letter as pairs of first and last bytes, in the C locale.
var classes = map[byte]string{
	'a': "azAZ",
	'c': "\x00\x1f\x7f\x7f",
	'd': "09",
	'l': "az",
	'p': "!/:@[`{~",
	's': "\t\r  ",
	'u': "AZ",
	'w': "azAZ09",
	'x': "09afAF",
	'z': "\x00\x00",
}

// addClass adds what %c stands for: a class, its complement, or c itself.
func (s *set) addClass(c byte) {
	upper := 'A' <= c && c <= 'Z'
	letter := c
	if upper {
		letter += 'a' - 'A'
	}
	ranges, ok := classes[letter]
	if !ok {
		s.add(c, c)
		return
	}
	var class set
	for i := 0; i < len(ranges); i += 2 {
		class.add(ranges[i], ranges[i+1])
	}
	if upper {
		class.invert()
	}
	for i := range s {
		s[i] |= class[i]
	}
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
