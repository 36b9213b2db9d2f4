package textmap

import (
	"cmp"
	"fmt"

	"moongate/host/diag"
	"moongate/host/geo"
)

const (
	maxDesignSide = 64
	// ClassicUO is sent each part as an item.
	maxDesignParts = 8000
)

// Design is a multi that a pack has drawn, facing north.
type Design struct {
	drawn            []drawn
	width, height    int
	centreX, centreY int
	centreLine       int
}

type drawn struct {
	thing
	x, y int
}

// ParseDesign reads a multi: a map's legend, and a grid for each level. The design is nil if there are problems.
func ParseDesign(file, text string) (*Design, diag.List) {
	p := newParser(file, geo.MapInfo{Width: maxDesignSide, Height: maxDesignSide})
	d := new(Design)
	p.design = d
	p.read(text, map[string]statement{
		"item":   {"item NAME NUMBER [height=N] [color=RRGGBB] [east=NUMBER] [south=NUMBER] [west=NUMBER] [FLAG...]", 2, many, (*parser).defineItem},
		"symbol": {"symbol CHARACTER [ITEM[@Z]...] [fixture:TEMPLATE[@Z]...]", 2, many, (*parser).defineSymbol},
		"centre": {"centre X Y", 2, 2, (*parser).centre},
		"center": {"center X Y", 2, 2, (*parser).centre},
		"level":  {"level Z", 1, 1, (*parser).beginLevel},
	})
	switch p.line = d.centreLine; {
	case p.problems != nil:
	case len(d.drawn) == 0:
		p.fail(`Write "level 0", and below it rows of symbols that each begin with |.`, "the design has no parts")
	case d.centreLine == 0:
		d.centreX, d.centreY = (d.width-1)/2, (d.height-1)/2
	case d.centreX >= d.width || d.centreY >= d.height:
		p.fail("The first character of a level is 0 0.", "the centre is outside the design, which is %d x %d", d.width, d.height)
	}
	if p.problems != nil {
		return nil, p.problems
	}
	return d, nil
}

func (p *parser) centre(words []string) {
	d := p.design
	if d.centreLine != 0 {
		p.fail("Remove one of them.", "the centre is already given on line %d", d.centreLine)
	}
	d.centreX, _ = p.number("x", words[0], 0, maxDesignSide-1)
	d.centreY, _ = p.number("y", words[1], 0, maxDesignSide-1)
	d.centreLine = p.line
}

func (p *parser) beginLevel(words []string) {
	z, ok := p.number("the level's height", words[0], geo.MinZ, geo.MaxZ)
	if !ok {
		return
	}
	d := p.design
	p.grid = &grid{draw: func(x, y int, char rune) bool {
		for _, t := range p.symbol(x, y, char).things {
			if t.above += z; !p.inRange("an item", x, y, t.above) {
				return false
			}
			if len(d.drawn) == maxDesignParts {
				p.fail("Make two multis of it.", "a design has at most %d parts", maxDesignParts)
				p.grid, p.skipRows = nil, true
				return false
			}
			d.drawn, d.width, d.height = append(d.drawn, drawn{t, x, y}), max(d.width, x+1), max(d.height, y+1)
		}
		return true
	}}
}

// rowHints words what is wrong with a row that has no grid, or that runs off it.
func (p *parser) rowHints() (orphan, long, area string) {
	area = fmt.Sprintf("%d x %d", p.info.Width, p.info.Height)
	if p.design != nil {
		return `Put "level Z" above the rows.`, "Shorten or remove the row, or make two multis of it.", "the largest design, " + area
	}
	return `Put "grid X Y" or "heights X Y" above the rows.`, "Shorten or remove the row, or make the size larger.", "a map of " + area
}

// Turned lists the design's parts and fixtures after some quarter turns clockwise, in the same order for any number.
func (d *Design) Turned(quarters int) (parts []geo.Part, fixtures []geo.Fixture) {
	for _, t := range d.drawn {
		x, y := geo.Rotate(t.x-d.centreX, t.y-d.centreY, quarters)
		if k := t.kind; k == nil {
			fixtures = append(fixtures, geo.Fixture{Template: t.template, X: x, Y: y, Z: t.above})
		} else {
			graphic := cmp.Or(k.turned[quarters], k.turned[quarters%2], k.id)
			parts = append(parts, geo.Part{Tile: k.Tile, Graphic: graphic, Color: uint32(k.Color), X: x, Y: y, Z: t.above})
		}
	}
	return parts, fixtures
}
