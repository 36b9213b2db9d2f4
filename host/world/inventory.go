package world

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"moongate/host/pack"
)

// backpackTemplate is what a mobile is handed when it first needs somewhere to put things.
const backpackTemplate = "backpack"

// maxGiven bounds the items or stacks that one Give makes.
const maxGiven = 1000

// Equipment lists what the mobile wears. The slice is its own: copy it before changing the world.
func (m *Mobile) Equipment() []*Item {
	if m.extra == nil {
		return nil
	}
	return m.extra.worn
}

// Wearing returns the item on a layer, or nil.
func (m *Mobile) Wearing(layer pack.Layer) *Item {
	for _, it := range m.Equipment() {
		if it.layer == layer {
			return it
		}
	}
	return nil
}

// Carries reports whether the item is worn, dragged or in the backpack, at any depth.
func (m *Mobile) Carries(it *Item) bool {
	top := it.outermost()
	return !it.deleted && top.mobile == m && isBelonging(top.layer)
}

// Load is the weight of all that the mobile carries, what it drags or offers in a trade included.
func (m *Mobile) Load() float64 {
	if s := m.Session(); s != nil && s.drag.item != nil {
		return m.carried() + s.drag.item.Weight()
	}
	return m.carried()
}

func (m *Mobile) carried() float64 {
	total := 0.0
	for _, it := range m.Equipment() {
		if isCarried(it.layer) {
			total += it.Weight()
		}
	}
	return total
}

// Packed yields everything in the backpack, at any depth. Collect it first if the loop changes the world.
func (m *Mobile) Packed() iter.Seq[*Item] {
	return func(yield func(*Item) bool) {
		if backpack := m.Wearing(pack.LayerBackpack); backpack != nil {
			walkContents(backpack, yield)
		}
	}
}

func walkContents(container *Item, yield func(*Item) bool) bool {
	for _, it := range container.Contents() {
		if !yield(it) || !walkContents(it, yield) {
			return false
		}
	}
	return true
}

// Backpack returns the mobile's backpack, making one on first use.
func (w *World) Backpack(m *Mobile) (*Item, error) {
	if backpack := m.Wearing(pack.LayerBackpack); backpack != nil {
		return backpack, nil
	}
	backpack, err := w.SpawnItem(backpackTemplate, WornBy(m, pack.LayerBackpack), 1)
	if err == nil && backpack == nil {
		err = errors.New("its create hook refused")
	}
	if err != nil {
		return nil, fmt.Errorf("%s has no backpack, and none could be made: %w", m.Name(), err)
	}
	return backpack, nil
}

// Give puts count of a template in the backpack, topping up stacks, and returns the last item that it touched.
// What does not fit may spill; see Rules.GiftsSpill.
func (w *World) Give(m *Mobile, template string, count int) (*Item, error) {
	k, err := w.itemKind(template)
	if err != nil {
		return nil, err
	}
	each := 1
	if k.template.Stackable {
		each = MaxAmount
	}
	if count < 1 || count > each*maxGiven {
		return nil, fmt.Errorf("the count of %q must be from 1 to %d, got %d", template, each*maxGiven, count)
	}
	backpack, err := w.Backpack(m)
	if err != nil {
		return nil, err
	}
	made, err := w.deliver([]Loot{{template, count}}, Inside(backpack), true)
	if err != nil || len(made) < (count+each-1)/each {
		return nil, err
	}
	return made[len(made)-1], nil
}

// Restack adds a stack to a like one in its container, if there is one, and returns the stack that is left.
func (w *World) Restack(it *Item) *Item {
	if it.container != nil {
		if stack := stackFor(it, it.container); stack != nil {
			w.merge(it, stack)
			return stack
		}
	}
	return it
}

// CheckItemTemplate explains that there is no such template, with a suggestion, or returns nil.
func (w *World) CheckItemTemplate(template string) error {
	_, err := w.itemKind(template)
	return err
}

var errNotEnough = errors.New("not enough")

// ItemSearch is emitted before AtHand takes in what a container holds. Cancelling leaves that out.
type ItemSearch struct {
	Mobile    *Mobile
	Item      *Item
	Cancelled bool
}

// AtHand lists the backpack's items of a template, but not a container that the rules keep shut on something, nor what is in it.
func (w *World) AtHand(m *Mobile, template string) []*Item {
	backpack := m.Wearing(pack.LayerBackpack)
	if backpack == nil {
		return nil
	}
	// A listener may have moved anything.
	return slices.DeleteFunc(w.search(m, backpack, template), func(it *Item) bool { return it.deleted || !it.Within(backpack) })
}

func (w *World) search(m *Mobile, box *Item, template string) (found []*Item) {
	for _, it := range slices.Clone(box.Contents()) {
		inside := w.search(m, it, template)
		if strings.EqualFold(it.kind.template.ID, template) {
			inside = slices.Insert(inside, 0, it)
		}
		if len(inside) > 0 && (len(it.Contents()) == 0 || !Emit(&w.bus, &ItemSearch{Mobile: m, Item: it}).Cancelled) {
			found = append(found, inside...)
		}
	}
	return found
}

// EquipmentChanged is emitted within a tick of an online player's putting something on or losing it, by anyone's doing.
// It also follows a change to their params, or to those of something that they wear.
type EquipmentChanged struct{ Player *Mobile }

func (w *World) noteWorn(it *Item) {
	if it.mobile != nil && it.layer != 0 {
		w.noteEquipment(it.mobile)
	}
}

// noteEquipment waits for the tick, because no listener may run in the middle of a mutator.
func (w *World) noteEquipment(m *Mobile) {
	w.revise(m)
	if m.Session() == nil {
		return
	}
	w.OnCommit(func() {
		w.After(0, func() {
			if !m.deleted && m.Session() != nil {
				Emit(&w.bus, &EquipmentChanged{Player: m})
			}
		})
	})
}

// Take removes count of a template from what is AtHand: all of them or, returning false, none.
// Empty containers go first. What is in any other is left in its place.
func (w *World) Take(m *Mobile, template string, count int) bool {
	return w.Try(func() error {
		found := w.AtHand(m, template)
		slices.SortStableFunc(found, func(a, b *Item) int { return min(len(a.Contents()), 1) - min(len(b.Contents()), 1) })
		for _, it := range found {
			if n := min(count, it.Amount()); n > 0 && w.Try(func() error { return w.takeAlone(it, n) }) == nil {
				count -= n
			}
		}
		if count != 0 {
			return errNotEnough
		}
		return nil
	}) == nil
}

func (w *World) takeAlone(it *Item, count int) error {
	if count == it.Amount() && it.container != nil {
		for _, inner := range slices.Clone(it.Contents()) {
			if err := w.Move(inner, Inside(it.container)); err != nil {
				return err
			}
		}
	}
	if !w.Consume(it, count) {
		return errNotEnough
	}
	return nil
}
