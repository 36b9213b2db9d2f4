package world

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"moongate/host/geo"
)

// Parcel is a character with all that travels with it, as plain data. Its serials are those of the world that it is from.
type Parcel struct {
	Tick        uint64 // that world's clock, which the named timers go by
	Role        Role   // of the account, for a world that has not met it
	Mobile      MobileRecord
	Items       []ItemRecord // each after the one that holds it
	NamedTimers []NamedTimerRecord
}

// belongings lists all that a mobile wears, with what is inside, each after the one that holds it.
func (m *Mobile) belongings() (items []*Item) {
	add := func(it *Item) bool {
		items = append(items, it)
		return true
	}
	for _, worn := range m.Equipment() {
		add(worn)
		walkContents(worn, add)
	}
	return items
}

// Pack copies a character and changes nothing. What is on its cursor is left out.
func (w *World) Pack(m *Mobile) *Parcel {
	p := &Parcel{Tick: w.tick, Role: m.Account().role, Mobile: m.record()}
	for _, it := range m.belongings() {
		p.Items = append(p.Items, it.record())
	}
	for _, a := range w.namedTimersAbout(m) {
		p.NamedTimers = append(p.NamedTimers, a.record())
	}
	return p
}

// namedTimersAbout lists the named timers whose subject is a mobile or one of its belongings, oldest first.
func (w *World) namedTimersAbout(m *Mobile) (about []*NamedTimer) {
	for _, a := range w.namedTimers.byID {
		if subject := a.subject(); subject == m.serial || w.items[subject] != nil && w.items[subject].Holder() == m {
			about = append(about, a)
		}
	}
	slices.SortFunc(about, func(a, b *NamedTimer) int { return cmp.Compare(a.id, b.id) })
	return about
}

// subject is the first handle among a named timer's arguments, or else the serial that its key starts with, or 0.
func (a *NamedTimer) subject() Serial {
	if a.args != nil {
		if s, ok := a.args.Get(1.0).(Serial); ok { // most are like this, and need no sorting
			return s
		}
		for _, key := range a.args.Keys() {
			if s, ok := a.args.Get(key).(Serial); ok {
				return s
			}
		}
	}
	s, _ := serialInKey(a.key)
	return s
}

// serialInKey reads a key that is a handle or an id, alone or before a colon. with puts another serial in its place.
func serialInKey(key string) (s Serial, with func(Serial) string) {
	head, _, _ := strings.Cut(key, ":")
	n, err := strconv.ParseUint(head, 0, 32)
	if err != nil {
		return 0, nil
	}
	return Serial(n), func(other Serial) string {
		if strings.HasPrefix(head, "0x") {
			return other.String() + key[len(head):]
		}
		return strconv.Itoa(int(other)) + key[len(head):]
	}
}

// renumbering maps a parcel's serials to this world's.
type renumbering map[Serial]Serial

// table copies t for an owner. An entry whose key or value is a handle to something that stayed behind is left out.
func (r renumbering) table(t *Table, owner Saved) *Table {
	if t == nil {
		return nil
	}
	return r.value(t).(*Table).copyFor(owner)
}

func (r renumbering) value(v Value) Value {
	switch v := v.(type) {
	case Serial:
		if fresh, came := r[v]; came {
			return fresh
		}
		return nil
	case *Table:
		t := NewTable()
		for key, value := range v.entries {
			if key, value = r.value(key), r.value(value); key != nil && value != nil {
				t.store(key, value)
			}
		}
		return t
	}
	return v
}

// unpack makes an offline character of a parcel. No hook runs, and what has no template here is inert.
func (w *World) unpack(p *Parcel, a *Account, at geo.Point, from string) *Mobile {
	fresh := renumbering{p.Mobile.Serial: w.lastMobile + 1}
	for i := range p.Items {
		fresh[p.Items[i].Serial] = w.lastItem + 1 + Serial(i)
	}
	rec := p.Mobile
	rec.At, rec.Home, rec.Flags = at, at, rec.Flags&^WarMode
	m := w.mobileOf(&rec)
	m.character = &character{id: rec.Character, account: a}
	m.more().vars = fresh.table(rec.Vars, m)
	_ = w.addMobile(m) // Arrive has counted the serials
	a.characters = append(slices.Clone(a.characters), m)
	w.characterCount++
	w.renameMobile(m)

	for _, rec := range p.Items {
		rec.Serial, rec.Fixture, rec.Flags = fresh[rec.Serial], "", rec.Flags&^taken
		it := w.itemOf(&rec)
		if rec.Vars != nil {
			it.extra.vars = fresh.table(rec.Vars, it)
		}
		w.lastItem, w.items[it.serial] = it.serial, it
		to := Location{Container: w.items[fresh[rec.Parent]], At: rec.At}
		if to.Container == nil {
			to = WornBy(m, rec.Layer)
		}
		w.link(it, to, -1)
		w.renameItem(it)
		w.markUnsaved(it)
		w.record(it, LedgerEntry{Deed: Arrived, Amount: it.Amount(), Source: "the world " + from, Holder: keeperOf(it).String()})
	}
	for _, rec := range p.NamedTimers {
		if old, with := serialInKey(rec.Key); fresh[old] != 0 {
			rec.Key = with(fresh[old])
		}
		w.StartNamedTimer(rec.Handler, rec.Key, lengthOf(max(rec.Due, p.Tick)-p.Tick), lengthOf(rec.Period), fresh.table(rec.Args, nil))
	}
	return m
}

// withdraw takes an offline character, its belongings and their named timers out of this world, without their delete hooks.
func (w *World) withdraw(m *Mobile, deed Deed, to string) {
	for _, a := range w.namedTimersAbout(m) {
		w.StopNamedTimer(a)
	}
	source := keeper{mobile: m}.String()
	for _, it := range slices.Backward(m.belongings()) {
		w.record(it, LedgerEntry{Deed: deed, Amount: it.Amount(), Source: source, Holder: to})
		w.discard(it)
	}
	w.removeCharacter(m)
}
