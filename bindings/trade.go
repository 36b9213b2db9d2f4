package bindings

import (
	"moongate/host/script"
	"moongate/host/service/window"
	"moongate/host/world"
)

// openTrade shows two online players the containers that they wear on the "trade" layer, side by side.
// Each can reach only into their own. A player has one such window at a time.
//
//moongate:method Mobile.open_trade
func (m *mobileModule) openTrade(mob, partner *world.Mobile) error {
	return m.Windows.OpenTrade(mob, partner)
}

// closeTrade closes its trade window, if it has one, for both players. It moves nothing.
//
//moongate:method Mobile.close_trade
func (m *mobileModule) closeTrade(mob *world.Mobile) { m.Windows.CloseTrade(mob.Session()) }

// tradePartner is who shares its trade window. A logout closes the window, and so does taking a box away.
//
//moongate:get Mobile.trade_partner
func (m *mobileModule) tradePartner(mob *world.Mobile) script.Opt[*world.Mobile] {
	if partner, _, _ := m.Windows.Trade(mob.Session()); partner != nil {
		return orNil(partner.Mobile())
	}
	return script.Opt[*world.Mobile]{}
}

// tradeAccepted is its mark in the trade window.
//
//moongate:get Mobile.trade_accepted
func (m *mobileModule) tradeAccepted(mob *world.Mobile) bool {
	_, _, accepted := m.Windows.Trade(mob.Session())
	return accepted
}

//moongate:set Mobile.trade_accepted
func (m *mobileModule) setTradeAccepted(mob *world.Mobile, on bool) error {
	return m.Windows.MarkTrade(mob.Session(), on)
}

// tradeAccept happens when a player asks to set or clear their mark in a trade window. Only a handler changes it.
//
//moongate:event trade_accept
type tradeAccept = window.TradeAccept

// tradeCancel happens when a player has closed a trade window, which is then gone for both.
//
//moongate:event trade_cancel
type tradeCancel = window.TradeCancel

// tradeChange happens when anything in a player's offer has changed, at any depth and by anyone's doing:
// within a tick, and before the next trade_accept.
//
//moongate:event trade_changed
type tradeChange = window.TradeChange

// tradeInspect happens when a player is about to look into a container in the other's offer.
//
//moongate:event trade_inspect
type tradeInspect = window.TradeInspect
