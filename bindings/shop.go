package bindings

import (
	"cmp"
	"errors"
	"fmt"

	"moongate/host/script"
	"moongate/host/service/window"
	"moongate/host/world"
)

// shopOptions describe a list of wares.
type shopOptions struct {
	Vendor   *world.Mobile `lua:",required"` // It must be in the player's view.
	Wares    []shopWare    `lua:",required"` // From 1 to 250.
	Selling  bool          // The wares are the player's.
	Currency string        // The name of what prices are counted in, for clients that can show it.
}

// shopWare is a row of a shop. It looks like its template or its item, and needs one of the two.
type shopWare struct {
	Template string
	Item     script.Opt[*world.Item]
	Name     string          // In place of its own.
	Price    int             `lua:",required"` // Of one.
	Amount   script.Opt[int] // The most that may be picked: by default the item's amount, or 1.
}

// shopPick is what a player wants of one ware.
type shopPick struct {
	Index  int // In the wares, from 1.
	Amount int
}

// shop shows a player a shop's window and waits for what they pick, which is always within what was offered. It moves no item and no money.
// It returns nil if they cancel, leave or are shown another shop.
//
//moongate:method Mobile.shop
func (m *mobileModule) shop(c *script.Call, mob *world.Mobile, list shopOptions) (*script.Wait[script.Opt[[]shopPick]], error) {
	shop := &window.Shop{Vendor: list.Vendor.Serial(), Selling: list.Selling, Currency: list.Currency}
	for i, row := range list.Wares {
		ware, err := m.ware(row)
		if err != nil {
			return nil, fmt.Errorf("ware %d: %w", i+1, err)
		}
		shop.Wares = append(shop.Wares, ware)
	}
	s := mob.Session()
	if s == nil || s.Ended() {
		return nil, nil
	}
	wait := script.Suspend[script.Opt[[]shopPick]](c)
	wait.OnAbandon(func() {
		if shop.ID != window.WhicheverShop { // or else it never opened
			m.Windows.CloseShop(s, shop.ID)
		}
	})
	return wait, m.Windows.OpenShop(s, shop, func(picks []window.Pick) {
		var picked []shopPick
		for _, p := range picks {
			picked = append(picked, shopPick{Index: p.Ware + 1, Amount: p.Amount})
		}
		wait.Resume(script.Opt[[]shopPick]{Value: picked, Set: picked != nil})
	})
}

func (m *mobileModule) ware(row shopWare) (window.Ware, error) {
	if row.Item.Set == (row.Template != "") {
		return window.Ware{}, errors.New("it needs either a template or an item")
	}
	if it := row.Item.Value; row.Item.Set {
		return window.Ware{
			Name: cmp.Or(row.Name, it.Name()), Template: it.Template().ID, Graphic: it.Graphic(), Hue: it.Hue(),
			Price: row.Price, Amount: row.Amount.Or(it.Amount()),
		}, nil
	}
	if err := m.World.CheckItemTemplate(row.Template); err != nil {
		return window.Ware{}, err
	}
	t := m.World.Content().Item(row.Template)
	return window.Ware{
		Name: cmp.Or(row.Name, t.Name), Template: t.ID, Graphic: t.Graphic, Hue: uint16(t.Hue.Min()),
		Price: row.Price, Amount: row.Amount.Or(1),
	}, nil
}
