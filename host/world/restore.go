package world

import (
	"fmt"
	"math"

	"moongate/host/geo"
	"moongate/host/pack"
)

// Restorer fills a new world from records: accounts before their characters, and entities by rising serial.
// A record's template need only be what was last known of it. If the content lacks it, the entity is inert.
type Restorer struct {
	w      *World
	items  []*Item
	parent []Serial // of each item
	faults []error
}

// maxFaults is how many faults a Restorer lists.
const maxFaults = 50

// Restore starts filling a world that has no entities yet. items is a guess at how many are coming.
func (sv *Saving) Restore(clock Clock, items int) *Restorer {
	w := sv.w
	w.tick, w.namedTimers.last = clock.Tick, clock.LastNamedTimer
	w.lastItem, w.lastMobile = max(w.lastItem, clock.LastItem), max(w.lastMobile, clock.LastMobile)
	w.items.serials = make([]Serial, 0, items)
	return &Restorer{w: w, items: make([]*Item, 0, items), parent: make([]Serial, 0, items)}
}

func (r *Restorer) fault(format string, args ...any) {
	if len(r.faults) < maxFaults {
		r.faults = append(r.faults, fmt.Errorf(format, args...))
	}
}

// Account restores an account.
func (r *Restorer) Account(rec AccountRecord) {
	a := &Account{name: rec.Name, role: rec.Role}
	a.vars = rec.Vars.copyFor(a)
	a.vars.twinIfLarge()
	r.w.accounts.add(a)
}

// Pack restores a pack's data.
func (r *Restorer) Pack(rec PackRecord) {
	p := r.w.packs.data(rec.Name)
	p.version, p.vars = rec.Version, rec.Vars.copyFor(p)
	p.vars.twinIfLarge()
}

// NamedTimer restores a named timer.
func (r *Restorer) NamedTimer(rec NamedTimerRecord) {
	a := &NamedTimer{id: rec.ID, handler: rec.Handler, key: rec.Key, due: rec.Due, period: rec.Period}
	a.args = rec.Args.copyFor(a)
	r.w.namedTimers.add(a)
	r.w.namedTimers.schedule(a)
}

// Mobile restores a monster to the map, or a character to its account.
func (r *Restorer) Mobile(rec *MobileRecord) {
	w := r.w
	if rec.Serial < firstMobileSerial || rec.Serial > w.lastMobile || !r.makeRoom(rec.At) {
		r.fault("mobile %s has a serial that was never given out, or a place that cannot be", rec.Serial)
		return
	}
	m := w.mobileOf(rec)
	if rec.Vars != nil {
		m.extra.vars.twinIfLarge()
	}
	w.takeSlot(m)
	if rec.Character == "" {
		if !m.Stowed() {
			w.grid.addMobile(m)
		}
	} else if a := w.accounts.Get(rec.Account); a != nil {
		m.character = &character{id: rec.Character, account: a}
		a.characters = append(a.characters, m)
		w.accounts.characters++
		w.accounts.indexName(m)
	} else {
		r.fault("character %s belongs to the account %q, which is not in the save", rec.Serial, rec.Account)
	}
	w.mobiles[m.serial] = m
	w.spawners.addMember(w.spawners.byNumber[rec.Spawner], m)
	w.renameMobile(m)
}

func (w *World) mobileOf(rec *MobileRecord) *Mobile {
	m := &Mobile{
		kind: restoredKind(w.mobileKinds, rec.Template.ID, rec.Template), serial: rec.Serial, sectorIndex: offMap,
		at: spotOf(rec.At), home: spotOf(rec.Home), body: rec.Body, hue: rec.Hue, flags: rec.Flags, facing: rec.Facing % 8,
	}
	if rec.Name != "" || rec.Vars != nil || rec.Params != nil || rec.Stats != nil {
		m.extra = &mobileExtra{name: rec.Name, params: rec.Params, vars: rec.Vars.copyFor(m)}
		for s, value := range rec.Stats {
			m.extra.stats[s] = int32(value)
			m.extra.ownStats |= 1 << s
		}
	}
	if rec.Instructions != nil {
		m.more().instructions = rec.Instructions
	}
	if rec.Ties != nil {
		m.more().ties = rec.Ties
		for _, mark := range rec.Ties.Marks {
			w.relations.expire(m, mark)
		}
	}
	return m
}

