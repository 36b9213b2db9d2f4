package window

import (
	"errors"
	"fmt"
	"slices"

	"moongate/host/pack"
	"moongate/host/world"
)

// tradeSide is a session's half of a trade window. The box is worn, so a save always has an offer with its owner.
type tradeSide struct {
	partner  *screen
	box      *world.Item
	accepted bool
	changed  bool // since the last TradeChange
}

// TradeOpened has the sender show the session's trade window.
type TradeOpened struct{}

// TradeMarks says who accepts. Box is the viewer's own, which names the window.
type TradeMarks struct {
	Box        world.Serial
	Own, Other bool
}

// TradeClosed takes a trade window away, and both its boxes.
type TradeClosed struct{ Box, OtherBox world.Serial }

// TradeAccept is emitted when a player asks to set or clear their mark. Only a listener changes it.
type TradeAccept struct {
	Player   *world.Mobile
	Accepted bool
}

// TradeCancel is emitted when a player has closed the window, which is then gone for both.
type TradeCancel struct{ Player *world.Mobile }

// TradeChange is emitted when anything in a player's offer has changed: within a tick, and before any TradeAccept.
type TradeChange struct{ Player *world.Mobile }

// TradeInspect is emitted when a player is about to look into a container in the other's offer.
type TradeInspect struct {
	Player    *world.Mobile
	Item      *world.Item
	Cancelled bool
}

// Trade returns the session's partner, its own box and whether it accepts. A nil session has no partner.
func (wm *Manager) Trade(s *world.Session) (partner *world.Session, box *world.Item, accepted bool) {
	if t := wm.screen(s).trade; t.partner != nil {
		return t.partner.session, t.box, t.accepted
	}
	return nil, nil, false
}

// OpenTrade shows two players the containers on their trade layers, side by side. Each can reach only their own.
func (wm *Manager) OpenTrade(a, b *world.Mobile) error {
	if a == b {
		return errors.New("a trade takes two players")
	}
	for _, m := range []*world.Mobile{a, b} {
		switch box := m.Wearing(pack.LayerTrade); {
		case m.Session() == nil || m.Session().State() == world.Ended:
			return fmt.Errorf("%s is not an online player", m.Name())
		case wm.screen(m.Session()).trade.partner != nil:
			return fmt.Errorf("%s has a trade window open already", m.Name())
		case box == nil || !wm.world.IsContainer(box):
			return fmt.Errorf("%s wears no container on the trade layer", m.Name())
		}
	}
	pair := []*screen{wm.keep(a.Session()), wm.keep(b.Session())}
	for i, sc := range pair {
		box := sc.session.Mobile().Wearing(pack.LayerTrade)
		wm.CloseContainer(box)
		assign(wm.world, &sc.trade, tradeSide{partner: pair[1-i], box: box})
		wm.setWatchers(box, []*world.Session{a.Session(), b.Session()})
		wm.world.Post(sc.session, &TradeOpened{})
	}
	assign(wm.world, &wm.traders, slices.Concat(wm.traders, pair))
	return nil
}

// CloseTrade closes the session's window, if it has one, for both players. The boxes stay as they are.
func (wm *Manager) CloseTrade(s *world.Session) {
	own := wm.screen(s)
	if own.trade.partner == nil {
		return
	}
	pair := []*screen{own, own.trade.partner}
	for i, sc := range pair {
		wm.world.Post(sc.session, &TradeClosed{Box: sc.trade.box.Serial(), OtherBox: pair[1-i].trade.box.Serial()})
	}
	for _, sc := range pair {
		wm.setWatchers(sc.trade.box, nil)
		assign(wm.world, &sc.trade, tradeSide{})
		assign(wm.world, &wm.traders, without(wm.traders, sc))
	}
}

// MarkTrade sets or clears a session's mark, for both to see.
func (wm *Manager) MarkTrade(s *world.Session, accepted bool) error {
	sc := wm.screen(s)
	if sc.trade.partner == nil {
		return errors.New("there is no trade window to mark")
	}
	if sc.trade.accepted != accepted {
		assign(wm.world, &sc.trade.accepted, accepted)
		wm.showMarks(sc)
	}
	return nil
}

func (wm *Manager) showMarks(own *screen) {
	if own.trade.partner == nil {
		return
	}
	for _, sc := range []*screen{own, own.trade.partner} {
		wm.world.Post(sc.session, &TradeMarks{Box: sc.trade.box.Serial(), Own: sc.trade.accepted, Other: sc.trade.partner.trade.accepted})
	}
}

// trades reports whether box names the session's window, and not an earlier one.
func (sc *screen) trades(box world.Serial) bool {
	return sc.trade.box != nil && sc.trade.box.Serial() == box
}

// AcceptTrade passes on a player's wish to set or clear their mark.
func (wm *Manager) AcceptTrade(s *world.Session, box world.Serial, accepted bool) {
	sc := wm.screen(s)
	if wm.AnnounceOffers(); !sc.trades(box) {
		return
	}
	world.Emit(wm.world.Bus(), &TradeAccept{Player: s.Mobile(), Accepted: accepted})
	if sc.trade.accepted != accepted {
		wm.showMarks(sc) // the client has drawn its mark without waiting
	}
}

// CancelTrade closes the window at a player's wish.
func (wm *Manager) CancelTrade(s *world.Session, box world.Serial) {
	if wm.screen(s).trades(box) {
		wm.CloseTrade(s)
		world.Emit(wm.world.Bus(), &TradeCancel{Player: s.Mobile()})
	}
}

// InspectOffer opens a container in the partner's offer, running no hook. It reports whether the item is such a one.
func (wm *Manager) InspectOffer(s *world.Session, it *world.Item) bool {
	if partner := wm.screen(s).trade.partner; partner == nil || !it.Within(partner.trade.box) || !wm.world.IsContainer(it) {
		return false
	}
	if !world.Emit(wm.world.Bus(), &TradeInspect{Player: s.Mobile(), Item: it}).Cancelled && !it.Deleted() {
		wm.OpenContainer(s, it)
	}
	return true
}

// offerer is the screen in whose side of a trade window the item is, or nil.
func (wm *Manager) offerer(it *world.Item) *screen {
	if len(wm.traders) == 0 {
		return nil
	}
	if m := it.Holder(); m != nil {
		if sc := wm.screens[m.Session()]; sc != nil && it.Within(sc.trade.box) {
			return sc
		}
	}
	return nil
}

// boxOwner is the screen whose side of a trade window is this very item, or nil.
func (wm *Manager) boxOwner(it *world.Item) *screen {
	if sc := wm.offerer(it); sc != nil && sc.trade.box == it {
		return sc
	}
	return nil
}

// ItemMoving implements world.Windows: a trade closes with the loss of a box.
func (wm *Manager) ItemMoving(it *world.Item) {
	if sc := wm.boxOwner(it); sc != nil {
		wm.CloseTrade(sc.session)
	}
}

// ItemChanged implements world.Windows. It only takes note, because no listener may run in the middle of a mutator.
func (wm *Manager) ItemChanged(it *world.Item) {
	if sc := wm.offerer(it); sc != nil {
		assign(wm.world, &sc.trade.changed, true)
	}
}

// AnnounceOffers emits a TradeChange for each offer that has changed. It is called once a tick.
func (wm *Manager) AnnounceOffers() {
	for _, sc := range wm.traders {
		if sc.trade.changed {
			assign(wm.world, &sc.trade.changed, false)
			world.Emit(wm.world.Bus(), &TradeChange{Player: sc.session.Mobile()})
			wm.showMarks(sc) // ClassicUO redraws the window on this, and not when an item leaves it
		}
	}
}
