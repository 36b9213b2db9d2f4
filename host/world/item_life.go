package world

import (
	"iter"
	"slices"

	"moongate/host/pack"
)

// SpawnItem makes one item or stack. It returns nil and no error if the item's create hook refuses.
func (w *World) SpawnItem(template string, to Location, amount int) (*Item, error) {
	return w.spawnItem(template, to, amount, func(*Item) {})
}

// spawnItem lets prepare finish the item before anything sees it.
func (w *World) spawnItem(template string, to Location, amount int, prepare func(*Item)) (*Item, error) {
	k, err := w.itemKind(template)
	if err != nil {
		return nil, err
	}
	if err := checkAmount(k.template, amount); err != nil {
		return nil, err
	}
	it := &Item{kind: k, amount: uint16(amount)}
	if hue := k.template.Hue; hue.Min() != hue.Max() {
		it.hue, it.flags = uint16(hue.Roll(w.rand)), dyed
	}
	prepare(it)
	if err := w.addItem(it, to); err != nil {
		return nil, err
	}
	w.record(it, LedgerEntry{Deed: Created, Amount: amount, Holder: holderOf(it).String()})
	if err := w.fillFromTemplate(it); err != nil && !it.deleted {
		w.destroy(it)
		return nil, err
	}
	if !it.deleted && !w.RunHook(HookCreate, it, it.playerHolding(), nil) {
		w.destroy(it)
	}
	if it.deleted {
		return nil, nil
	}
	return it, nil
}

func (w *World) addItem(it *Item, to Location) error {
	if w.lastItem == lastItemSerial {
		return errNoSerials
	}
	it.serial = w.lastItem + 1
	to, err := w.resolveLocation(it, to)
	if err != nil {
		return err
	}
	w.lastItem++
	w.items.set(it.serial, it)
	if w.recording() {
		w.OnUndo(func() {
			it.deleted = true
			w.items.set(it.serial, nil)
		})
	}
	w.place(it, to)
	w.markUnsaved(it)
	w.changes.Items = append(w.changes.Items, ItemChange{Item: it, New: true})
	return nil
}

// Items yields every item by rising serial. The loop may change the world, and does not meet the items that it makes.
func (w *World) Items() iter.Seq[*Item] {
	return func(yield func(*Item) bool) {
		for _, serial := range w.items.sortedSerials() {
			if it := w.items.get(serial); it != nil && !yield(it) {
				return
			}
		}
	}
}

// DeleteItem removes an item and all that is in it, and reports whether it is gone.
// The item's delete hook may refuse; those of its contents run but cannot.
func (w *World) DeleteItem(it *Item) bool {
	w.deleteItem(it, false)
	return it.deleted
}

// deleteItem runs the delete hook, unless this deletion began inside it, and heeds it unless forced.
func (w *World) deleteItem(it *Item, forced bool) {
	if !it.deleted && !it.deleting {
		it.deleting = true
		defer func() { it.deleting = false }()
		if !w.RunHook(HookDelete, it, it.playerHolding(), nil) && !forced {
			return
		}
	}
	w.destroy(it)
}

// destroyAll deletes the items that list returns, after telling their scripts.
func (w *World) destroyAll(list func() []*Item) {
	var told []*Item
	defer func() {
		for _, it := range told {
			it.deleting = false // it may have been rescued, or its deletion may be undone
		}
	}()
	for _, it := range slices.Clone(list()) {
		if !it.deleted && !it.deleting {
			it.deleting, told = true, append(told, it)
			w.RunHook(HookDelete, it, it.playerHolding(), nil)
		}
	}
	// Read afresh: a hook may have rescued an item or put in another.
	for items := list(); len(items) > 0; items = list() {
		w.destroy(items[len(items)-1])
	}
}

func (w *World) destroy(it *Item) {
	if len(it.Contents()) > 0 {
		w.destroyAll(it.Contents)
	}
	if !it.deleted {
		w.record(it, LedgerEntry{Deed: Destroyed, Amount: it.Amount(), Source: holderOf(it).String()})
		w.discard(it)
	}
}

