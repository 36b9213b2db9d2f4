package window

import (
	"errors"
	"fmt"
	"math"

	"moongate/host/world"
)

// The bounds of a shop's list, which every protocol can show.
const (
	MaxWares      = 250
	maxPrice      = 1_000_000_000
	maxShopName   = 60 // characters
	WhicheverShop = 0  // as the id of a reply, it cancels the list that is open
)

// Shop offers a player a list of wares. It is also the notice that shows it. It moves no item and no money.
type Shop struct {
	ID       uint16 // set by OpenShop
	Vendor   world.Serial
	Selling  bool   // the wares are the player's
	Currency string // what prices are counted in
	Wares    []Ware
}

// Ware is a row of a Shop.
type Ware struct {
	Name, Template string
	Graphic, Hue   uint16
	Price          int // of one
	Amount         int // the most that may be picked
}

// Pick is an amount of the ware at an index.
type Pick struct{ Ware, Amount int }

// ShopClosed takes an unanswered shop off the screen.
type ShopClosed struct {
	ID     uint16
	Vendor world.Serial
}

// openShop is the shop that a session has yet to answer.
type openShop struct {
	*Shop
	answer func([]Pick)
}

// OpenShop shows a list in place of the session's last. answer is called once, outside any transaction: with
// picks that fit the list, or with nil if the player cancels or leaves, or another list takes its place.
func (wm *Manager) OpenShop(s *world.Session, shop *Shop, answer func([]Pick)) error {
	sc := wm.open(s)
	if sc == nil {
		return errOffline
	}
	if err := shop.check(); err != nil {
		return err
	}
	if old := sc.shop; old != nil {
		wm.world.Post(s, &ShopClosed{ID: old.ID, Vendor: old.Vendor})
		wm.world.OnCommit(func() { wm.world.After(world.TickLength, func() { old.answer(nil) }) }) // later, as in OpenDialog
	}
	sc.lastShop = sc.lastShop%math.MaxUint16 + 1
	shop.ID = sc.lastShop
	assign(wm.world, &sc.shop, &openShop{shop, answer})
	wm.world.Post(s, shop)
	return nil
}

// check also cuts long names.
func (shop *Shop) check() error {
	if len(shop.Wares) == 0 {
		return errors.New("a shop needs at least one ware")
	} else if len(shop.Wares) > MaxWares {
		return fmt.Errorf("a shop holds at most %d wares, but this has %d", MaxWares, len(shop.Wares))
	}
	for i, ware := range shop.Wares {
		if ware.Price < 0 || ware.Price > maxPrice {
			return fmt.Errorf("ware %d: the price must be from 0 to %d, got %d", i+1, maxPrice, ware.Price)
		} else if ware.Amount < 1 || ware.Amount > world.MaxAmount {
			return fmt.Errorf("ware %d: the amount must be from 1 to %d, got %d", i+1, world.MaxAmount, ware.Amount)
		}
		name := []rune(ware.Name)
		shop.Wares[i].Name = string(name[:min(len(name), maxShopName)])
	}
	return nil
}

// offers reports whether each pick is of a different ware, and within its amount.
func (shop *Shop) offers(picks []Pick) bool {
	var picked [MaxWares]bool
	for _, p := range picks {
		if p.Ware < 0 || p.Ware >= len(shop.Wares) || picked[p.Ware] || p.Amount < 1 || p.Amount > shop.Wares[p.Ware].Amount {
			return false
		}
		picked[p.Ware] = true
	}
	return true
}

func (sc *screen) shopByID(id uint16) *openShop {
	if c := sc.shop; c != nil && (id == c.ID || id == WhicheverShop) {
		return c
	}
	return nil
}

// AnswerShop takes a player's picks. A reply to a list that the session does not
// have open is ignored, and one with no picks, or with what was not offered, is a cancel.
func (wm *Manager) AnswerShop(s *world.Session, id uint16, picks []Pick) {
	if c := wm.screen(s).shopByID(id); c != nil {
		assign(wm.world, &wm.screen(s).shop, nil)
		if id != c.ID || len(picks) == 0 || !c.offers(picks) {
			picks = nil
		}
		wm.world.OnCommit(func() { c.answer(picks) })
	}
}

// CloseShop takes a list away, as if the player had cancelled it.
func (wm *Manager) CloseShop(s *world.Session, id uint16) {
	if c := wm.screen(s).shopByID(id); c != nil {
		wm.world.Post(s, &ShopClosed{ID: c.ID, Vendor: c.Vendor})
		wm.AnswerShop(s, id, nil)
	}
}
