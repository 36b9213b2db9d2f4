package world

import (
	"fmt"

	"moongate/host/geo"
	"moongate/host/pack"
)

// MaxAmount is the largest stack.
const MaxAmount = 60000

// ItemFlag is a yes-or-no property of one item.
type ItemFlag uint16

// The flags of an item.
const (
	Invisible  ItemFlag = 1 << iota // shown to staff only, and never in the way
	pinned                          // not movable, whatever the template says
	loosened                        // movable, whatever the template says
	dyed                            // has a hue of its own
	taken                           // a fixture that has been off the ground
	corpse                          // its own graphic is a body
	stowedItem                      // its Location is Stowed

	corpseFacingShift          = 8
	corpseFacing      ItemFlag = 7 << corpseFacingShift
)

// Item is a thing, or a stack of like things, in exactly one Location.
type Item struct {
	kind      *kind[pack.Item]
	container *Item
	mobile    *Mobile
	extra     *itemExtra
	serial    Serial
	at        spot
	amount    uint16
	graphic   uint16 // 0 follows the template
	hue       uint16
	layer     pack.Layer
	flags     ItemFlag
	deleting  bool // its delete hook has been called for a deletion that is under way
	suspended bool // the pack that placed it is missing
	deleted   bool
	unsaved   bool
}

// itemExtra is what most items never need.
type itemExtra struct {
	name          string
	fixture       string
	params        Params
	fixtureParams Params
	spawner       int32
	decayIndex    int32  // in the world's decayQueue
	decays        uint64 // a tick; 0 is never
	vars          *Table
	contents      []*Item
	multi         *Multi
}

func (it *Item) more() *itemExtra {
	if it.extra == nil {
		it.extra = new(itemExtra)
	}
	return it.extra
}

func (it *Item) unsavedMark() *bool { return &it.unsaved }
func (it *Item) varsSlot() **Table  { return &it.more().vars }

// Serial identifies the item.
func (it *Item) Serial() Serial { return it.serial }

// Deleted reports whether the item is gone.
func (it *Item) Deleted() bool { return it.deleted }

// Template is the item's current template, or the last one known if it is Inert.
func (it *Item) Template() *pack.Item { return it.kind.template }

// Inert reports whether the item's template, or the file that placed it, is no longer loaded.
func (it *Item) Inert() bool { return it.kind.missing || it.suspended }

// Amount is the size of the stack, 1 or more.
func (it *Item) Amount() int { return int(it.amount) }

// Is reports whether a flag is set.
func (it *Item) Is(f ItemFlag) bool { return it.flags&f != 0 }

// Name is the item's own name, or else its template's.
func (it *Item) Name() string {
	if it.extra != nil && it.extra.name != "" {
		return it.extra.name
	}
	return it.kind.template.Name
}

// Graphic is the item's own graphic, or else its template's.
func (it *Item) Graphic() uint16 {
	if it.Is(corpse) {
		return CorpseGraphic
	}
	if it.graphic != 0 {
		return it.graphic
	}
	return it.kind.template.Graphic
}

// Hue is the item's own hue, or else its template's.
func (it *Item) Hue() uint16 {
	if it.Is(dyed) {
		return it.hue
	}
	return uint16(it.kind.template.Hue.Min())
}

// Movable reports whether players may lift the item.
func (it *Item) Movable() bool {
	return it.Is(loosened) && it.Multi() == nil || it.kind.template.Movable && !it.Is(pinned)
}

// Position is where the item, or whatever holds it, is on the map.
func (it *Item) Position() geo.Point {
	top := it.outermost()
	if top.mobile != nil {
		return top.mobile.Position()
	}
	return top.at.point()
}

// Contents lists what is directly inside. The slice is the item's own: copy it before changing the world.
func (it *Item) Contents() []*Item {
	if it.extra == nil {
		return nil
	}
	return it.extra.contents
}

