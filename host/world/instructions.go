package world

import (
	"slices"

	"moongate/host/geo"
)

// Instructions are what scripts have told one monster, which package ai acts on. Like Ties they are never changed, only replaced.
// They hold names, so nothing is lost while a temperament or a brain is missing.
type Instructions struct {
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

// InstructionsChanged is emitted once a change to a monster's Instructions, or to whether it is stowed, has been committed.
type InstructionsChanged struct{ Mobile *Mobile }

var noInstructions Instructions

// Instructions returns the monster's instructions, for reading.
func (m *Mobile) Instructions() *Instructions {
	if m.extra == nil || m.extra.instructions == nil {
		return &noInstructions
	}
	return m.extra.instructions
}

// EditInstructions replaces a monster's instructions with a copy that change has edited.
func (w *World) EditInstructions(m *Mobile, change func(*Instructions)) {
	instructions := new(*m.Instructions())
	change(instructions)
	w.markUnsaved(m)
	assign(w, &m.more().instructions, instructions.orNil())
	w.announceInstructions(m)
}

func (w *World) announceInstructions(m *Mobile) {
	w.OnCommit(func() { Emit(&w.bus, &InstructionsChanged{m}) })
}

func (instructions *Instructions) orNil() *Instructions {
	if instructions.Master == 0 && instructions.master == nil && instructions.Temperament+instructions.Backend == "" && instructions.Order == nil && len(instructions.Flags) == 0 {
		return nil
	}
	return instructions
}

// SetFlag sets or clears a flag, in instructions that are being edited.
func (instructions *Instructions) SetFlag(name string, on bool) {
	instructions.Flags = withMembers(instructions.Flags, []string{name}, on)
}

// Master is whom a monster serves, or nil if that is nobody in this world.
func (m *Mobile) Master() *Mobile { return m.Instructions().master }

// SetMaster tells whose pet a monster is; nil is nobody's.
func (r *Relations) SetMaster(m, master *Mobile) {
	var serial Serial
	if master != nil {
		serial = master.serial
	}
	if m.Instructions().Master != serial {
		r.serve(m, master)
		r.w.EditInstructions(m, func(instructions *Instructions) { instructions.Master = serial })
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
	instructions := new(*m.Instructions())
	instructions.master = master
	if m.more().instructions = instructions.orNil(); master != nil {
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
	serial := m.Instructions().Master
	if master := r.w.mobiles[serial]; master != nil {
		r.link(m, master)
	} else if serial != 0 {
		r.waiting[serial] = append(r.waiting[serial], m)
	}
}

// reunite gives a character who is back from another world the pets that nobody has taken meanwhile.
func (r *Relations) reunite(master *Mobile) {
	for _, pet := range r.waiting[master.serial] {
		if !pet.deleted && pet.Instructions().Master == master.serial {
			r.serve(pet, master)
		}
	}
	delete(r.waiting, master.serial)
}
