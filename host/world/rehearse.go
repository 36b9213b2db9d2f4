package world

import "moongate/host/geo"

// Rehearse returns a parcel as change leaves its character, and undoes all else that change does.
// The parcel and the place are as for AddCharacter. It is called outside any transaction.
func (as *Accounts) Rehearse(p *Parcel, at geo.Point, change func(*Mobile) error) (changed *Parcel, err error) {
	w := as.world
	// This is no real arrival or departure, so no listener hears of it, and the ledger keeps nothing.
	unheard := func(do func()) {
		bus, entries := w.bus, len(w.ledger.pending)
		defer func() { w.bus, w.ledger.pending = bus, truncate(w.ledger.pending, entries) }()
		w.bus = Bus{}
		do()
	}
	var m *Mobile
	unheard(func() { m = as.AddCharacter(p, at, "") })
	defer unheard(func() { as.RemoveCharacter(m, Outdated, "") })
	defer w.Rollback(w.Begin())
	if err := change(m); err != nil {
		return nil, err
	}
	// The copy goes back on the clock of the world that sent it.
	changed = as.CopyCharacter(m)
	changed.Tick = p.Tick
	for i := range changed.Items {
		if it := &changed.Items[i]; it.Decays != 0 {
			it.Decays += p.Tick - w.tick
		}
	}
	for i := range changed.NamedTimers {
		changed.NamedTimers[i].Due += p.Tick - w.tick
	}
	return changed, nil
}