// Weight is that of the whole stack and all that is inside.
func (it *Item) Weight() float64 {
	total := it.UnitWeight() * float64(it.amount)
	for _, inner := range it.Contents() {
		total += inner.Weight()
	}
	return total
}

// IsContainer reports whether the item can hold others, by its template or its graphic.
func (w *World) IsContainer(it *Item) bool {
	return it.kind.template.Container || it.Is(corpse) || w.terrain.Tile(it.Graphic()).Flags&geo.Container != 0
}

// LayerOf is where the item is worn, by its template or its graphic; 0 if it cannot be.
// If they differ on clothing the graphic wins, since a UO client goes by it when it decides whether there is room.
func (w *World) LayerOf(it *Item) pack.Layer {
	layer, tile := it.kind.template.Layer, w.terrain.Tile(it.Graphic())
	if drawn := pack.Layer(tile.Layer); tile.Flags&geo.Wearable != 0 && (layer == 0 || isClothing(layer) && isClothing(drawn)) {
		return drawn
	}
	return layer
}

func isClothing(layer pack.Layer) bool {
	return layer >= pack.LayerShoes && layer <= pack.LayerLegArmor && layer != pack.LayerBackpack
}

// SetAmount resizes a stack.
func (w *World) SetAmount(it *Item, amount int) error {
	if err := checkAmount(it.kind.template, amount); err != nil {
		return err
	}
	w.changeAmount(it, amount)
	return nil
}

func checkAmount(t *pack.Item, amount int) error {
	switch {
	case amount < 1 || amount > MaxAmount:
		return fmt.Errorf("amount must be from 1 to %d, got %d", MaxAmount, amount)
	case amount > 1 && !t.Stackable:
		return fmt.Errorf("%q is not stackable, so its amount must be 1, got %d", t.ID, amount)
	}
	return nil
}

// changeAmount is resize for a change that makes or uses up items, rather than moving them between stacks.
func (w *World) changeAmount(it *Item, amount int) {
	if amount != it.Amount() {
		w.record(it, LedgerEntry{Deed: Resized, Amount: amount - it.Amount(), Holder: holderOf(it).String()})
		w.resize(it, amount)
	}
}

func (w *World) resize(it *Item, amount int) {
	w.touchItem(it)
	assign(w, &it.amount, uint16(amount))
}

// SetGraphic changes an item's look; 0 returns to the template's.
func (w *World) SetGraphic(it *Item, graphic uint16) {
	w.touchItemShape(it)
	assign(w, &it.graphic, graphic)
	assign(w, &it.flags, it.flags&^(corpse|corpseFacing))
}

// SetItemHue dyes an item.
func (w *World) SetItemHue(it *Item, hue uint16) {
	w.touchItem(it)
	assign(w, &it.hue, hue)
	assign(w, &it.flags, it.flags|dyed)
}

// SetItemName names an item; "" returns to the template's name.
func (w *World) SetItemName(it *Item, name string) {
	w.touchItem(it)
	assign(w, &it.more().name, name)
}

// SetItemFlag sets or clears a flag.
func (w *World) SetItemFlag(it *Item, f ItemFlag, on bool) {
	w.touchItemShape(it)
	assign(w, &it.flags, withBits(it.flags, f, on))
}

// SetMovable overrides the template's word on whether players may lift the item.
func (w *World) SetMovable(it *Item, movable bool) {
	w.touchItemShape(it)
	assign(w, &it.flags, withBits(withBits(it.flags, loosened, movable), pinned, !movable))
}

// touchItemShape is touchItem for a change that may alter what the item blocks.
func (w *World) touchItemShape(it *Item) {
	w.touchItem(it)
	if it.OnGround() {
		s := w.grid.sector(it.at)
		s.stale = true
		w.OnUndo(func() { s.stale = true })
	}
}

func withBits[T ~uint8 | ~uint16](flags, bits T, on bool) T {
	if on {
		return flags | bits
	}
	return flags &^ bits
}
