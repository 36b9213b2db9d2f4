package outbound

import (
	"cmp"
	"strings"

	"moongate/host/service/window"
	wire "moongate/host/wire/uo"
)

// Clilocs that show their one argument. The official client shows each only once in a tooltip.
const (
	anyText     = 1042971
	moreAnyText = 1070722
)

const (
	optionsText    = 1011235 // the cliloc "OPTIONS"
	maxMenuEntries = 24      // the client's menu does not scroll
)

// A client only compares revisions, so one for every tooltip and another for "changed" will do.
const (
	tooltipRevision = 1
	staleRevision   = 2
)

func (e *gameEncoder) dialog(d *window.Dialog) {
	switch d.Style {
	case window.PromptDialog:
		for line := range strings.Lines(d.Title) {
			e.tell(strings.TrimRight(line, "\r\n"), 0)
		}
		e.put(&wire.Prompt{Serial: wire.DialogSerial, Prompt: d.ID})
	case window.ContextDialog:
		if d.Whole {
			e.put(layOut(e.world.Rules(), d, menuWidth))
		} else {
			e.put(nativeMenu(d))
		}
	default:
		if d.Gump != nil {
			e.put(draw(d))
		} else {
			e.put(layOut(e.world.Rules(), d, windowWidth))
		}
	}
}

// nativeMenu has the entries for which the client has words of its own, and one more that leads to any others.
func nativeMenu(d *window.Dialog) *wire.Menu {
	menu, words := &wire.Menu{Serial: uint32(d.Subject)}, wire.MenuWords()
	for _, c := range d.Rows[0].Controls {
		if cliloc := cmp.Or(c.Phrase, words[c.Text]); cliloc != 0 && len(menu.Entries) < maxMenuEntries {
			menu.Entries = append(menu.Entries, wire.MenuEntry{Cliloc: cliloc, Tag: uint16(c.ID)})
		}
	}
	if len(menu.Entries) < len(d.Rows[0].Controls) {
		menu.Entries = append(menu.Entries, wire.MenuEntry{Cliloc: optionsText, Tag: window.RestOfMenu})
	}
	return menu
}

func (e *gameEncoder) tooltip(n *window.Tooltip) {
	p := &wire.Tooltip{Serial: uint32(n.Serial), Revision: tooltipRevision}
	if len(n.Lines) > 0 {
		p.Lines = append(p.Lines, wire.TooltipLine{Cliloc: anyText, Arguments: escapeArgument(n.Lines[0])})
	}
	if len(n.Lines) > 1 {
		p.Lines = append(p.Lines, wire.TooltipLine{Cliloc: moreAnyText, Arguments: escapeArgument(strings.Join(n.Lines[1:], "\n"))})
	}
	e.put(p)
}

// escapeArgument keeps a cliloc's argument from being read as HTML, as several arguments or as another cliloc.
// Clients differ on entities, so brackets become look-alikes.
func escapeArgument(text string) string {
	if strings.HasPrefix(text, "#") {
		text = " " + text
	}
	return strings.NewReplacer("<", "‹", ">", "›", "\t", " ", "\x00", " ").Replace(text)
}
