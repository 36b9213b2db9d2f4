package world

import (
	"fmt"
	"iter"

	"moongate/host/geo"
	"moongate/host/pack"
)

// SpawnMobile makes a monster at p, dressed as its template says.
func (w *World) SpawnMobile(template string, p geo.Point) (*Mobile, error) {
	k, err := findKind(w.mobileKinds, w.content.Mobiles, "mobile", template)
	if err != nil {
		return nil, err
	}
	if err := w.CheckPoint(p); err != nil {
		return nil, err
	}
	variant := w.pickVariant(k.template)
	m := &Mobile{kind: k, at: spotOf(p), home: spotOf(p), body: variant.Body, hue: uint16(variant.Hue.Roll(w.rand))}
	m.facing = geo.Direction(w.rand.IntN(8))
	if err := w.addMobile(m); err != nil {
		return nil, err
	}
	w.appear(m)
	// Announced before any hook runs, so that a hook which deletes the monster comes second.
	w.OnCommit(func() { Emit(&w.bus, &MobileAdded{Mobile: m}) })
	for _, worn := range variant.Equipment {
		// A dangling or clashing entry was reported when the pack loaded; the monster goes without.
		_, _ = w.SpawnItem(worn.Template, WornBy(m, worn.Layer), 1)
	}
	w.growHair(m, variant)
	return m, nil
}

// hairTemplate is the item that a mobile's hairStyle gives a graphic to.
const hairTemplate = "hair"

func (w *World) growHair(m *Mobile, look *pack.Variant) {
	if look.HairStyle == 0 {
		return
	}
	// It fails if the equipment has hair of its own, which wins.
	if hair, _ := w.SpawnItem(hairTemplate, WornBy(m, pack.LayerHair), 1); hair != nil {
		w.SetGraphic(hair, look.HairStyle)
		w.SetItemHue(hair, uint16(look.HairHue.Roll(w.rand)))
	}
}

func (w *World) pickVariant(t *pack.Mobile) *pack.Variant {
	total := 0
	for i := range t.Variants {
		total += t.Variants[i].Weight
	}
	if len(t.Variants) > 1 && total > 0 {
		roll := w.rand.IntN(total)
		for i := range t.Variants {
			if roll -= t.Variants[i].Weight; roll < 0 {
				return &t.Variants[i]
			}
		}
	}
	return &t.Variants[0]
}

func (w *World) addMobile(m *Mobile) error {
	if w.lastMobile == firstItemSerial-1 {
		return errNoSerials
	}
	w.lastMobile++
	m.serial, m.sectorIndex = w.lastMobile, offMap
	w.takeSlot(m)
	w.mobiles[m.serial] = m
	w.markUnsaved(m)
	if w.recording() {
		w.OnUndo(func() {
			m.deleted = true
			delete(w.mobiles, m.serial)
			w.freeSlot(m)
		})
	}
	return nil
}

func (w *World) takeSlot(m *Mobile) {
	if last := len(w.freeSlots) - 1; last >= 0 {
		m.slot, w.freeSlots = w.freeSlots[last], w.freeSlots[:last]
		w.slots[m.slot] = m
		return
	}
	m.slot = int32(len(w.slots))
	w.slots = append(w.slots, m)
}

func (w *World) freeSlot(m *Mobile) {
	w.slots[m.slot] = nil
	w.freeSlots = append(w.freeSlots, m.slot)
}

// MobileAt returns the mobile in a slot, or nil.
func (w *World) MobileAt(slot int) *Mobile { return w.slots[slot] }

// Slots is one more than the highest slot.
func (w *World) Slots() int { return len(w.slots) }

// Mobiles yields every mobile, offline characters included, in the order of their slots.
func (w *World) Mobiles() iter.Seq[*Mobile] {
	return func(yield func(*Mobile) bool) {
		for _, m := range w.slots {
			if m != nil && !m.deleted && !yield(m) {
				return
			}
		}
	}
}

func (w *World) appear(m *Mobile) {
	w.grid.addMobile(m)
	if w.recording() {
		w.OnUndo(func() { w.grid.removeMobile(m) })
	}
	w.logMobile(m, Appeared, m.at)
}

func (w *World) vanish(m *Mobile) {
	w.logMobile(m, Vanished, m.at)
	w.multis.noteAbsent(m)
	w.grid.removeMobile(m)
	if w.recording() {
		w.OnUndo(func() { w.grid.addMobile(m) })
	}
}

// DeleteMobile removes a monster and all that it carries.
func (w *World) DeleteMobile(m *Mobile) error {
	if m.IsPlayer() {
		return fmt.Errorf("%s is a player's character, which only its owner can delete", m.Name())
	}
	w.removeMobile(m)
	return nil
}

func (w *World) removeMobile(m *Mobile) {
	w.destroyAll(m.Equipment)
	if m.deleted {
		return
	}
	if m.InWorld() {
		w.vanish(m)
	}
	w.spawners.RemoveMember(m)
	w.relations.forget(m)
	m.deleted = true
	delete(w.mobiles, m.serial)
	w.markUnsaved(m)
	w.OnUndo(func() {
		m.deleted = false
		w.mobiles[m.serial] = m
	})
	w.OnCommit(func() {
		Emit(&w.bus, &MobileRemoved{Mobile: m})
		w.freeSlot(m)
	})
}
