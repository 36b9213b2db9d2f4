package view

import (
	"moongate/host/geo"
	"moongate/host/service/perf"
	"moongate/host/world"
)

// hand is the scratch space of one of the pool's goroutines.
//
// It keeps no list of what a client knows. That follows from three rectangles: the client was
// shown all in sight, still has all in kept, and should now have all in view.
type hand struct {
	sender   *Sender
	encoders []Encoder // by protocol

	// The parts of one viewer's write. Hides come last, so that last words are heard.
	out, shows, hides []byte

	// For one tick. Other hands read encoded, so it is only ever added to.
	used    map[passage][]byte
	encoded []byte

	// Messages are built here, so that encoding one allocates nothing.
	hide   Hide
	item   ShowItem
	mobile ShowMobile
	health Health

	sent perf.Traffic
}

func (h *hand) reset() {
	clear(h.used)
	h.encoded = h.encoded[:0]
}

// update sends one viewer its tick. It changes nothing but the hand and the viewer.
func (h *hand) update(v *viewer) {
	encoder, view := h.encoders[v.protocol], world.InView(v.mobile.Position())
	wasStaff := v.staff
	if v.staff = v.session.Role() >= world.RoleGM; v.staff != wasStaff {
		v.kept = geo.Nowhere()
	}
	h.shows, h.hides = h.shows[:0], h.hides[:0]

	h.out = encoder.BeginSteps(append(h.out[:0], v.news...))
	empty := len(h.out)
	cells := cellsOf(view)
	for c := range cells.except(cellsOf(geo.Nowhere())) {
		h.followGroups(v, view, h.sender.frame.cells[c], wasStaff)
	}
	for c := range cellsOf(v.sight).except(cells) {
		h.followGroups(v, view, h.sender.frame.cells[c], wasStaff)
	}
	if len(h.out) == empty {
		h.out = h.out[:len(v.news)]
	} else {
		h.out = encoder.EndSteps(h.out, len(v.news))
	}

	if v.kept != view {
		for _, strip := range outside(view, v.kept) {
			h.lookAround(v, strip, true, wasStaff)
		}
		for _, strip := range outside(v.sight, view) {
			h.lookAround(v, strip, false, wasStaff)
		}
	}
	h.out = append(append(append(h.out, h.shows...), v.heard...), h.hides...)
	v.news, v.heard, v.sight, v.kept = emptied(v.news), emptied(v.heard), view, view
	if v.queued = v.batcher != nil && len(h.out) > 0; v.queued {
		h.count(h.out)
		v.batcher.Queue(h.out)
	} else {
		h.push(v, h.out)
	}
}

func (h *hand) push(v *viewer, b []byte) {
	if len(b) > 0 {
		h.count(b)
		v.outbox.Push(b)
	}
}

func (h *hand) count(b []byte) {
	h.sent.Writes++
	h.sent.Bytes += uint64(len(b))
}

// followGroups deals with the mobiles that changed. Most groups are wholly in view or wholly out of it.
func (h *hand) followGroups(v *viewer, view geo.Rect, news *cellNews, wasStaff bool) {
	if news == nil {
		return
	}
	encoded, known, self := &h.sender.frame.encoded[v.protocol], v.kept.Intersect(view), v.mobile.Position()
	for i := range news.groups {
		g := &news.groups[i]
		entries := news.entries[g.from:g.to]
		switch {
		case g.plain && encloses(&known, &g.bounds) && !g.bounds.Contains(self):
			first, last := encoded.spans[entries[0].track], encoded.spans[entries[len(entries)-1].track]
			h.out = append(h.out, encoded.bytes[first.steps.from:last.steps.to]...)
			h.sent.Entries += uint64(g.steps)
		case !g.plain || overlaps(&view, &g.bounds) || overlaps(&v.sight, &g.bounds):
			h.followTracks(v, view, entries, wasStaff)
		}
	}
}

func (h *hand) followTracks(v *viewer, view geo.Rect, entries []entry, wasStaff bool) {
	f := &h.sender.frame
	encoded := &f.encoded[v.protocol]
	for i := range entries {
		e := &entries[i]
		if e.mobile == v.mobile {
			continue
		}
		t := &f.tracks[e.track]
		visible := view.Contains(e.to) && (!e.hidden || v.staff)
		switch wasVisible := t.wasThere && (!t.wasHidden || wasStaff); {
		case e.arrived && visible && wasVisible && v.kept.Contains(e.from):
			spans := &encoded.spans[e.track]
			h.out = append(h.out, spans.steps.of(encoded.bytes)...)
			h.shows = append(h.shows, spans.rest.of(encoded.bytes)...)
			h.sent.Entries += uint64(t.stepCount)
		case e.arrived && visible:
			h.show(v, e.mobile)
		case e.started && wasVisible && v.sight.Contains(e.from) && !(visible && e.mobile.InWorld()):
			h.forget(v, e.mobile)
		}
	}
}

// lookAround deals with what has not changed, in tiles that came into view or left it.
func (h *hand) lookAround(v *viewer, strip geo.Rect, inView, wasStaff bool) {
	see := func(e world.Entity, secret bool) {
		if inView && (v.staff || !secret) {
			h.show(v, e)
		} else if (wasStaff || !secret) && v.sight.Contains(e.Position()) {
			h.forget(v, e)
		}
	}
	w := h.sender.world
	for it := range w.ItemsIn(strip) {
		see(it, it.Is(world.Invisible))
	}
	for m := range w.MobilesIn(strip) {
		if _, tracked := h.sender.frame.index[m]; !tracked && m != v.mobile {
			see(m, m.Is(world.Hidden))
		}
	}
}
