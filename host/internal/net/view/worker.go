package view

import (
	"slices"

	"moongate/host/geo"
	"moongate/host/service/perf"
	"moongate/host/world"
)

// worker is the scratch space of one of the pool's goroutines.
//
// It keeps no list of what a client knows. That follows from three rectangles: the client was
// shown all in sight, still has all in kept, and should now have all in view.
type worker struct {
	sender   *Sender
	encoders []Encoder // by protocol

	// The parts of one viewer's write. Hides come last, so that what a leaving mobile says is heard.
	out, shows, hides []byte

	// For one tick. Other workers read encoded, so it is only ever added to.
	used    map[showKey][]byte
	encoded []byte

	// Messages are built here, so that encoding one allocates nothing.
	hide   Hide
	item   ShowItem
	mobile ShowMobile
	health Health
	multi  ShowMulti
	multis []Multi
	step   Step

	// About the current viewer.
	was       world.Observer // at the last tick
	palette   palette
	recolours bool // its steps may differ from a stranger's

	sent perf.Traffic
}

func (wk *worker) reset() {
	clear(wk.used)
	wk.palette.reset()
	wk.encoded = wk.encoded[:0]
}

// update sends one viewer its tick. It changes nothing but the worker and the viewer.
func (wk *worker) update(v *viewer) {
	encoder, view := wk.encoders[v.protocol], world.InView(v.mobile.Position())
	wk.was, v.observer = v.observer, v.mobile.Observer()
	if v.observer.Staff != wk.was.Staff || !slices.Equal(v.observer.Teams, wk.was.Teams) {
		v.kept = geo.Nowhere()
	}
	how := routine
	if len(v.pending)+len(v.nearby)+len(v.sails) > 0 || v.kept.Empty() {
		how = pressing
	}
	wk.palette.begin(wk.sender, v)
	wk.recolours = wk.palette.partial && encoder.StepsHaveNotoriety()
	wk.shows, wk.hides = wk.shows[:0], wk.hides[:0]

	wk.out = encoder.BeginSteps(append(wk.out[:0], v.pending...))
	empty := len(wk.out)
	cells := cellsOf(view)
	for c := range cells.except(cellsOf(geo.Nowhere())) {
		wk.followGroups(v, view, wk.sender.frame.cells[c])
	}
	for c := range cellsOf(v.sight).except(cells) {
		wk.followGroups(v, view, wk.sender.frame.cells[c])
	}
	if len(wk.out) == empty {
		wk.out = wk.out[:len(v.pending)]
	} else {
		wk.out = encoder.EndSteps(wk.out, len(v.pending))
	}

	wk.followMultis(v, view)
	if v.kept != view {
		for _, strip := range outside(view, v.kept) {
			wk.lookAround(v, strip, true)
		}
		for _, strip := range outside(v.sight, view) {
			wk.lookAround(v, strip, false)
		}
	}
	for _, m := range v.recoloured {
		if m.InWorld() && v.kept.Intersect(view).Contains(m.Position()) && v.observer.Sees(m.Secrecy()) {
			wk.show(v, m)
		}
	}
	v.recoloured = nil
	wk.out = append(append(append(wk.out, wk.shows...), v.nearby...), wk.hides...)
	v.pending, v.nearby, v.sight, v.kept = emptied(v.pending), emptied(v.nearby), view, view
	wk.queue(v, wk.out, how)
}

// followGroups deals with the mobiles that changed. Most groups are wholly in view or wholly out of it.
func (wk *worker) followGroups(v *viewer, view geo.Rect, changes *cellChanges) {
	if changes == nil {
		return
	}
	encoded, known, self := &wk.sender.frame.encoded[v.protocol], v.kept.Intersect(view), v.mobile.Position()
	var run span // of the groups taken whole and not yet copied: each is encoded straight after the one before
	for i := range changes.groups {
		g := &changes.groups[i]
		if g.plain && !wk.recolours && encloses(&known, &g.bounds) && !g.bounds.Contains(self) {
			if g.steps > 0 {
				if run.from == run.to {
					run.from = encoded.spans[changes.entries[g.from].track].steps.from
				}
				run.to = encoded.spans[changes.entries[g.to-1].track].steps.to
				wk.sent.Entries += uint64(g.steps)
			}
			continue
		}
		if run.from != run.to {
			wk.out, run = append(wk.out, run.of(encoded.bytes)...), span{}
		}
		if !g.plain || overlaps(&view, &g.bounds) || overlaps(&v.sight, &g.bounds) {
			wk.followTracks(v, view, changes.entries[g.from:g.to])
		}
	}
	wk.out = append(wk.out, run.of(encoded.bytes)...)
}

func (wk *worker) followTracks(v *viewer, view geo.Rect, entries []entry) {
	f := &wk.sender.frame
	encoded := &f.encoded[v.protocol]
	for i := range entries {
		e := &entries[i]
		inView := view.Contains(e.to)
		if e.mobile == v.mobile || !inView && !v.sight.Contains(e.from) {
			continue
		}
		t := &f.tracks[e.track]
		if e.block != irregular && e.ended && !wk.recolours && inView && v.kept.Contains(e.from) { // the usual case: only steps, in plain sight
			wk.out = append(wk.out, encoded.spans[e.track].steps.of(encoded.bytes)...)
			wk.sent.Entries += uint64(t.stepCount)
			continue
		}
		visible := inView && v.observer.Sees(t.secret)
		switch wasVisible := t.wasThere && wk.was.Sees(t.wasSecret); {
		case e.arrived && visible && wasVisible && v.kept.Contains(e.from):
			spans := &encoded.spans[e.track]
			steps, look, colour := spans.steps.of(encoded.bytes), spans.look.of(encoded.bytes), wk.colourOf(v, t)
			if colour != t.notoriety && wk.recolours && len(steps) > 0 {
				steps = wk.stepsIn(v, e.track, colour)
			}
			if colour != t.notoriety && len(look) > 0 {
				look = nil
				wk.show(v, e.mobile)
			}
			wk.out = append(wk.out, steps...)
			wk.shows = append(append(wk.shows, look...), spans.health.of(encoded.bytes)...)
			wk.sent.Entries += uint64(t.stepCount)
		case e.arrived && visible:
			wk.show(v, e.mobile)
		case e.started && wasVisible && v.sight.Contains(e.from) && !(visible && e.mobile.InWorld()):
			wk.forget(v, e.mobile)
		}
	}
}
