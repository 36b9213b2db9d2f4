package bot

import (
	"errors"
	"fmt"

	"moongate/host/internal/net/intent"
	wire "moongate/host/wire/syncnet"
	"moongate/host/wire/uo"
	"moongate/host/world"
)

// Trade is a trade window. View.Inside lists what is in its boxes.
type Trade struct {
	Box, OtherBox           world.Serial
	Partner                 world.Serial
	Name                    string
	Accepted, OtherAccepted bool
}

var errNoTrade = errors.New("there is no trade window")

// AcceptTrade sets or clears the player's mark.
func (b *Bot) AcceptTrade(accepted bool) error {
	if b.Trade == nil {
		return errNoTrade
	}
	b.Trade.Accepted = accepted // as ClassicUO does, so that a refusal has to be told
	return b.do(intent.AcceptTrade{Box: b.Trade.Box, Accepted: accepted})
}

// CancelTrade closes the trade window.
func (b *Bot) CancelTrade() error {
	if b.Trade == nil {
		return errNoTrade
	}
	return b.do(intent.CancelTrade{Box: b.Trade.Box})
}

func (v *View) trades(box uint32) bool { return v.Trade != nil && v.Trade.Box == world.Serial(box) }

func (d *uoDriver) receiveTrade(v *View, frame []byte) error {
	var p uo.Trade
	if err := d.codec.Decode(frame, &p); err != nil {
		return err
	}
	switch own, other := world.Serial(p.Own), world.Serial(p.Other); {
	case p.Action == uo.TradeOpen && (v.Items[own] == nil || v.Items[other] == nil):
		return fmt.Errorf("the shard opened a trade without showing %s and %s first", own, other)
	case p.Action == uo.TradeOpen:
		v.Trade = &Trade{Box: own, OtherBox: other, Partner: world.Serial(p.Box), Name: p.Name}
	case !v.trades(p.Box):
	case p.Action == uo.TradeMarks:
		v.Trade.Accepted, v.Trade.OtherAccepted = p.Own != 0, p.Other != 0
	default:
		v.Trade = nil
	}
	return nil
}

func (v *View) syncTrade(notice any) {
	switch n := notice.(type) {
	case *wire.TradeT:
		if !v.trades(n.Box) {
			v.Trade = &Trade{Box: world.Serial(n.Box), OtherBox: world.Serial(n.OtherBox), Partner: world.Serial(n.Partner), Name: n.Name}
		}
		v.forgetHeldBy(v.Trade.Box)
		v.forgetHeldBy(v.Trade.OtherBox)
		for _, it := range n.Items {
			v.syncItem(it)
		}
	case *wire.TradeMarksT:
		if v.trades(n.Box) {
			v.Trade.Accepted, v.Trade.OtherAccepted = n.Own, n.Other
		}
	case *wire.TradeClosedT:
		if v.trades(n.Box) {
			v.forget(v.Trade.Box)
			v.forget(v.Trade.OtherBox)
			v.Trade = nil
		}
	}
}
