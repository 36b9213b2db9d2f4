package world

import (
	"errors"
	"fmt"
	"slices"

	"moongate/host/pack"
)

// tradeSide is a session's half of a trade window. The box is worn, so a save always has an offer with its owner.
type tradeSide struct {
	partner  *Session
	box      *Item
	accepted bool
	changed  bool // since the last TradeChange
}

// TradeOpened has the sender show the session's trade window.
type TradeOpened struct{}

// TradeMarks says who accepts. Box is the viewer's own, which names the window.
type TradeMarks struct {
	Box        Serial
	Own, Other bool
}

// TradeClosed takes a trade window away, and both its boxes.
type TradeClosed struct{ Box, OtherBox Serial }

// TradeAccept is emitted when a player asks to set or clear their mark. Only a listener changes it.
type TradeAccept struct {
	Player   *Mobile
	Accepted bool
}

// TradeCancel is emitted when a player has closed the window, which is then gone for both.
type TradeCancel struct{ Player *Mobile }

// TradeChange is emitted when anything in a player's offer has changed: within a tick, and before any TradeAccept.
type TradeChange struct{ Player *Mobile }

// TradeInspect is emitted when a player is about to look into a container in the other's offer.
type TradeInspect struct {
	Player    *Mobile
	Item      *Item
	Cancelled bool
}

// Trade returns the session's partner, its own box and whether it accepts. A nil session has no partner.
func (s *Session) Trade() (partner *Session, box *Item, accepted bool) {
	if s == nil {
		return nil, nil, false
	}
	return s.trade.partner, s.trade.box, s.trade.accepted
}

// OpenTrade shows two players the containers on their trade layers, side by side. Each can reach only their own.
func (w *World) OpenTrade(a, b *Mobile) error {
	if a == b {
		return errors.New("a trade takes two players")
	}
	for _, m := range []*Mobile{a, b} {
		switch box := m.Wearing(pack.LayerTrade); {
		case m.Session() == nil || m.Session().ended:
			return fmt.Errorf("%s is not an online player", m.Name())
		case m.Session().trade.partner != nil:
			return fmt.Errorf("%s has a trade window open already", m.Name())
		case box == nil || !w.IsContainer(box):
			return fmt.Errorf("%s wears no container on the trade layer", m.Name())
		}
	}
	pair := []*Session{a.Session(), b.Session()}
	for i, s := range pair {
		box := s.mobile.Wearing(pack.LayerTrade)
		w.CloseContainer(box)
		assign(w, &s.trade, tradeSide{partner: pair[1-i], box: box})
		assign(w, &box.more().watchers, slices.Clone(pair))
		w.Post(s, &TradeOpened{})
	}
	assign(w, &w.traders, slices.Concat(w.traders, pair))
	return nil
}

// CloseTrade closes the session's window, if it has one, for both players. The boxes stay as they are.
func (w *World) CloseTrade(s *Session) {
	partner, _, _ := s.Trade()
	if partner == nil {
		return
	}
	w.Post(s, &TradeClosed{Box: s.trade.box.serial, OtherBox: partner.trade.box.serial})
	w.Post(partner, &TradeClosed{Box: partner.trade.box.serial, OtherBox: s.trade.box.serial})
	for _, each := range []*Session{s, partner} {
		assign(w, &each.trade.box.extra.watchers, nil)
		assign(w, &each.trade, tradeSide{})
		assign(w, &w.traders, without(slices.Clone(w.traders), each))
	}
}

// MarkTrade sets or clears a session's mark, for both to see.
func (w *World) MarkTrade(s *Session, accepted bool) error {
	if partner, _, _ := s.Trade(); partner == nil {
		return errors.New("there is no trade window to mark")
	}
	if s.trade.accepted != accepted {
		assign(w, &s.trade.accepted, accepted)
		w.showMarks(s)
	}
	return nil
}

func (w *World) showMarks(s *Session) {
	if partner := s.trade.partner; partner != nil {
		w.Post(s, &TradeMarks{Box: s.trade.box.serial, Own: s.trade.accepted, Other: partner.trade.accepted})
		w.Post(partner, &TradeMarks{Box: partner.trade.box.serial, Own: partner.trade.accepted, Other: s.trade.accepted})
	}
}

// trades reports whether box names the session's window, and not an earlier one.
func (s *Session) trades(box Serial) bool { return s.trade.box != nil && s.trade.box.serial == box }

// AcceptTrade passes on a player's wish to set or clear their mark.
func (w *World) AcceptTrade(s *Session, box Serial, accepted bool) {
	if w.announceOffers(); !s.trades(box) {
		return
	}
	Emit(&w.bus, &TradeAccept{Player: s.mobile, Accepted: accepted})
	if s.trade.accepted != accepted {
		w.showMarks(s) // the client has drawn its mark without waiting
	}
}

// CancelTrade closes the window at a player's wish.
func (w *World) CancelTrade(s *Session, box Serial) {
	if s.trades(box) {
		w.CloseTrade(s)
		Emit(&w.bus, &TradeCancel{Player: s.mobile})
	}
}

// InspectOffer opens a container in the partner's offer, running no hook. It reports whether the item is such a one.
func (w *World) InspectOffer(s *Session, it *Item) bool {
	if partner := s.trade.partner; partner == nil || !it.Within(partner.trade.box) || !w.IsContainer(it) {
		return false
	}
	if !Emit(&w.bus, &TradeInspect{Player: s.mobile, Item: it}).Cancelled && !it.deleted {
		w.OpenContainer(s, it)
	}
	return true
}

// offerer is the session in whose open trade window the item is, or nil.
func (w *World) offerer(it *Item) *Session {
	if len(w.traders) == 0 {
		return nil
	}
	if top := it.outermost(); top.layer == pack.LayerTrade && top.mobile != nil {
		if s := top.mobile.Session(); s != nil && s.trade.box == top {
			return s
		}
	}
	return nil
}

// inTradeWindow returns the session whose side of a window is this very box, or nil.
func (w *World) inTradeWindow(box *Item) *Session {
	if box.container != nil {
		return nil
	}
	return w.offerer(box)
}

// noteOffer only takes note, because no listener may run in the middle of a mutator.
func (w *World) noteOffer(it *Item) {
	if s := w.offerer(it); s != nil {
		assign(w, &s.trade.changed, true)
	}
}

func (w *World) announceOffers() {
	for _, s := range w.traders {
		if s.trade.changed {
			assign(w, &s.trade.changed, false)
			Emit(&w.bus, &TradeChange{Player: s.mobile})
			w.showMarks(s) // ClassicUO redraws the window on this, and not when an item leaves it
		}
	}
}
