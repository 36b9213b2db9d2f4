package view

import "moongate/host/world"

// colours is how many values a notoriety can have, the unused 0 included.
const colours = int(world.Invulnerable) + 1

// palette is a worker's scratch space for viewers who have teams, marks or pets.
// The frame holds each track in the colour that a stranger sees; the rest are encoded when a viewer first needs them.
type palette struct {
	partial bool             // the current viewer sees some in other colours than a stranger does
	marks   *world.Ties      // the viewer's
	known   []world.Standing // what it sees, by track.likeness; Neutral until asked

	steps  [][]byte // for one tick, by track, protocol and colour
	filled []int    // in steps
}

func (p *palette) begin(s *Sender, v *viewer) {
	if p.partial = s.world.Relations().Partial(v.mobile); p.partial {
		p.marks, p.known = v.mobile.Ties(), append(p.known[:0], make([]world.Standing, len(s.frame.colourGroups)+1)...)
	}
}

func (p *palette) reset() {
	for _, i := range p.filled {
		p.steps[i] = nil
	}
	p.filled = p.filled[:0]
}

// colourGroupOf numbers the tracks that look alike to every viewer, from 1. It is 0 for those of no team.
func (f *frame) colourGroupOf(likeness world.ColourGroup) int32 {
	if likeness == (world.ColourGroup{}) {
		return 0
	}
	if f.colourGroups[likeness] == 0 {
		f.colourGroups[likeness] = int32(len(f.colourGroups) + 1)
	}
	return f.colourGroups[likeness]
}

// colourOf is the notoriety of a track's mobile for the current viewer.
func (wk *worker) colourOf(v *viewer, t *track) world.Standing {
	p, relations := &wk.palette, wk.sender.world.Relations()
	switch {
	case !p.partial:
		return t.notoriety
	case len(p.marks.Marks) > 0 && p.marks.HasMarkOn(t.mobile):
		return relations.Notoriety(t.mobile, v.mobile)
	case t.colourGroup == 0:
		return t.notoriety
	case p.known[t.colourGroup] == world.Neutral:
		p.known[t.colourGroup] = relations.Notoriety(t.mobile, v.mobile)
	}
	return p.known[t.colourGroup]
}

// stepsIn returns a track's steps in a colour other than the frame's.
func (wk *worker) stepsIn(v *viewer, index int32, colour world.Standing) []byte {
	p, i := &wk.palette, (int(index)*len(wk.encoders)+v.protocol)*colours+int(colour)
	if i >= len(p.steps) {
		p.steps = append(p.steps, make([][]byte, i+1-len(p.steps))...)
	}
	if p.steps[i] == nil {
		m := wk.sender.frame.tracks[index].mobile
		p.steps[i], p.filled = wk.share(v, m, showKeyOf(v, m).in(colour)|stepping), append(p.filled, i)
	}
	return p.steps[i]
}
