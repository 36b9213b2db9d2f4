package view

import (
	"slices"

	"moongate/host/geo"
	"moongate/host/world"
)

// frame is what mobiles have done since the last tick where someone could see it.
type frame struct {
	tracks []track
	index  map[*world.Mobile]int32
	steps  []step
	step   Step // scratch

	// Made by seal, and only read while the pool works.
	cells        map[cell]*cellChanges
	spare        []*cellChanges
	encoded      []encodedTracks // by protocol
	colourGroups map[world.ColourGroup]int32
}

// track is all that one mobile has done.
type track struct {
	mobile              *world.Mobile
	from                geo.Point
	firstStep, lastStep int32 // in frame.steps, or noStep
	stepCount           int32
	colourGroup         int32
	secret, wasSecret   world.Secrecy
	notoriety           world.Standing // for a stranger
	wasThere            bool
	jumped, restyled    bool
	hurt                bool
}

const noStep = -1

type step struct {
	Step
	next int32
}

// entry files a track under a cell: the one where it ended, and the one where it began if that is another.
type entry struct {
	from, to geo.Point
	mobile   *world.Mobile
	track    int32
	block    int32
	ended    bool // in this cell
	arrived  bool // in this cell, and is on the map
	started  bool // in this cell, and was on the map
}

type encodedTracks struct {
	bytes []byte
	spans []trackSpans // by track
}

// trackSpans is what someone who already knows the mobile is sent.
type trackSpans struct{ steps, look, health span }

type span struct{ from, to int32 }

func (s span) of(b []byte) []byte { return b[s.from:s.to] }

func newFrame() frame {
	return frame{index: map[*world.Mobile]int32{}, cells: map[cell]*cellChanges{}, colourGroups: map[world.ColourGroup]int32{}}
}

func (s *Sender) mobileChanged(c *world.MobileChange) {
	if c.Aspect == world.Appeared && s.watched[cellOf(c.To())] == nil {
		return // a mass spawn is nearly all these; one that was seen to vanish in this tick is already marked as having jumped
	}
	if v := s.player(c.Mobile.Session()); v != nil {
		s.selfChanged(v, c)
	}
	if c.Aspect == world.StatsChanged || c.Aspect == world.Carried {
		return
	}
	index, tracked := s.frame.index[c.Mobile]
	if !tracked {
		// Whoever comes into view of an unwatched change finds the mobile by looking around.
		if s.watched[cellOf(c.From())] == nil && s.watched[cellOf(c.To())] == nil {
			return
		}
		index = s.frame.open(c)
	}
	s.frame.note(&s.frame.tracks[index], c)
}

func (s *Sender) selfChanged(v *viewer, c *world.MobileChange) {
	switch c.Aspect {
	case world.Stepped, world.Teleported, world.Carried:
		v.kept = v.kept.Intersect(world.InView(c.To()))
	case world.LookChanged:
		s.showSelf(v)
		s.markStatusDirty(c.Mobile) // the status carries the name
	case world.HitsChanged, world.StatsChanged:
		s.markStatusDirty(c.Mobile)
	}
}

func (f *frame) open(c *world.MobileChange) int32 {
	index := int32(len(f.tracks))
	f.index[c.Mobile] = index
	f.tracks = append(f.tracks, track{
		mobile: c.Mobile, from: c.From(), firstStep: noStep, wasThere: c.Aspect != world.Appeared, wasSecret: c.WasSecret,
	})
	return index
}

func (f *frame) note(t *track, c *world.MobileChange) {
	switch c.Aspect {
	case world.Stepped:
		at := int32(len(f.steps))
		f.steps = append(f.steps, step{Step{Mobile: c.Mobile, To: c.To(), Facing: c.Facing, Running: c.Running}, noStep})
		if t.firstStep == noStep {
			t.firstStep = at
		} else {
			f.steps[t.lastStep].next = at
		}
		t.lastStep = at
		t.stepCount++
	case world.Appeared, world.Vanished, world.Teleported:
		t.jumped = true
	case world.LookChanged, world.WornChanged:
		t.restyled = true
	case world.HitsChanged:
		t.hurt = true
	}
}

