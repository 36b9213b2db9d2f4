package luatest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"moongate/host/internal/net/intent"
	"moongate/host/script"
	"moongate/host/service/window"
)

// shownShop is a shop's window as a player reads it.
type shownShop struct {
	Selling  bool
	Currency string
	Wares    []shownWare
}

// shownWare is a row of a shop's window.
type shownWare struct {
	Name     string
	Template string
	Price    int
	Amount   int
}

// shopOnShow is the shop that it has open, or nil.
//
//moongate:get TestPlayer.shop
func (p *player) shopOnShow() script.Opt[shownShop] {
	if p.shop == nil {
		return script.Opt[shownShop]{}
	}
	shown := shownShop{Selling: p.shop.Selling, Currency: p.shop.Currency}
	for _, w := range p.shop.Wares {
		shown.Wares = append(shown.Wares, shownWare{w.Name, w.Template, w.Price, w.Amount})
	}
	return script.Some(shown)
}

// deal buys or sells amounts by template, such as `{ dagger = 2 }`, in its open shop, or cancels with nil.
// It returns the lines that it then reads.
//
//moongate:method TestPlayer.deal
func (p *player) deal(c *script.Call, amounts script.Opt[map[string]int]) (*script.Wait[[]string], error) {
	if p.shop == nil {
		return nil, fmt.Errorf("%s has no shop open", p.account)
	}
	in := intent.AnswerShop{Shop: p.shop.ID}
	for _, template := range slices.Sorted(maps.Keys(amounts.Value)) {
		wanted := amounts.Value[template]
		left := wanted
		for i, ware := range p.shop.Wares {
			if n := min(left, ware.Amount); n > 0 && strings.EqualFold(ware.Template, template) {
				in.Picks, left = append(in.Picks, window.Pick{Ware: i, Amount: n}), left-n
			}
		}
		if left != 0 {
			return nil, fmt.Errorf("the shop lists %d of %q, not %d", wanted-left, template, wanted)
		}
	}
	p.shop = nil
	return p.act(c, in)
}
