package outbound

import (
	"strings"

	"moongate/host/service/window"
	wire "moongate/host/wire/uo"
)

// Clilocs that show their one argument. The official client shows each only once in a tooltip.
const (
	anyText     = 1042971
	moreAnyText = 1070722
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
		if menu := nativeMenu(d); menu != nil {
			e.put(menu)
		} else {
			e.put(layOut(e.world.Rules(), d, menuWidth))
		}
	default:
		e.put(layOut(e.world.Rules(), d, windowWidth))
	}
}

// nativeMenu is nil unless the client has its own words for every entry.
func nativeMenu(d *window.Dialog) *wire.Menu {
	menu, words := &wire.Menu{Serial: uint32(d.Subject)}, wire.MenuWords()
	for _, c := range d.Rows[0].Controls {
		if words[c.Text] == 0 {
			return nil
		}
		menu.Entries = append(menu.Entries, wire.MenuEntry{Cliloc: words[c.Text], Tag: uint16(c.ID)})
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