// seal files the tracks by place, and encodes each once for each protocol.
func (f *frame) seal(w *world.World, encoders []Encoder) {
	relations := w.Relations()
	for i := range f.tracks {
		t := &f.tracks[i]
		if t.jumped {
			t.firstStep, t.stepCount = noStep, 0
		}
		t.secret, t.notoriety, t.colourGroup = t.mobile.Secrecy(), relations.Notoriety(t.mobile, nil), f.colourGroupOf(relations.ColourGroup(t.mobile))
		e := entry{from: t.from, to: t.mobile.Position(), mobile: t.mobile, track: int32(i)}
		e.started, e.arrived = t.wasThere, t.mobile.InWorld()
		e.ended, e.block = true, irregular
		if e.started && e.arrived && t.secret == nil && t.wasSecret == nil && !(t.jumped || t.restyled || t.hurt) {
			e.block = blockOf(e.to)
		}
		if start := cellOf(e.from); start != cellOf(e.to) {
			left := e
			left.ended, left.arrived, e.started = false, false, false
			f.file(start, left) // its block is in the other cell, so it shares none with those that ended here
		}
		f.file(cellOf(e.to), e)
	}
	for len(f.encoded) < len(encoders) {
		f.encoded = append(f.encoded, encodedTracks{})
	}
	for i := range f.encoded {
		f.encoded[i].spans = slices.Grow(f.encoded[i].spans, len(f.tracks))[:len(f.tracks)]
	}
	for c, changes := range f.cells {
		changes.arrange(f.tracks)
		if changes.busy() {
			f.listBystanders(w, c, changes)
		}
		for protocol, encoder := range encoders {
			for i := range changes.entries {
				if e := &changes.entries[i]; e.ended {
					f.encode(&f.encoded[protocol], encoder, e.track)
				}
			}
		}
	}
}

func (f *frame) file(c cell, e entry) {
	changes := f.cells[c]
	if changes == nil {
		if last := len(f.spare) - 1; last >= 0 {
			changes, f.spare = f.spare[last], f.spare[:last]
		} else {
			changes = new(cellChanges)
		}
		f.cells[c] = changes
	}
	changes.entries = append(changes.entries, e)
}

func (f *frame) encode(out *encodedTracks, encoder Encoder, index int32) {
	t := &f.tracks[index]
	b := out.bytes
	start := int32(len(b))
	b = f.appendSteps(b, encoder, t, t.notoriety, &f.step)
	middle := int32(len(b))
	if t.mobile.InWorld() && (t.jumped || t.restyled) {
		b = encoder.Append(b, &ShowMobile{Mobile: t.mobile, Notoriety: t.notoriety})
	}
	last := int32(len(b))
	if t.mobile.InWorld() && t.hurt {
		b = encoder.Append(b, &Health{Mobile: t.mobile, Percent: healthOf(t.mobile)})
	}
	out.bytes, out.spans[index] = b, trackSpans{span{start, middle}, span{middle, last}, span{last, int32(len(b))}}
}

// appendSteps only reads the frame, and builds each step in scratch.
func (f *frame) appendSteps(dst []byte, encoder Encoder, t *track, colour world.Standing, scratch *Step) []byte {
	for i := t.firstStep; i != noStep; i = f.steps[i].next {
		*scratch = f.steps[i].Step
		scratch.Notoriety = colour
		dst = encoder.AppendStep(dst, scratch)
	}
	return dst
}

func (f *frame) reset() {
	for _, changes := range f.cells {
		if changes.busy() && changes.bystanders != nil {
			changes.bystanders.reset()
		}
		clear(changes.entries)
		changes.entries, changes.groups = changes.entries[:0], changes.groups[:0]
		f.spare = append(f.spare, changes)
	}
	for i := range f.encoded {
		f.encoded[i] = encodedTracks{f.encoded[i].bytes[:0], f.encoded[i].spans[:0]}
	}
	clear(f.cells)
	clear(f.index)
	clear(f.colourGroups)
	clear(f.tracks)
	clear(f.steps)
	f.tracks, f.steps = f.tracks[:0], f.steps[:0]
}