// Item restores an item. It has no place until Finish.
func (r *Restorer) Item(rec *ItemRecord) {
	w := r.w
	if !rec.Serial.IsItem() || rec.Serial > w.lastItem || rec.Amount == 0 || rec.Parent == 0 && !r.makeRoom(rec.At) {
		r.fault("item %s has a serial that was never given out, no amount, or a place that cannot be", rec.Serial)
		return
	}
	if n := len(r.items); n > 0 && r.items[n-1].serial >= rec.Serial {
		r.fault("item %s is out of order", rec.Serial)
		return
	}
	it := w.itemOf(rec)
	if rec.Vars != nil {
		it.extra.vars.twinIfLarge()
	}
	if rec.Fixture != "" {
		w.fixtures.byID[it.fixtureID()] = it
	}
	w.spawners.addMember(w.spawners.byNumber[rec.Spawner], it)
	w.decaying.set(it, rec.Decays)
	w.items.serials = append(w.items.serials, it.serial)
	r.items, r.parent = append(r.items, it), append(r.parent, rec.Parent)
	w.renameItem(it)
}

func (w *World) itemOf(rec *ItemRecord) *Item {
	it := &Item{
		kind: restoredKind(w.itemKinds, rec.Template.ID, rec.Template), serial: rec.Serial, at: spotOf(rec.At),
		amount: rec.Amount, graphic: rec.Graphic, hue: rec.Hue, layer: rec.Layer, flags: rec.Flags,
	}
	if rec.Name != "" || rec.Fixture != "" || rec.Vars != nil || rec.Params != nil {
		it.extra = &itemExtra{name: rec.Name, fixture: rec.Fixture, params: rec.Params, vars: rec.Vars.copyFor(it)}
	}
	return it
}

// makeRoom keeps what stands on a map that has since shrunk or gone, so that it is there when the map is back.
func (r *Restorer) makeRoom(p geo.Point) bool {
	if p.X < 0 || p.Y < 0 || max(p.X, p.Y) > math.MaxInt16 || p.Map < 0 || p.Map > math.MaxUint8 {
		return false
	}
	r.w.grid.reach(p.Map, p.X, p.Y)
	return true
}

func restoredKind[T any](kinds map[string]*kind[T], id string, lastKnown *T) *kind[T] {
	k := kinds[id]
	if k == nil {
		k = &kind[T]{template: lastKnown, missing: true}
		kinds[id] = k
	}
	return k
}

// Finish puts every item in its place. It returns what is inconsistent, in which case the world must not be used.
func (r *Restorer) Finish() []error {
	w := r.w
	w.items.restored, w.items.count = r.items, len(r.items)
	if err := w.relations.restore(); err != nil {
		r.fault("%v", err)
	}
	var dragged []*Item
	for i, it := range r.items {
		r.link(it, r.parent[i])
		if it.Dragged() {
			dragged = append(dragged, it)
		}
	}
	if r.findLoops(); len(r.faults) > 0 {
		return r.faults
	}
	if err := w.regions.restore(); err != nil {
		return []error{err}
	}
	for _, it := range dragged {
		w.putInBackpack(it, it.mobile)
	}
	for m := range w.Mobiles() {
		if !m.IsPlayer() {
			w.relations.restoreMaster(m)
			Emit(&w.bus, &MobileAdded{Mobile: m})
		}
	}
	return nil
}

func (r *Restorer) link(it *Item, parent Serial) {
	to := Location{At: it.at.point(), Stowed: parent == 0 && it.Is(stowedItem)}
	if parent.IsItem() {
		to.Container = r.w.items.get(parent)
	} else if parent != 0 {
		to.Mobile, to.Layer = r.w.mobiles[parent], it.layer
	}
	switch {
	case parent != 0 && to.OnGround():
		r.fault("item %s has no place: %s, which should hold it, is not in the save", it.serial, parent)
	case to.Mobile != nil && to.Layer != 0 && to.Mobile.Wearing(to.Layer) != nil:
		r.fault("items %s and %s are both worn on the %s layer of %s", to.Mobile.Wearing(to.Layer).serial, it.serial, to.Layer, parent)
	default:
		r.w.link(it, to, -1)
	}
}

// findLoops reports containers that are, at some depth, inside themselves.
func (r *Restorer) findLoops() {
	placed := map[*Item]bool{}
	for _, it := range r.items {
		if len(it.Contents()) == 0 {
			continue
		}
		var trail []*Item
		for box := it; box != nil; box = box.container {
			done, seen := placed[box]
			if seen && !done {
				r.fault("item %s has no place: it is inside itself", box.serial)
			}
			if seen {
				break
			}
			placed[box], trail = false, append(trail, box)
		}
		for _, box := range trail {
			placed[box] = true
		}
	}
}

// putInBackpack puts an item in a mobile's backpack, or else at its feet.
func (w *World) putInBackpack(it *Item, m *Mobile) {
	if backpack := m.Wearing(pack.LayerBackpack); backpack == nil || w.Move(it, Inside(backpack)) != nil {
		w.relocate(it, Ground(m.Position()))
	}
}
