package outbound

import (
	"cmp"
	"fmt"
	"strings"

	"moongate/host/service/phrase"
	"moongate/host/service/window"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

// Sizes, in pixels.
const (
	windowWidth = 440
	menuWidth   = 240
	margin      = 20
	lineHeight  = 18
	rowHeight   = 25 // of a control
	indent      = 36 // of a control's label
	gap         = 6
	runHeight   = 260 // beyond which rows that are not lists are paged too
)

// The client's art.
const (
	paperArt    = 9200
	fieldArt    = 9350
	checkboxArt = "210 211"
	radioArt    = "208 209"
	forwardArt  = "4005 4007"
	backArt     = "4014 4016"
	titleHue    = 0x25
)

// gump lays a dialog out. All text goes in the packet's lines and is drawn with
// commands that know no markup, so none of it can be taken for layout or HTML.
type gump struct {
	rules  *world.Rules
	layout strings.Builder
	lines  []string
	width  int // inside the margins
	y      int
	pages  int
}

// piece is something that is not split between pages.
type piece struct {
	height int
	draw   func(y int)
}

func layOut(rules *world.Rules, d *window.Dialog, width int) *wire.Gump {
	g := &gump{rules: rules, width: width - 2*margin, y: margin - gap}
	g.block(g.text(d.Title, titleHue), 0)
	var run []piece
	for _, row := range d.Rows {
		run = append(run, g.text(row.Label, 0)...)
		if row.PerPage == 0 && row.Kind != window.ButtonRow {
			run = append(run, g.controls(row)...)
			continue
		}
		g.block(run, 0)
		if run = nil; row.Kind == window.ButtonRow {
			g.pager()
		}
		g.block(g.controls(row), min(row.PerPage, 20))
	}
	g.block(run, 0)
	g.pager()
	paper := fmt.Sprintf("{ page 0 }{ resizepic 0 0 %d %d %d }", paperArt, width, g.y+margin-gap)
	return &wire.Gump{Serial: wire.DialogSerial | d.ID, Type: wire.FirstGumpType + uint32(d.Slot), X: 80, Y: 50, Layout: paper + g.layout.String(), Lines: g.lines}
}

func (g *gump) put(format string, args ...any) { fmt.Fprintf(&g.layout, "{ "+format+" }", args...) }

func (g *gump) line(text string) int {
	g.lines = append(g.lines, text)
	return len(g.lines) - 1
}

func (g *gump) write(x, y, hue int, text string) {
	if text != "" {
		g.put("croppedtext %d %d %d %d %d %d", x, y, margin*3/2+g.width-x, lineHeight+2, hue, g.line(text))
	}
}

// block draws pieces one below the other. If they need several pages, these take turns in one place.
func (g *gump) block(pieces []piece, perPage int) {
	var pages [][]piece
	used, tallest := 0, 0
	for i, p := range pieces {
		if i == 0 || perPage > 0 && i%perPage == 0 || perPage == 0 && used+p.height > runHeight {
			pages, used = append(pages, nil), 0
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], p)
		used += p.height
		tallest = max(tallest, used)
	}
	for i, page := range pages {
		if len(pages) > 1 {
			g.put("page %d", i+1)
		}
		y := g.y
		for _, p := range page {
			p.draw(y)
			y += p.height
		}
	}
	if len(pages) > 0 {
		g.put("page 0")
		g.y, g.pages = g.y+tallest+gap, max(g.pages, len(pages))
	}
}

// pager turns all the blocks so far together, since a gump is on one page at a time.
func (g *gump) pager() {
	if g.pages > 1 {
		for page := 1; page <= g.pages; page++ {
			g.put("page %d", page)
			g.put("button %d %d %s 0 %d 0", margin, g.y, backArt, cmp.Or(page-1, g.pages))
			g.put("button %d %d %s 0 %d 0", margin+indent, g.y, forwardArt, page%g.pages+1)
			g.write(margin+2*indent, g.y+1, 0, g.rules.Text(phrase.PageOf.With(page, g.pages)))
		}
		g.put("page 0")
		g.y += rowHeight + gap
	}
	g.pages = 0
}

func (g *gump) text(text string, hue int) (pieces []piece) {
	for _, line := range wrap(text, g.width) {
		pieces = append(pieces, piece{lineHeight, func(y int) { g.write(margin, y, hue, line) }})
	}
	if len(pieces) > 0 {
		pieces[len(pieces)-1].height += gap / 2
	}
	return pieces
}

func (g *gump) controls(row window.Row) (pieces []piece) {
	if row.Kind == window.RadioRow {
		g.put("group %d", g.layout.Len())
	}
	x := margin
	for _, c := range row.Controls {
		p, width := g.control(row, c, margin), indent+textWidth(c.Text)+margin
		if row.Kind != window.ButtonRow || x == margin || x+width > margin+g.width {
			pieces, x = append(pieces, p), margin+width
			continue
		}
		last, beside := &pieces[len(pieces)-1], g.control(row, c, x)
		before := last.draw
		last.draw = func(y int) { before(y); beside.draw(y) }
		x += width
	}
	return pieces
}

func (g *gump) control(row window.Row, c window.Control, x int) piece {
	if row.Kind == window.FieldRow {
		return piece{rowHeight + gap, func(y int) {
			g.put("resizepic %d %d %d %d %d", x, y, fieldArt, g.width, rowHeight)
			g.put("textentrylimited %d %d %d %d 0 %d %d %d", x+5, y+3, g.width-10, lineHeight+2, c.ID, g.line(c.Text), row.Max)
		}}
	}
	label := wrap(c.Text, margin+g.width-x-indent)
	return piece{rowHeight + lineHeight*max(len(label)-1, 0), func(y int) {
		switch row.Kind {
		case window.CheckboxRow:
			g.put("checkbox %d %d %s %d %d", x, y, checkboxArt, bit(c.Checked, 1), c.ID)
		case window.RadioRow:
			g.put("radio %d %d %s %d %d", x, y, radioArt, bit(c.Checked, 1), c.ID)
		default:
			g.put("button %d %d %s 1 0 %d", x, y, forwardArt, c.ID)
		}
		for i, line := range label {
			g.write(x+indent, y+1+i*lineHeight, 0, line)
		}
	}}
}
