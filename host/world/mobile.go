package world

import (
	"moongate/host/geo"
	"moongate/host/pack"
)

// MobileFlag is a yes-or-no property of one mobile.
type MobileFlag uint16

// The flags of a mobile.
const (
	Female    MobileFlag = 1 << iota
	Hidden               // seen by staff only
	Frozen               // cannot walk
	WarMode              // has its weapon raised
	Dead                 // a ghost
	Poisoned             // its health bar says so
	Concealed            // seen by staff, and by those whom it is revealed to
	stowedMobile
)

// offMap is the sector index of an offline, stowed or deleted mobile.
const offMap = -1

// Mobile is a player's character or a monster. An untouched monster is this
// struct alone: its name and stats come from its template.
type Mobile struct {
	kind        *kind[pack.Mobile]
	extra       *mobileExtra
	character   *character // nil for a monster
	serial      Serial
	slot        int32
	sectorIndex int32
	spawner     int32 // its number; 0 for none
	at, home    spot
	body, hue   uint16
	flags       MobileFlag
	facing      geo.Direction
	running     bool
	suspended   bool // the pack that spawned it is missing
	deleted     bool
	unsaved     bool
}

type mobileExtra struct {
	name         string
	vars         *Table
	params       Params
	worn         []*Item
	combatant    *Mobile
	ties         *Ties
	instructions *Instructions
	stats        [statCount]int32
	ownStats     uint32 // a bit for each stat that no longer follows the template
	revision     uint64
}

func (m *Mobile) more() *mobileExtra {
	if m.extra == nil {
		m.extra = new(mobileExtra)
	}
	return m.extra
}

func (m *Mobile) unsavedMark() *bool { return &m.unsaved }
func (m *Mobile) varsSlot() **Table  { return &m.more().vars }

// Revision changes with its params, what it wears and their params, and its stats other than hits, mana and stamina.
func (m *Mobile) Revision() uint64 {
	if m.extra == nil {
		return 0
	}
	return m.extra.revision
}

// revise counts for the whole world, so that a number which was undone is never given again.
func (w *World) revise(m *Mobile) {
	w.revisions++
	assign(w, &m.more().revision, w.revisions)
}

// Serial identifies the mobile.
func (m *Mobile) Serial() Serial { return m.serial }

// Slot is a small index for component arrays. It is reused after MobileRemoved.
func (m *Mobile) Slot() int { return int(m.slot) }

// Deleted reports whether the mobile is gone.
func (m *Mobile) Deleted() bool { return m.deleted }

// InWorld reports whether the mobile is on the map: not deleted, stowed or an offline character.
func (m *Mobile) InWorld() bool { return m.sectorIndex != offMap }

// IsPlayer reports whether the mobile is an account's character.
func (m *Mobile) IsPlayer() bool { return m.character != nil }

// Template is the mobile's current template, or the last one known if it is Inert.
func (m *Mobile) Template() *pack.Mobile { return m.kind.template }

// Inert reports whether this is a monster whose template or spawner is no longer loaded.
func (m *Mobile) Inert() bool { return m.kind.missing && !m.IsPlayer() || m.suspended }

// Position is where the mobile stands.
func (m *Mobile) Position() geo.Point { return m.at.point() }

// Home is where a monster belongs: where it was spawned, unless SetHome has moved it.
func (m *Mobile) Home() geo.Point { return m.home.point() }

// SetHome changes where a monster belongs.
func (w *World) SetHome(m *Mobile, p geo.Point) {
	w.markUnsaved(m)
	assign(w, &m.home, spotOf(p))
}

// Facing is the way it looks.
func (m *Mobile) Facing() geo.Direction { return m.facing }

// Body is the figure that clients draw.
func (m *Mobile) Body() uint16 { return m.body }

// IsPerson reports whether clients have a paperdoll for a body: human, elf or gargoyle.
func IsPerson(body uint16) bool {
	switch body {
	case 0x190, 0x191, 0x25D, 0x25E, 0x29A, 0x29B:
		return true
	}
	return false
}

// Hue is the colour of its skin.
func (m *Mobile) Hue() uint16 { return m.hue }

// Is reports whether a flag is set.
func (m *Mobile) Is(f MobileFlag) bool { return m.flags&f != 0 }

// Name is the mobile's own name, or else its template's name, title or id.
func (m *Mobile) Name() string {
	switch t := m.kind.template; {
	case m.extra != nil && m.extra.name != "":
		return m.extra.name
	case t.Name != "":
		return t.Name
	case t.Title != "":
		return t.Title
	default:
		return t.ID
	}
}

// SetMobileName names a mobile; "" returns to the template's name.
func (w *World) SetMobileName(m *Mobile, name string) {
	w.touchMobile(m, LookChanged)
	assign(w, &m.more().name, name)
	if m.IsPlayer() {
		w.accounts.indexName(m)
	}
}

// SetBody changes a mobile's figure.
func (w *World) SetBody(m *Mobile, body uint16) {
	w.touchMobile(m, LookChanged)
	assign(w, &m.body, body)
}

// SetMobileHue changes the colour of a mobile's skin.
func (w *World) SetMobileHue(m *Mobile, hue uint16) {
	w.touchMobile(m, LookChanged)
	assign(w, &m.hue, hue)
}

// SetMobileFlag sets or clears a flag.
func (w *World) SetMobileFlag(m *Mobile, f MobileFlag, on bool) {
	if m.Is(f) != on {
		w.touchMobile(m, LookChanged)
		assign(w, &m.flags, withBits(m.flags, f, on))
		w.announceFlag(m, f, on)
	}
}
