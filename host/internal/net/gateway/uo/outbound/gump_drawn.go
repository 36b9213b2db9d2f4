package outbound

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"moongate/host/service/window"
	wire "moongate/host/wire/uo"
)

// draw puts a gump's elements where its script has placed them. As in layOut, no text is in the layout or read as HTML.
func draw(d *window.Dialog) *wire.Gump {
	// A client's radio buttons exclude each other until the next "group", so those of one row must be sent together.
	group := func(e window.Element) int {
		if e.Kind == window.Input && d.Rows[e.Row].Kind == window.RadioRow {
			return e.Row + 1
		}
		return 0
	}
	g, last := new(gump), window.Element{}
	g.put("page 0")
	for _, e := range slices.SortedStableFunc(slices.Values(d.Gump.Elements), func(a, b window.Element) int { return group(a) - group(b) }) {
		if e.Page != last.Page {
			g.put("page %d", e.Page)
		}
		if group(e) != group(last) {
			g.put("group %d", group(e))
		}
		g.element(d, e)
		last = e
	}
	return &wire.Gump{
		Serial: wire.DialogSerial | d.ID, Type: wire.FirstGumpType + uint32(d.Slot),
		X: int32(d.Gump.X), Y: int32(d.Gump.Y), Layout: g.layout.String(), Lines: g.lines,
	}
}

func (g *gump) element(d *window.Dialog, e window.Element) {
	switch e.Kind {
	case window.Background:
		g.put("resizepic %d %d %d %d %d", e.X, e.Y, e.Art, e.Width, e.Height)
	case window.Tiled:
		g.put("gumppictiled %d %d %d %d %d", e.X, e.Y, e.Width, e.Height, e.Art)
	case window.Image:
		g.put("gumppic %d %d %d hue=%d", e.X, e.Y, e.Art, max(e.Hue, 1)-1) // the client adds 1, as it does for text
	case window.ItemImage:
		g.put("tilepichue %d %d %d %d", e.X, e.Y, e.Art, e.Hue)
	case window.Shade:
		g.put("checkertrans %d %d %d %d", e.X, e.Y, e.Width, e.Height)
	case window.Label:
		g.label(e, 0)
	case window.PageTurn:
		g.put("button %d %d %s 0 %d 0", e.X, e.Y, artOf(e, forwardArt), e.Turn)
		g.label(e, indent)
	case window.Input:
		g.input(e, d.Rows[e.Row], d.Rows[e.Row].Controls[e.Index])
	}
}

func (g *gump) input(e window.Element, row window.Row, c window.Control) {
	switch row.Kind {
	case window.FieldRow:
		g.put("textentrylimited %d %d %d %d %d %d %d %d", e.X, e.Y, e.Width, cmp.Or(e.Height, lineHeight+2), max(e.Hue, 1)-1, c.ID, g.line(c.Text), row.Max)
		return
	case window.CheckboxRow:
		g.put("checkbox %d %d %s %d %d", e.X, e.Y, artOf(e, checkboxArt), bit(c.Checked, 1), c.ID)
	case window.RadioRow:
		g.put("radio %d %d %s %d %d", e.X, e.Y, artOf(e, radioArt), bit(c.Checked, 1), c.ID)
	default:
		g.put("button %d %d %s 1 0 %d", e.X, e.Y, artOf(e, forwardArt), c.ID)
	}
	g.label(e, indent)
}

func (g *gump) label(e window.Element, offset int) {
	for i, line := range wrap(e.Text, cmp.Or(int(e.Width), math.MaxInt)) {
		if line != "" {
			g.put("text %d %d %d %d", int(e.X)+offset, int(e.Y)+i*lineHeight, max(e.Hue, 1)-1, g.line(line))
		}
	}
}

func artOf(e window.Element, usual string) string {
	if e.Art == 0 {
		return usual
	}
	return fmt.Sprint(e.Art, cmp.Or(e.Pressed, e.Art))
}
