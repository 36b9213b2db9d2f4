// Package pattern matches the patterns of the Lua 5.1 manual, section 5.4.1,
// and reports its work as it goes so that a runaway match can be stopped.
package pattern

import (
	"errors"
	"fmt"
	"strings"
)

const (
	maxCaptures = 32
	maxItems    = 10_000 // bounds the matcher's recursion
)

type kind uint8

const (
	one       kind = iota // a byte of the set
	optional              // ?
	greedy                // *
	lazy                  // -
	frontier              // %f
	balanced              // %b
	open                  // (
	shut                  // )
	position              // ()
	reference             // %1
	end                   // $
)

type item struct {
	kind        kind
	set         set
	left, right byte // of %b
	capture     int
}

// Pattern is a compiled pattern.
type Pattern struct {
	items    []item
	anchored bool
	captures int
}

// Anchored reports whether the pattern begins with ^.
func (p *Pattern) Anchored() bool { return p.anchored }

type parser struct {
	Pattern
	rest     string
	unclosed []int
}

// Compile parses a pattern.
func Compile(text string) (*Pattern, error) {
	var p parser
	p.rest, p.anchored = strings.CutPrefix(text, "^")
	for p.rest != "" {
		it, err := p.item()
		if err != nil {
			return nil, err
		}
		if p.items = append(p.items, it); len(p.items) > maxItems || p.captures > maxCaptures {
			return nil, fmt.Errorf("pattern is too complex (over %d captures or %d items)", maxCaptures, maxItems)
		}
	}
	if len(p.unclosed) > 0 {
		return nil, errors.New("unfinished capture")
	}
	return &p.Pattern, nil
}

func (p *parser) accept(prefix string) (ok bool) {
	p.rest, ok = strings.CutPrefix(p.rest, prefix)
	return ok
}

func (p *parser) next() byte {
	c := p.rest[0]
	p.rest = p.rest[1:]
	return c
}

func (p *parser) item() (item, error) {
	switch {
	case p.accept("()"):
		p.captures++
		return item{kind: position, capture: p.captures - 1}, nil
	case p.accept("("):
		p.unclosed = append(p.unclosed, p.captures)
		p.captures++
		return item{kind: open, capture: p.captures - 1}, nil
	case p.accept(")"):
		last := len(p.unclosed) - 1
		if last < 0 {
			return item{}, errors.New("invalid pattern capture")
		}
		it := item{kind: shut, capture: p.unclosed[last]}
		p.unclosed = p.unclosed[:last]
		return it, nil
	case p.rest == "$":
		p.next()
		return item{kind: end}, nil
	case p.accept("%b"):
		if len(p.rest) < 2 {
			return item{}, errors.New("unbalanced pattern")
		}
		return item{kind: balanced, left: p.next(), right: p.next()}, nil
	case p.accept("%f"):
		if !p.accept("[") {
			return item{}, errors.New("missing '[' after '%f' in pattern")
		}
		s, err := p.bracket()
		return item{kind: frontier, set: s}, err
	case len(p.rest) > 1 && p.rest[0] == '%' && isDigit(p.rest[1]):
		p.next()
		return p.reference(int(p.next()) - '1')
	}
	s, err := p.single()
	it := item{kind: one, set: s}
	switch {
	case p.accept("?"):
		it.kind = optional
	case p.accept("*"):
		it.kind = greedy
	case p.accept("-"):
		it.kind = lazy
	case p.accept("+"):
		p.items = append(p.items, it)
		it.kind = greedy
	}
	return it, err
}

func (p *parser) reference(capture int) (item, error) {
	valid := capture >= 0 && capture < p.captures
	for _, unclosed := range p.unclosed {
		valid = valid && unclosed != capture
	}
	if !valid {
		return item{}, errors.New("invalid capture index")
	}
	return item{kind: reference, capture: capture}, nil
}

func (p *parser) single() (s set, err error) {
	switch c := p.next(); c {
	case '.':
		s.invert()
	case '[':
		return p.bracket()
	case '%':
		if p.rest == "" {
			return s, errors.New("malformed pattern (ends with '%')")
		}
		s.addClass(p.next())
	default:
		s.add(c, c)
	}
	return s, nil
}

// bracket parses what follows a [.
func (p *parser) bracket() (s set, err error) {
	negated := p.accept("^")
	for first := true; first || !p.accept("]"); first = false {
		if len(p.rest) < 2 {
			return s, errors.New("malformed pattern (missing ']')")
		}
		switch c := p.next(); {
		case c == '%':
			s.addClass(p.next())
		case len(p.rest) > 1 && p.rest[0] == '-' && p.rest[1] != ']':
			p.next()
			s.add(c, p.next())
		default:
			s.add(c, c)
		}
	}
	if negated {
		s.invert()
	}
	return s, nil
}
