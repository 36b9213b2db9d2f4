package world

import (
	"fmt"
	"maps"

	"moongate/host/geo"
)

// CloneItem makes a copy of an item and all that is in it. The copy belongs to no spawner or decoration and does not
// decay. No hook runs, since what a create hook gave the original is copied too.
func (w *World) CloneItem(it *Item, to Location) (clone *Item, err error) {
	if it.deleted {
		return nil, errDeleted(it)
	}
	err = w.Try(func() error {
		// Listed first, since the copy may be going inside the original.
		originals := []*Item{it}
		walkContents(it, func(inner *Item) bool { originals = append(originals, inner); return true })
		copies := map[*Item]*Item{}
		for _, original := range originals {
			if original != it {
				to = Location{Container: copies[original.container], At: original.at.point()}
			}
			copies[original] = w.copyOf(original)
			if err := w.addItem(copies[original], to); err != nil {
				return err
			}
			w.record(copies[original], LedgerEntry{Deed: Created, Amount: original.Amount(), Holder: holderOf(copies[original]).String()})
		}
		clone = copies[it]
		return nil
	})
	return clone, err
}

// copyOf goes through a record, so that whatever is saved is copied.
func (w *World) copyOf(it *Item) *Item {
	rec := it.record(copyVars)
	rec.Fixture, rec.Flags = "", rec.Flags&^taken
	if it.extra != nil && len(it.extra.fixtureParams) > 0 {
		rec.Params = maps.Clone(it.extra.fixtureParams)
		maps.Copy(rec.Params, it.extra.params)
	}
	return w.itemOf(&rec)
}

// CloneMobile makes a copy of a monster and all that it has, at home at p. The copy has no spawner, master or order.
func (w *World) CloneMobile(m *Mobile, p geo.Point) (clone *Mobile, err error) {
	if m.deleted {
		return nil, errDeleted(m)
	} else if m.IsPlayer() {
		return nil, fmt.Errorf("%s is a player's character, which cannot be cloned: spawn a mobile, and clone their equipment for it", m.Name())
	} else if err := w.CheckPoint(p); err != nil {
		return nil, err
	}
	rec := m.record(copyVars)
	instructions := *m.Instructions()
	instructions.Master, instructions.master, instructions.Order = 0, nil, nil
	rec.At, rec.Home, rec.Flags, rec.Instructions = p, p, rec.Flags&^stowedMobile, instructions.orNil()
	clone = w.mobileOf(&rec)
	err = w.Try(func() error {
		if err := w.addMobile(clone); err != nil {
			return err
		}
		w.appear(clone)
		w.OnCommit(func() { Emit(&w.bus, &MobileAdded{Mobile: clone}) })
		for _, worn := range m.Equipment() {
			if _, err := w.CloneItem(worn, WornBy(clone, worn.layer)); err != nil {
				return err
			}
		}
		return nil
	})
	return clone, err
}
