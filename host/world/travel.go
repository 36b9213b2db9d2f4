package world

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"moongate/host/geo"
	"moongate/host/service/names"
)

// Parcel is a character with all that travels with it, as plain data. Its serials are those of the world that it is from.
type Parcel struct {
	Tick        uint64 // that world's clock, which the named timers go by
	Role        Role   // of the account, for a world that has not met it
	Mobile      MobileRecord
	Items       []ItemRecord // each after the one that holds it
	NamedTimers []NamedTimerRecord
}

// Departure is emitted when a character is about to leave for another world, which has agreed to take it.
type Departure struct {
	Player    *Mobile
	World     string
	Reason    string // for whoever asked, if it is cancelled
	Cancelled bool
}

// Arrival is emitted when a character has come from another world, before its player has.
type Arrival struct {
	Player     *Mobile
	World      string
	ClockShift time.Duration // this world's clock now, less the other's when the character left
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

// CopyCharacter copies a character and changes nothing. What is on its cursor is left out.
func (as *Accounts) CopyCharacter(m *Mobile) *Parcel {
	p := &Parcel{Tick: as.world.tick, Role: m.Account().role, Mobile: m.record(copyVars)}
	p.Mobile.Ties = p.Mobile.Ties.forTransfer()
	for _, it := range m.belongings() {
		p.Items = append(p.Items, it.record(copyVars))
	}
	for _, a := range as.world.namedTimersAbout(m) {
		p.NamedTimers = append(p.NamedTimers, a.record(copyVars))
	}
	return p
}

// namedTimersAbout lists the named timers whose subject is a mobile or one of its belongings, oldest first.
func (w *World) namedTimersAbout(m *Mobile) (about []*NamedTimer) {
	for _, a := range w.namedTimers.byID {
		if subject := a.subject(); subject == m.serial || w.items.get(subject) != nil && w.items.get(subject).Holder() == m {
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
	s, _ := SerialInKey(a.key)
	return s
}

// SerialInKey reads a key that is a handle or an id, alone or before a colon. with puts another serial in its place.
func SerialInKey(key string) (s Serial, with func(Serial) string) {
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

// NewSerial gives out a serial of the same kind as like, for AddCharacter.
func (w *World) NewSerial(like Serial) (Serial, error) {
	last, limit := &w.lastMobile, firstItemSerial-1
	if like.IsItem() {
		last, limit = &w.lastItem, lastItemSerial
	}
	if *last == limit {
		return 0, errNoSerials
	}
	*last++
	return *last, nil
}

// AddCharacter makes an offline character of a parcel, whose serials this world has given out and is not using.
// No item's hook runs, and what has no template here is inert. It is called outside any transaction.
func (as *Accounts) AddCharacter(p *Parcel, at geo.Point, from string) *Mobile {
	w := as.world
	m := as.addBareCharacter(p, at)
	for _, rec := range p.Items {
		rec.Fixture, rec.Flags = "", rec.Flags&^taken
		it := w.itemOf(&rec)
		w.items.set(it.serial, it)
		to := Location{Container: w.items.get(rec.Parent), At: rec.At}
		if to.Container == nil {
			to = WornBy(m, rec.Layer)
		}
		w.link(it, to, -1)
		if rec.Decays != 0 {
			w.setDecay(it, w.tick+max(rec.Decays, p.Tick+1)-p.Tick)
		}
		w.renameItem(it)
		w.markUnsaved(it)
		w.record(it, LedgerEntry{Deed: Arrived, Amount: it.Amount(), Source: "the world " + from, Holder: holderOf(it).String()})
	}
	for _, rec := range p.NamedTimers {
		w.namedTimers.Start(rec.Handler, rec.Key, lengthOf(max(rec.Due, p.Tick)-p.Tick), lengthOf(rec.Period), rec.Args)
	}
	Emit(&w.bus, &Arrival{Player: m, World: from, ClockShift: w.Now() - lengthOf(p.Tick)})
	return m
}

// addBareCharacter adds a parcel's character without its belongings.
func (as *Accounts) addBareCharacter(p *Parcel, at geo.Point) *Mobile {
	w := as.world
	rec, a := p.Mobile, as.Admit(p.Mobile.Account, p.Role)
	rec.At, rec.Home, rec.Flags = at, at, rec.Flags&^WarMode
	m := w.mobileOf(&rec)
	m.character, w.mobiles[m.serial] = &character{id: rec.Character, account: a}, m
	w.takeSlot(m)
	w.markUnsaved(m)
	a.characters = append(slices.Clone(a.characters), m)
	slices.SortFunc(a.characters, func(a, b *Mobile) int { return cmp.Compare(a.serial, b.serial) }) // as a load has them
	as.characters++
	as.indexName(m)
	if away, key := w.Notes(awayNotes), names.Fold(m.Name()); away.Get(key) == a.name {
		away.Set(key, "")
	}
	w.renameMobile(m)
	w.relations.reunite(m)
	return m
}

// DeleteTraveller is for a character that has been deleted in another world. It is here again for a moment, as it left
// but without its belongings, so that scripts can clear up what waited for it. It is called outside any transaction.
func (as *Accounts) DeleteTraveller(asItLeft *Parcel) {
	if as.world.mobiles[asItLeft.Mobile.Serial] == nil {
		_ = as.DeleteCharacter(as.addBareCharacter(asItLeft, as.world.terrain.Start())) // it is offline, so this cannot fail
	}
}

// RemoveCharacter takes an offline character, its belongings and their named timers out of this world, without their
// delete hooks. The ledger says what became of each item, and who has it now. It is called outside any transaction.
func (as *Accounts) RemoveCharacter(m *Mobile, deed Deed, holder string) {
	w := as.world
	for _, a := range w.namedTimersAbout(m) {
		w.namedTimers.Stop(a)
	}
	source := itemHolder{mobile: m}.String()
	for _, it := range slices.Backward(m.belongings()) {
		w.record(it, LedgerEntry{Deed: deed, Amount: it.Amount(), Source: source, Holder: holder})
		w.discard(it)
	}
	w.Notes(awayNotes).Set(names.Fold(m.Name()), m.Account().name)
	w.relations.leaveBehind(m)
	as.removeCharacter(m)
}
