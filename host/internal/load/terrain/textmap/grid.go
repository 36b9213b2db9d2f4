package textmap

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain/tiles"
)

const (
	maxPerTile   = 64
	heightDigits = "0123456789abcdefghijklmnopqrstuvwxyz"
)

// grid is a run of rows, of symbols or of heights.
type grid struct {
	x, y int // of the next row's first character
	draw func(x, y int, char rune) bool
}

// placed is a thing on a tile, waiting for the heights that may come later in the file.
type placed struct {
	thing
	line int
}

func (p *parser) beginGrid(words []string) {
	if x, y, ok := p.position(words); ok {
		p.grid = &grid{x, y, p.drawSymbol}
	}
}

func (p *parser) beginHeights(words []string) {
	options := map[string]int{"step": 1, "base": 0}
	for _, word := range words[2:] {
		key, value, _ := strings.Cut(word, "=")
		if _, ok := options[key]; ok {
			options[key], _ = p.number(key, value, geo.MinZ, geo.MaxZ)
		} else {
			p.fail(choose(key, options), "unknown option %.40q", key)
		}
	}
	if x, y, ok := p.position(words); ok {
		base, step := options["base"], options["step"]
		p.grid = &grid{x, y, func(x, y int, char rune) bool { return p.drawHeight(x, y, char, base, step) }}
	}
}

func (p *parser) row(row string) {
	g := p.grid
	if g == nil {
		if !p.skipRows {
			hint, _, _ := p.rowHints()
			p.fail(hint, "this row belongs to no grid")
		}
		p.skipRows = true
		return
	}
	if right := g.x + utf8.RuneCountInString(row); right > p.info.Width || g.y >= p.info.Height {
		_, hint, area := p.rowHints()
		p.fail(hint, "this row ends at %d %d, off %s", right-1, g.y, area)
	} else {
		for i, char := range []rune(row) {
			if char != ' ' && !g.draw(g.x+i, g.y, char) {
				break
			}
		}
	}
	g.y++
}

// symbol looks up a character of a row. One that is unknown draws nothing.
func (p *parser) symbol(x, y int, char rune) *symbol {
	s := p.symbols[char]
	if s == nil {
		if !p.reported[char] {
			hint := fmt.Sprintf(`Define it above the grid, as in "symbol %c grass".`, char)
			if char == '\t' {
				hint = "Use spaces to skip tiles."
			}
			p.fail(hint, "unknown symbol %q at %d %d", char, x, y)
		}
		p.reported[char] = true
		return new(symbol)
	}
	return s
}

// drawSymbol returns false if the rest of the row should be skipped.
func (p *parser) drawSymbol(x, y int, char rune) bool {
	s, at := p.symbol(x, y, char), p.index(x, y)
	if s.land != nil {
		p.land[at] = s.land.id
		delete(p.things, at)
	}
	if len(p.things[at])+len(s.things) > maxPerTile {
		p.fail("", "more than %d items stand at %d %d", maxPerTile, x, y)
		return false
	}
	for _, t := range s.things {
		p.things[at] = append(p.things[at], placed{t, p.line})
	}
	return true
}

func (p *parser) drawHeight(x, y int, char rune, base, step int) bool {
	digit := strings.IndexRune(heightDigits, char)
	if digit < 0 {
		p.fail("Use 0-9, then a-z for 10-35, or a space for no change.", "%q at %d %d is not a height", char, x, y)
		return false
	}
	z := base + digit*step
	p.heights[p.index(x, y)] = int8(z)
	return p.inRange("the land", x, y, z)
}

func (p *parser) inRange(what string, x, y, z int) bool {
	if z < geo.MinZ || z > geo.MaxZ {
		p.fail(fmt.Sprintf("Heights go from %d to %d.", geo.MinZ, geo.MaxZ), "%s at %d %d would be at height %d", what, x, y, z)
		return false
	}
	return true
}

// settle stands every thing on the finished ground.
func (p *parser) settle() {
	p.statics = map[[2]int][]tiles.Static{}
	for _, at := range slices.Sorted(maps.Keys(p.things)) {
		x, y := at%p.info.Width, at/p.info.Width
		for _, t := range p.things[at] {
			z := p.ground(x, y) + t.above
			if p.line = t.line; !p.inRange("an item", x, y, z) {
				return
			}
			if t.template != "" {
				p.Fixtures = append(p.Fixtures, Fixture{t.template, geo.Point{X: x, Y: y, Z: z, Map: p.info.ID}, t.line})
				continue
			}
			block, cell := [2]int{x / tiles.Side, y / tiles.Side}, y%tiles.Side*tiles.Side+x%tiles.Side
			p.statics[block] = append(p.statics[block], tiles.Static{Graphic: t.kind.id, Cell: uint8(cell), Z: int8(z)})
		}
	}
}
