package world

import (
	"slices"

	"moongate/host/geo"
)

// Mind is what scripts have told one monster, which package ai acts on. Like Ties it is never changed, only replaced.
// It holds names, so nothing is lost while a temperament or a brain is missing.
type Mind struct {
	Master      Serial   `json:"master,omitempty"` // set by Relations.SetMaster; they may be in another world
	Temperament string   `json:"temperament,omitempty"`
	Backend     string   `json:"backend,omitempty"`
	Brain       string   `json:"brain,omitempty"`
	Order       *Order   `json:"order,omitempty"`
	Flags       []string `json:"flags,omitempty"` // sorted

	master *Mobile // while Master is in this world
}

// Order is what a monster has been told to do.
type Order struct {
	Kind   string     `json:"kind"`
	Target Serial     `json:"target,omitempty"`
	Place  *geo.Point `json:"place,omitempty"`
}

// MindChanged is emitted once a change to a monster's Mind, or to whether it is stowed, has been committed.
type MindChanged struct{ Mobile *Mobile }

var noMind Mind

// Mind returns the monster's mind, for reading.
func (m *Mobile) Mind() *Mind {
	if m.extra == nil || m.extra.mind == nil {
		return &noMind
	}
	return m.extra.mind
}

// EditMind replaces a monster's mind with a copy that change has edited.
func (w *World) EditMind(m *Mobile, change func(*Mind)) {
	mind := new(*m.Mind())
	change(mind)
	w.markUnsaved(m)
	assign(w, &m.more().mind, mind.orNil())
	w.announceMind(m)
}

func (w *World) announceMind(m *Mobile) { w.OnCommit(func() { Emit(&w.bus, &MindChanged{m}) }) }

func (mind *Mind) orNil() *Mind {
	if mind.Master == 0 && mind.master == nil && mind.Temperament+mind.Backend == "" && mind.Order == nil && len(mind.Flags) == 0 {
		return nil
	}
	return mind
}

// SetFlag sets or clears a flag, in a mind that is being edited.
func (mind *Mind) SetFlag(name string, on bool) {
	mind.Flags = withMembers(mind.Flags, []string{name}, on)
}

// Master is whom a monster serves, or nil if that is nobody in this world.
func (m *Mobile) Master() *Mobile { return m.Mind().master }

// SetMaster tells whose pet a monster is; nil is nobody's.
func (r *Relations) SetMaster(m, master *Mobile) {
	var serial Serial
	if master != nil {
		serial = master.serial
	}
	if m.Mind().Master != serial {
		r.serve(m, master)
		r.w.EditMind(m, func(mind *Mind) { mind.Master = serial })
	}
}

// serve changes the link to a master, but not what is saved.
func (r *Relations) serve(m, master *Mobile) {
	old := m.Master()
	r.w.logMobile(m, LookChanged, m.at)
	r.link(m, master)
	r.w.OnUndo(func() { r.link(m, old) })
}

func (r *Relations) link(m, master *Mobile) {
	if old := m.Master(); old != nil {
		if r.followers[old] = without(r.followers[old], m); len(r.followers[old]) == 0 {
			delete(r.followers, old)
		}
	}
	mind := new(*m.Mind())
	mind.master = master
	if m.more().mind = mind.orNil(); master != nil {
		r.followers[master] = append(r.followers[master], m)
	}
}

// Followers lists the monsters whose master is m, those off the map included. The list must not be kept or changed.
func (r *Relations) Followers(m *Mobile) []*Mobile { return r.followers[m] }

// forget is called as a mobile is deleted.
func (r *Relations) forget(m *Mobile) {
	r.SetMaster(m, nil)
	for _, pet := range slices.Clone(r.followers[m]) {
		r.SetMaster(pet, nil)
	}
}

// leaveBehind has the pets of a character who leaves for another world wait for them.
func (r *Relations) leaveBehind(master *Mobile) {
	for _, pet := range slices.Clone(r.followers[master]) {
		r.serve(pet, nil)
		r.waiting[master.serial] = append(r.waiting[master.serial], pet)
	}
}

// restoreMaster links a loaded monster to its master, or has it wait for them.
func (r *Relations) restoreMaster(m *Mobile) {
	serial := m.Mind().Master
	if master := r.w.mobiles[serial]; master != nil {
		r.link(m, master)
	} else if serial != 0 {
		r.waiting[serial] = append(r.waiting[serial], m)
	}
}

// reunite gives a character who is back from another world the pets that nobody has taken meanwhile.
func (r *Relations) reunite(master *Mobile) {
	for _, pet := range r.waiting[master.serial] {
		if !pet.deleted && pet.Mind().Master == master.serial {
			r.serve(pet, master)
		}
	}
	delete(r.waiting, master.serial)
}
