package pattern

import "strings"

// reportEvery is how many steps pass between reports to a Meter.
const reportEvery = 256

// Meter is told of the steps that a match takes, and may panic to stop it.
type Meter func(steps int)

// Span is a part of the subject. For a position capture, End is -1.
type Span struct{ Start, End int }

// Matcher applies a pattern to one subject.
type Matcher struct {
	// Whole is the last match.
	Whole Span

	pattern  *Pattern
	subject  string
	meter    Meter
	steps    int
	captures []Span
}

// Matcher returns a Matcher for subject.
func (p *Pattern) Matcher(subject string, meter Meter) *Matcher {
	return &Matcher{pattern: p, subject: subject, meter: meter, captures: make([]Span, p.captures)}
}

// Captures returns the last match's captures.
func (m *Matcher) Captures() []Span { return m.captures }

// Find looks for the first match that starts at or after from; an anchored
// pattern is tried only there.
func (m *Matcher) Find(from int) bool {
	for at := from; at <= len(m.subject); at++ {
		if stop := m.match(m.pattern.items, at); stop >= 0 {
			m.Whole = Span{at, stop}
			return true
		}
		if m.pattern.anchored {
			break
		}
	}
	return false
}

func (m *Matcher) step(n int) {
	if m.steps += n; m.steps >= reportEvery {
		m.meter(m.steps)
		m.steps = 0
	}
}

// match returns where items stop matching from at, or -1. Patterns have no
// alternatives, so a successful path sets every capture and none needs undoing.
func (m *Matcher) match(items []item, at int) int {
	for i := range items {
		m.step(1)
		switch it := &items[i]; it.kind {
		case optional, greedy:
			return m.longest(it, items[i+1:], at)
		case lazy:
			return m.shortest(it, items[i+1:], at)
		default:
			if at = m.advance(it, at); at < 0 {
				return -1
			}
		}
	}
	return at
}

func (m *Matcher) in(s *set, at int) bool { return at < len(m.subject) && s.has(m.subject[at]) }

func (m *Matcher) longest(it *item, rest []item, at int) int {
	last := at
	for m.in(&it.set, last) && (it.kind == greedy || last == at) {
		last++
	}
	m.step((last - at) / 4)
	for ; last >= at; last-- {
		if stop := m.match(rest, last); stop >= 0 {
			return stop
		}
	}
	return -1
}

func (m *Matcher) shortest(it *item, rest []item, at int) int {
	for ; ; at++ {
		if stop := m.match(rest, at); stop >= 0 || !m.in(&it.set, at) {
			return stop
		}
	}
}

// advance matches an item that has only one way to match.
func (m *Matcher) advance(it *item, at int) int {
	ok := true
	switch it.kind {
	case one:
		ok = m.in(&it.set, at)
		at++
	case open, position:
		m.captures[it.capture] = Span{at, -1}
	case shut:
		m.captures[it.capture].End = at
	case end:
		ok = at == len(m.subject)
	case frontier:
		ok = !it.set.has(m.byteAt(at-1)) && it.set.has(m.byteAt(at))
	case reference:
		c := m.captures[it.capture]
		ok = c.End >= 0 && strings.HasPrefix(m.subject[at:], m.subject[c.Start:c.End])
		m.step(max(c.End-c.Start, 0) / 32)
		at += c.End - c.Start
	case balanced:
		return m.balance(it, at)
	}
	if !ok {
		return -1
	}
	return at
}

// byteAt treats both ends of the subject as zero bytes.
func (m *Matcher) byteAt(at int) byte {
	if at < 0 || at >= len(m.subject) {
		return 0
	}
	return m.subject[at]
}

func (m *Matcher) balance(it *item, at int) int {
	if at >= len(m.subject) || m.subject[at] != it.left {
		return -1
	}
	for depth := 1; at+1 < len(m.subject); {
		at++
		m.step(1)
		switch m.subject[at] {
		case it.right:
			if depth--; depth == 0 {
				return at + 1
			}
		case it.left:
			depth++
		}
	}
	return -1
}
