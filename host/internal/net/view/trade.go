package view

import "moongate/host/world"

// ShowTrade opens a trade window on the items of both boxes that this viewer may see.
type ShowTrade struct {
	Own, Other *world.Item
	Items      []*world.Item
	Again      bool // the window is open already, but the client has forgotten what is in it
}

func (s *Sender) showTrade(v *viewer, again bool) {
	partner, own, _ := s.windows.Trade(v.session)
	if partner == nil {
		return
	}
	_, other, _ := s.windows.Trade(partner)
	n := &ShowTrade{Own: own, Other: other, Again: again}
	for _, box := range []*world.Item{own, other} {
		for _, it := range box.Contents() {
			if s.sees(v, it) {
				n.Items = append(n.Items, it)
			}
		}
	}
	s.tell(v, n)
}

// showSelf replaces all that a client knows of what its player wears, which to ClassicUO includes a trade's boxes.
func (s *Sender) showSelf(v *viewer) {
	s.tell(v, &ShowMobile{Mobile: v.mobile, Notoriety: s.world.Relations().Notoriety(v.mobile, nil)})
	s.showTrade(v, true)
}
