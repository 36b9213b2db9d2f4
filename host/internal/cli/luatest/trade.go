package luatest

import (
	"fmt"

	"moongate/host/internal/net/intent"
	"moongate/host/script"
	"moongate/host/world"
)

// acceptTrade sets its mark in the trade window, or with false clears it. It returns the lines that it then reads.
//
//moongate:method TestPlayer.accept_trade
func (p *player) acceptTrade(c *script.Call, accepted script.Opt[bool]) (*script.Wait[[]string], error) {
	box, err := p.tradeBox()
	if err != nil {
		return nil, err
	}
	return p.act(c, intent.AcceptTrade{Box: box, Accepted: accepted.Or(true)})
}

// cancelTrade closes the trade window, and returns the lines that it then reads.
//
//moongate:method TestPlayer.cancel_trade
func (p *player) cancelTrade(c *script.Call) (*script.Wait[[]string], error) {
	box, err := p.tradeBox()
	if err != nil {
		return nil, err
	}
	return p.act(c, intent.CancelTrade{Box: box})
}

func (p *player) tradeBox() (world.Serial, error) {
	if _, box, _ := p.run.Windows.Trade(p.session); box != nil {
		return box.Serial(), nil
	} else if p.closedTrade != 0 {
		return p.closedTrade, nil // as a client does whose click crosses the closing
	}
	return 0, fmt.Errorf("%s has no trade window: drop an item on another player first", p.account)
}
