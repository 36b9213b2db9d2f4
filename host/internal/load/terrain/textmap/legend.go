package textmap

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"moongate/host/diag"
	"moongate/host/geo"
	"moongate/host/internal/load/terrain/tiles"
)

// kind is one land or item line.
type kind struct {
	tiles.Item
	land   bool
	id     uint16
	turned [4]uint16 // in a design, its graphic after each quarter turn; 0 for no other
	file   string
	line   int
}

// symbol is what one character of a grid draws.
type symbol struct {
	land   *kind // nil keeps what the tile has
	things []thing
	line   int
}

// thing is a static, or a fixture if it has a template.
type thing struct {
	kind     *kind
	template string
	above    int // the ground
}

func (p *parser) defineLand(words []string) {
	p.define(&kind{land: true}, words, map[string]geo.TileFlags{"color": 0, "impassable": geo.Impassable, "wet": geo.Wet})
}

func (p *parser) defineItem(words []string) {
	options := map[string]geo.TileFlags{
		"color": 0, "height": 0,
		"impassable": geo.Impassable, "surface": geo.Surface, "bridge": geo.Bridge, "wet": geo.Wet,
		"wall": geo.Wall, "window": geo.Window, "noshoot": geo.NoShoot,
		"foliage": geo.Foliage, "roof": geo.Roof, "door": geo.Door,
	}
	if p.design != nil {
		options["east"], options["south"], options["west"] = 0, 0, 0
	}
	p.define(&kind{}, words, options)
}

// define records a kind even if its line has mistakes, so that its uses are not reported as well.
// Of the options, those that are no flag take a value.
func (p *parser) define(k *kind, words []string, options map[string]geo.TileFlags) {
	name := words[0]
	if other := p.named[name]; other != nil {
		p.fail("Give one of them another name.", "%q is already defined on line %d", name, other.line)
		return
	}
	if strings.ContainsAny(name, "@:") {
		p.fail("Use letters, digits and _.", "the name %q has an @ or a colon", name)
	}
	last := tiles.Graphics - 1
	if k.land {
		last = tiles.LandIDs - 1
	}
	id, _ := p.number("the number", words[1], 0, last)
	k.id, k.file, k.line = uint16(id), p.File, p.line
	k.Name, k.Color, k.Weight = strings.ReplaceAll(name, "_", " "), 0x808080, 255
	p.named[name], p.kinds = k, append(p.kinds, k)

	for _, word := range words[2:] {
		key, value, hasValue := strings.Cut(word, "=")
		switch flag, ok := options[key]; {
		case !ok:
			p.fail(choose(key, options), "unknown option %.40q", key)
		case key == "color":
			k.Color = p.color(value)
		case key == "height":
			height, _ := p.number("the height", value, 0, 255)
			k.Height = uint8(height)
		case flag == 0:
			graphic, _ := p.number("the number", value, 1, last)
			facing, _ := geo.ParseDirection(key)
			k.turned[facing/2] = uint16(graphic)
		case hasValue:
			p.fail("Write it alone, or leave it out.", "the flag %q takes no value", key)
		default:
			k.Flags |= flag
		}
	}
}

func (p *parser) color(word string) tiles.Color {
	digits := strings.TrimPrefix(word, "#")
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		p.fail("Write six hexadecimal digits, as in color=4A8B39.", "%.40q is not a colour", word)
	}
	return tiles.Color(rgb)
}

func (p *parser) defineSymbol(words []string) {
	char, size := utf8.DecodeRuneInString(words[0])
	if size != len(words[0]) {
		p.fail("", "a symbol is one character, not %.40q", words[0])
		return
	}
	if other := p.symbols[char]; other != nil {
		p.fail("Choose another character; any letter or sign will do.", "the symbol %q is already defined on line %d", char, other.line)
		return
	}
	s := &symbol{line: p.line}
	p.symbols[char] = s
	for _, word := range words[1:] {
		p.addPart(s, word)
	}
}

func (p *parser) addPart(s *symbol, word string) {
	var t thing
	name, z, raised := strings.Cut(word, "@")
	if raised {
		t.above, _ = p.number("the height after @", z, geo.MinZ-geo.MaxZ, geo.MaxZ-geo.MinZ)
	}
	if template, ok := strings.CutPrefix(name, "fixture:"); ok {
		if template == "" {
			p.fail("Write it without a space, as in fixture:door_ns.", "the fixture names no template")
		}
		t.template = template
		s.things = append(s.things, t)
		return
	}
	switch k := p.kind(name); {
	case k == nil:
	case !k.land:
		t.kind = k
		s.things = append(s.things, t)
	case raised:
		p.fail("A heights grid raises land.", "the land %q cannot have an @", name)
	case s.land != nil:
		p.fail("Remove one of them.", "a tile has one land, and %q is the second", name)
	default:
		s.land = k
	}
}

func (p *parser) kind(name string) *kind {
	k := p.named[name]
	if k == nil {
		hint := diag.DidYouMean(name, slices.Collect(maps.Keys(p.named)))
		p.fail(hint+"\nA land or item line must come before its first use.", "no land or item is named %.40q", name)
	}
	return k
}
