package world

import (
	"fmt"
	"strconv"
)

// Longer tooltips are cut.
const (
	maxTooltipLines  = 20
	maxTooltipLength = 200 // characters in a line
)

// TooltipRequest is emitted when a player's client wants to describe something.
type TooltipRequest struct {
	Entity Entity
	Player *Mobile
	Lines  *Table // a list that starts with the name
}

// Tooltip describes an entity to one player.
type Tooltip struct {
	Serial Serial
	Lines  []string
}

// TooltipChanged has a client ask again, if it keeps tooltips.
type TooltipChanged struct{ Serial Serial }

// Caption is an entity's name, with the size of a stack.
func Caption(e Entity) string {
	if it, ok := e.(*Item); ok && it.Amount() > 1 {
		return it.Name() + " (" + strconv.Itoa(it.Amount()) + ")"
	}
	return e.Name()
}

// ShowTooltip has the rules describe e to a player who perceives it.
func (w *World) ShowTooltip(s *Session, e Entity) {
	lines := NewTable()
	lines.store(1.0, Caption(e))
	Emit(&w.bus, &TooltipRequest{Entity: e, Player: s.mobile, Lines: lines})
	if e.Deleted() {
		return
	}
	tip := &Tooltip{Serial: e.Serial()}
	for i := range min(lines.Len(), maxTooltipLines) {
		tip.Lines = append(tip.Lines, fmt.Sprintf("%.*v", maxTooltipLength, tooltipText(lines.Get(float64(i+1)))))
	}
	if w.described == nil {
		w.described = map[Serial]bool{}
	}
	w.described[e.Serial()] = true
	w.Post(s, tip)
}

func tooltipText(line Value) string {
	if n, ok := line.(float64); ok {
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	text, _ := line.(string)
	return text
}

// RefreshTooltip tells those who perceive e that its tooltip is out of date. It costs next to nothing if nobody has asked for one.
func (w *World) RefreshTooltip(e Entity) {
	serial := e.Serial()
	if !w.described[serial] {
		return
	}
	delete(w.described, serial)
	w.OnUndo(func() { w.described[serial] = true })
	for m := range w.PlayersIn(InView(e.Position())) {
		if s := m.Session(); s != nil && w.Perceives(s, e) {
			w.Post(s, &TooltipChanged{Serial: serial})
		}
	}
}

// MenuRequest is emitted when a player asks what can be done with something. Listeners add entries.
type MenuRequest struct {
	Entity  Entity
	Player  *Mobile
	Entries []MenuEntry `lua:"-"`
}

// MenuEntry is a line of a context menu. Run is called outside any transaction.
type MenuEntry struct {
	Label string
	Run   func()
}

// ShowMenu offers the context menu of e to a player who perceives it, if the rules give it any entries.
func (w *World) ShowMenu(s *Session, e Entity) error {
	entries := Emit(&w.bus, &MenuRequest{Entity: e, Player: s.mobile}).Entries
	if len(entries) == 0 || s.Ended() {
		return nil
	}
	row := Row{Kind: MenuRow, PerPage: len(entries)}
	for _, entry := range entries {
		row.Controls = append(row.Controls, Control{Text: entry.Label})
	}
	return w.OpenDialog(s, &Dialog{Style: ContextDialog, Subject: e.Serial(), Title: e.Name(), Rows: []Row{row}}, func(r *Reply) {
		if r != nil && w.Perceives(s, e) {
			entries[r.Button-1].Run()
		}
	})
}

// MenuOf returns the id of the session's context menu if that is about subject, or else 0.
func (s *Session) MenuOf(subject Serial) uint32 {
	for _, q := range s.questions {
		if q.Style == ContextDialog && q.Subject == subject {
			return q.ID
		}
	}
	return 0
}