func (w *World) discard(it *Item) {
	w.spawners.RemoveMember(it)
	w.takeFromCursor(it)
	w.StopDecay(it)
	w.windows.CloseContainer(it)
	w.touchItem(it)
	w.unplace(it)
	it.deleted = true
	w.items.set(it.serial, nil)
	if w.recording() {
		w.OnUndo(func() {
			it.deleted = false
			w.items.set(it.serial, it)
		})
	}
	w.regions.forget(it)
}

func (it *Item) playerHolding() *Mobile {
	if m := it.Holder(); m != nil && m.IsPlayer() {
		return m
	}
	return nil
}

// Consume takes count from a stack, deleting it when none is left.
// It takes nothing and returns false if the stack is too small or its delete hook refuses.
func (w *World) Consume(it *Item, count int) bool {
	switch {
	case it.deleted || count < 1 || count > it.Amount():
		return false
	case count == it.Amount():
		return w.DeleteItem(it)
	}
	w.changeAmount(it, it.Amount()-count)
	return true
}

// split leaves keep in a stack and returns the rest as a new one in the same place.
func (w *World) split(it *Item, keep int) (*Item, error) {
	rest := &Item{kind: it.kind, amount: it.amount - uint16(keep), graphic: it.graphic, hue: it.hue, flags: it.flags}
	if it.extra != nil {
		rest.extra = &itemExtra{name: it.extra.name, params: it.extra.params, vars: it.extra.vars.copyFor(rest)}
	}
	if err := w.addItem(rest, it.Location()); err != nil {
		return nil, err
	}
	holder := holderOf(it).String()
	w.record(it, LedgerEntry{Deed: Split, Other: rest.serial, Amount: rest.Amount(), Holder: holder})
	w.record(rest, LedgerEntry{Deed: SplitOff, Other: it.serial, Amount: rest.Amount(), Holder: holder})
	w.resize(it, keep)
	w.setDecay(rest, it.decayTick())
	return rest, nil
}

// merge adds one stack to another that it is alike.
func (w *World) merge(it, onto *Item) {
	source, holder := holderOf(it).String(), holderOf(onto).String()
	w.record(it, LedgerEntry{Deed: Merged, Other: onto.serial, Amount: it.Amount(), Source: source, Holder: holder})
	w.record(onto, LedgerEntry{Deed: Absorbed, Other: it.serial, Amount: it.Amount(), Source: source, Holder: holder})
	w.noteTaken(onto)
	if w.spawners.Of(onto) != nil {
		assign(w, &onto.flags, onto.flags|taken) // it still counts, but is no longer the spawner's to delete
	}
	w.resize(onto, onto.Amount()+it.Amount())
	w.discard(it)
}

// alike reports whether two stacks could become one with nothing lost.
func alike(a, b *Item) bool {
	return a != b && !a.deleted && !b.deleted && a.kind == b.kind && a.kind.template.Stackable &&
		a.Amount()+b.Amount() <= MaxAmount && a.Graphic() == b.Graphic() && a.Hue() == b.Hue() &&
		a.Name() == b.Name() && a.Movable() == b.Movable() && a.Is(Invisible) == b.Is(Invisible) &&
		len(a.Contents())+len(b.Contents()) == 0 && a.varsIfAny().equal(b.varsIfAny()) && sameParams(a.OwnParams(), b.OwnParams()) &&
		(a.decayTick() == b.decayTick() || b.OnGround())
}

func (it *Item) varsIfAny() *Table {
	if it.extra == nil {
		return nil
	}
	return it.extra.vars
}

// stackFor finds a stack directly in container that it could join.
func stackFor(it, container *Item) *Item {
	if it.kind.template.Stackable {
		for _, other := range container.Contents() {
			if alike(it, other) {
				return other
			}
		}
	}
	return nil
}

// isBelonging reports whether a layer holds what a mobile has with it, unlike a bank box or a shop's stock.
func isBelonging(layer pack.Layer) bool { return layer <= pack.LayerMount }
