package world

import (
	"slices"

	"moongate/host/geo"
)

// Changes is what has happened since the sender last looked, oldest first.
type Changes struct {
	Mobiles []MobileChange
	Items   []ItemChange
	Notices []Posted
}

// Aspect says which side of a mobile changed.
type Aspect uint8

// The aspects of a mobile.
const (
	Appeared     Aspect = iota // came onto the map
	Vanished                   // left it
	Stepped                    // moved one tile, or turned
	Teleported                 // moved without a step
	Carried                    // moved with a multi, which a Sailed tells of
	LookChanged                // name, body, hue, flags or notoriety
	WornChanged                // what it wears
	HitsChanged                // hits or their maximum
	StatsChanged               // any other stat
)

// MobileChange is one change to a mobile. Each step has its own, so that onlookers miss none.
type MobileChange struct {
	Mobile    *Mobile
	from, to  spot
	Aspect    Aspect
	Facing    geo.Direction
	Running   bool
	WasSecret Secrecy
}

// From is where the mobile was before the change.
func (c *MobileChange) From() geo.Point { return c.from.point() }

// To is where the change left it.
func (c *MobileChange) To() geo.Point { return c.to.point() }

// ItemChange says that an item's place or look changed, or that it was made or deleted.
type ItemChange struct {
	Item *Item
	From Location
	New  bool // From means nothing

	WasInvisible bool
}

// Posted is a notice with its audience: one session, or else the players in an area.
type Posted struct {
	Notice Notice
	To     *Session
	Area   geo.Rect
}

// Post sends a notice to one session. A nil or ended session is allowed, and hears nothing.
func (w *World) Post(to *Session, n Notice) {
	if to != nil && to.console != nil {
		to.console.post(w, n)
	} else if to != nil && to.state != Ended {
		w.changes.Notices = append(w.changes.Notices, Posted{Notice: n, To: to})
	}
}

// postAround sends a notice to every player within radius of p who has p in view, and who can make out
// all the mobiles that it would give away. Those may be nil.
func (w *World) postAround(p geo.Point, radius int, n Notice, about ...*Mobile) {
	area := geo.Around(p, min(radius, ViewRange))
	if !slices.ContainsFunc(about, func(m *Mobile) bool { return m != nil && m.Secrecy() != nil }) {
		w.changes.Notices = append(w.changes.Notices, Posted{Notice: n, Area: area})
		return
	}
	for viewer := range w.PlayersIn(area) {
		if !slices.ContainsFunc(about, func(m *Mobile) bool { return m != nil && !m.VisibleTo(viewer) }) {
			w.Post(viewer.Session(), n)
		}
	}
}

// PostAhead runs decide and then announce, but has clients get the notices of announce first.
// It is for a cause, such as speech, whose final form is known only once the rules have answered it.
func (w *World) PostAhead(decide, announce func()) {
	start := len(w.changes.Notices)
	decide()
	end := len(w.changes.Notices)
	announce()
	if all := w.changes.Notices; start < end {
		copy(all[start:], slices.Concat(all[end:], all[start:end]))
	}
}

// Drain hands read everything pending and forgets it. It is called outside any
// transaction, and read must neither keep the slices nor change the world.
func (w *World) Drain(read func(*Changes)) {
	o := &w.changes
	defer func() { o.Mobiles, o.Items, o.Notices = recycle(o.Mobiles), recycle(o.Items), recycle(o.Notices) }()
	read(o)
}

// recycle empties a buffer, but does not hold on to one that a mass spawn has blown up.
func recycle[T any](s []T) []T {
	if cap(s) > 1<<17 {
		return nil
	}
	return truncate(s, 0)
}

// touchMobile is called just before a change that leaves the mobile where it is.
func (w *World) touchMobile(m *Mobile, aspect Aspect) {
	w.markUnsaved(m)
	w.logMobile(m, aspect, m.at)
}

func (w *World) logMobile(m *Mobile, aspect Aspect, from spot) {
	if aspect == LookChanged || aspect == Vanished {
		w.windows.RefreshTooltip(m)
	}
	if m.InWorld() {
		w.changes.Mobiles = append(w.changes.Mobiles, MobileChange{
			Mobile: m, from: from, to: m.at, Aspect: aspect,
			Facing: m.facing, Running: m.running, WasSecret: m.Secrecy(),
		})
	}
}

// touchItem is called just before an item's look or place changes.
func (w *World) touchItem(it *Item) {
	w.markUnsaved(it)
	w.windows.RefreshTooltip(it)
	w.changes.Items = append(w.changes.Items, ItemChange{Item: it, From: it.Location(), WasInvisible: it.Is(Invisible)})
	if it.Worn() {
		w.logMobile(it.mobile, WornChanged, it.mobile.at)
	}
}
