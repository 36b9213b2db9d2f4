package window

import (
	"fmt"
	"strconv"

	"moongate/host/world"
)

// Longer tooltips are cut.
const (
	maxTooltipLines  = 20
	maxTooltipLength = 200 // characters in a line
)

// TooltipRequest is emitted when a player's client wants to describe something.
type TooltipRequest struct {
	Entity world.Entity
	Player *world.Mobile
	Lines  *world.Table // a list that starts with the name
}

// Tooltip describes an entity to one player.
type Tooltip struct {
	Serial world.Serial
	Lines  []string
}

// TooltipChanged has a client ask again, if it keeps tooltips.
type TooltipChanged struct{ Serial world.Serial }

// Caption is an entity's name, with a mobile's prefix and suffix, or the size of a stack.
func Caption(e world.Entity) string {
	if m, ok := e.(*world.Mobile); ok {
		return m.FullName()
	}
	if it, ok := e.(*world.Item); ok && it.Amount() > 1 {
		return it.Name() + " (" + strconv.Itoa(it.Amount()) + ")"
	}
	return e.Name()
}

// ShowTooltip has the rules describe e to a player who perceives it.
func (wm *Manager) ShowTooltip(s *world.Session, e world.Entity) {
	lines := world.NewTable()
	_ = wm.world.SetVar(lines, 1.0, Caption(e)) // a name is plain data
	world.Emit(wm.world.Bus(), &TooltipRequest{Entity: e, Player: s.Mobile(), Lines: lines})
	if e.Deleted() {
		return
	}
	tip := &Tooltip{Serial: e.Serial()}
	for i := range min(lines.Len(), maxTooltipLines) {
		tip.Lines = append(tip.Lines, fmt.Sprintf("%.*v", maxTooltipLength, tooltipText(lines.Get(float64(i+1)))))
	}
	wm.described[e.Serial()] = true
	wm.world.Post(s, tip)
}

func tooltipText(line world.Value) string {
	if n, ok := line.(float64); ok {
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	text, _ := line.(string)
	return text
}

// RefreshTooltip tells those who perceive e that its tooltip is out of date. It costs next to nothing if nobody has asked for one.
func (wm *Manager) RefreshTooltip(e world.Entity) {
	serial := e.Serial()
	if !wm.described[serial] {
		return
	}
	delete(wm.described, serial)
	wm.world.OnUndo(func() { wm.described[serial] = true })
	for m := range wm.world.PlayersIn(world.InView(e.Position())) {
		if s := m.Session(); s != nil && wm.world.Perceives(s, e) {
			wm.world.Post(s, &TooltipChanged{Serial: serial})
		}
	}
}
