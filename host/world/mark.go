package world

import (
	"cmp"
	"slices"
	"time"
)

// Mark is what one other mobile is to the one that holds the mark. A mobile's marks are sorted by On.
type Mark struct {
	On    Serial   `json:"on"`
	Kind  Standing `json:"kind"`
	Until uint64   `json:"until"` // a tick
}

func (t *Ties) searchMarks(on Serial) int {
	i, _ := slices.BinarySearchFunc(t.Marks, on, func(m Mark, s Serial) int { return cmp.Compare(m.On, s) })
	return i
}

func (t *Ties) marksOn(on Serial) []Mark {
	if len(t.Marks) == 0 {
		return nil
	}
	from := t.searchMarks(on)
	to := from
	for to < len(t.Marks) && t.Marks[to].On == on {
		to++
	}
	return t.Marks[from:to]
}

// HasMarkOn reports whether any of the marks is on m.
func (t *Ties) HasMarkOn(m *Mobile) bool { return len(t.marksOn(m.serial)) > 0 }

// until is the tick on which a mark ends, or 0 if there is none.
func (t *Ties) until(on Serial, kind Standing) uint64 {
	for _, mark := range t.marksOn(on) {
		if mark.Kind == kind {
			return mark.Until
		}
	}
	return 0
}

// Marked is how much longer m's mark on another lasts, or 0.
func (r *Relations) Marked(m, other *Mobile, kind Standing) time.Duration {
	return lengthOf(max(m.Ties().until(other.serial, kind), r.w.tick) - r.w.tick)
}

// Mark makes another mobile something to m, from now until d has passed. A d of 0 removes the mark.
func (r *Relations) Mark(m, other *Mobile, kind Standing, d time.Duration) {
	mark := Mark{On: other.serial, Kind: kind}
	if d > 0 {
		mark.Until = r.w.tick + ticksIn(d)
	}
	r.setMark(m, mark)
}

func (r *Relations) setMark(m *Mobile, mark Mark) {
	old := m.Ties().until(mark.On, mark.Kind)
	if old == mark.Until {
		return
	}
	r.edit(m, func(t *Ties) {
		t.Marks = slices.DeleteFunc(slices.Clone(t.Marks), func(each Mark) bool { return each.On == mark.On && each.Kind == mark.Kind })
		if mark.Until != 0 {
			t.Marks = slices.Insert(t.Marks, t.searchMarks(mark.On), mark)
		}
	})
	if mark.Until != 0 && (old == 0 || mark.Until < old) {
		r.expire(m, mark)
	}
	if other := r.w.mobiles[mark.On]; other != nil && m.Session() != nil && (old == 0 || mark.Until == 0) {
		r.w.Post(m.Session(), &ColourChanged{Mobile: other})
		for _, pet := range r.followers[other] {
			r.w.Post(m.Session(), &ColourChanged{Mobile: pet})
		}
	}
}

// expire ends a mark in its time. One that has been renewed meanwhile gets a new timer only then, since every blow renews one.
func (r *Relations) expire(m *Mobile, mark Mark) {
	r.w.After(lengthOf(max(mark.Until, r.w.tick)-r.w.tick), func() {
		switch mark.Until = m.Ties().until(mark.On, mark.Kind); {
		case m.deleted:
		case mark.Until > r.w.tick:
			r.expire(m, mark)
		default:
			r.setMark(m, Mark{On: mark.On, Kind: mark.Kind})
		}
	})
}
