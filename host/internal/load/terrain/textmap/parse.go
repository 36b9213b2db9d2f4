package textmap

import (
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strconv"
	"strings"

	"moongate/host/diag"
	"moongate/host/geo"
)

const (
	maxSide     = 4096
	maxProblems = 20
	many        = 100 // words on a line
)

type parser struct {
	*Map
	design   *Design // nil while reading a map
	line     int
	problems diag.List
	named    map[string]*kind
	symbols  map[rune]*symbol
	things   map[int][]placed // by tile
	grid     *grid            // that rows now belong to
	skipRows bool             // the line that they belong to was reported
	reported map[rune]bool    // unknown symbols
}

// statement is one kind of line.
type statement struct {
	usage    string
	min, max int // words after the keyword
	parse    func(p *parser, words []string)
}

func statements() map[string]statement {
	return map[string]statement{
		"land":    {"land NAME NUMBER [color=RRGGBB] [FLAG...]", 2, many, (*parser).defineLand},
		"item":    {"item NAME NUMBER [height=N] [color=RRGGBB] [FLAG...]", 2, many, (*parser).defineItem},
		"symbol":  {"symbol CHARACTER [LAND] [ITEM[@Z]...] [fixture:TEMPLATE[@Z]...]", 2, many, (*parser).defineSymbol},
		"size":    {"size WIDTH HEIGHT LAND", 3, 3, (*parser).size},
		"start":   {"start X Y", 2, 2, (*parser).start},
		"grid":    {"grid X Y", 2, 2, (*parser).beginGrid},
		"heights": {"heights X Y [step=N] [base=N]", 2, 4, (*parser).beginHeights},
	}
}

// Parse reads a map whose id and name are in info. file is the name to show in problems.
// The map is nil if there are any.
func Parse(file, text string, info geo.MapInfo) (*Map, diag.List) {
	p := newParser(file, info)
	if p.read(text, statements()); p.problems == nil && p.sized() {
		p.settle()
	}
	if p.problems != nil {
		return nil, p.problems
	}
	return p.Map, nil
}

func newParser(file string, info geo.MapInfo) *parser {
	return &parser{
		Map:   &Map{File: file, info: info},
		named: map[string]*kind{}, symbols: map[rune]*symbol{}, things: map[int][]placed{}, reported: map[rune]bool{},
	}
}

func (p *parser) read(text string, known map[string]statement) {
	for line := range strings.Lines(text) {
		p.line++
		line = strings.TrimSpace(line)
		if row, ok := strings.CutPrefix(line, "|"); ok {
			p.row(row)
			p.Ending = Ending{p.line, crc32.Update(p.Ending.Sum, crc32.IEEETable, []byte(line))}
		} else if line != "" && line[0] != '#' {
			p.statement(known, strings.Fields(line))
			p.Ending = Ending{p.line, crc32.ChecksumIEEE([]byte(line))}
		}
		if len(p.problems) >= maxProblems {
			p.problems = p.problems[:maxProblems]
			p.fail("", "too many problems; the rest of the file was not read")
			return
		}
	}
}

func (p *parser) statement(known map[string]statement, words []string) {
	p.grid = nil
	before := len(p.problems)
	// A lone # begins a comment, except where it is the symbol being defined.
	for i := 1; i < len(words); i++ {
		if words[i] == "#" && (i > 1 || words[0] != "symbol") {
			words = words[:i]
		}
	}
	switch s, ok := known[words[0]]; {
	case !ok:
		p.fail(choose(words[0], known)+"\nA row of a grid begins with |.", "unknown keyword %.40q", words[0])
	case len(words)-1 < s.min || len(words)-1 > s.max:
		p.fail("Write: "+s.usage, "wrong number of words after %q", words[0])
	default:
		s.parse(p, words[1:])
	}
	p.skipRows = len(p.problems) > before || p.problems != nil && p.land == nil && p.design == nil
}

func (p *parser) size(words []string) {
	if p.land != nil {
		p.fail("Remove one of the size lines.", "the size is given twice")
		return
	}
	width, okWidth := p.number("the width", words[0], 1, maxSide)
	height, okHeight := p.number("the height", words[1], 1, maxSide)
	fill := p.kind(words[2])
	if fill != nil && !fill.land {
		p.fail("Name the land that lies wherever no grid draws.", "%q is an item, not land", words[2])
	} else if okWidth && okHeight && fill != nil {
		p.info.Width, p.info.Height = width, height
		p.land, p.heights = slices.Repeat([]uint16{fill.id}, width*height), make([]int8, width*height)
	}
}

func (p *parser) sized() bool {
	// After a mistake the size line may be the one that failed.
	if p.land == nil && p.problems == nil {
		p.fail(`Put a line such as "size 64 64 grass" after the legend and before any start or grid.`, "the map has no size yet")
	}
	return p.land != nil
}

func (p *parser) start(words []string) {
	if p.StartLine != 0 {
		p.fail("Remove one of them.", "the start is already given on line %d", p.StartLine)
	} else if x, y, ok := p.position(words); ok {
		p.Start, p.StartLine = geo.Point{X: x, Y: y, Map: p.info.ID}, p.line
	}
}

func (p *parser) position(words []string) (x, y int, ok bool) {
	if !p.sized() {
		return 0, 0, false
	}
	x, okX := p.number("x", words[0], 0, p.info.Width-1)
	y, okY := p.number("y", words[1], 0, p.info.Height-1)
	return x, y, okX && okY
}

// number reads decimal, or hexadecimal after 0x. A leading zero does not mean octal.
func (p *parser) number(what, word string, low, high int) (int, bool) {
	digits, base := word, 10
	if hex, ok := strings.CutPrefix(strings.ToLower(word), "0x"); ok {
		digits, base = hex, 16
	}
	n, err := strconv.ParseInt(digits, base, 32)
	if err != nil || int(n) < low || int(n) > high {
		p.fail("", "%s must be a whole number from %d to %d, not %.40q", what, low, high, word)
		return 0, false
	}
	return int(n), true
}

func (p *parser) fail(hint, format string, args ...any) {
	p.problems = append(p.problems, diag.Problem{File: p.File, Line: p.line, Message: fmt.Sprintf(format, args...), Hint: hint})
}

// choose suggests the key that word is closest to, or else lists them all.
func choose[V any](word string, options map[string]V) string {
	return diag.Choose(word, slices.Collect(maps.Keys(options)))
}
