package view

import (
	"moongate/host/geo"
	"moongate/host/world"
)

// busyEntries is how many tracks a cell must have for its bystanders to be worth listing.
const busyEntries = 16

// bystanders are the mobiles of a busy cell that have no track. A step brings one row or column into view,
// and without these lists each walker in a crowd would go through the whole crowd to find who is on it.
type bystanders struct{ rows, columns [cellSize][]bystander }

type bystander struct {
	mobile *world.Mobile
	secret world.Secrecy
	x, y   int32
}

func (n *cellChanges) busy() bool { return n != nil && len(n.entries) >= busyEntries }

func (f *frame) listBystanders(w *world.World, c cell, n *cellChanges) {
	if n.bystanders == nil {
		n.bystanders = new(bystanders)
	}
	for m := range w.MobilesIn(c.bounds()) {
		if _, tracked := f.index[m]; !tracked {
			at := m.Position()
			b := bystander{m, m.Secrecy(), int32(at.X), int32(at.Y)}
			row, column := &n.bystanders.rows[at.Y%cellSize], &n.bystanders.columns[at.X%cellSize]
			*row, *column = append(*row, b), append(*column, b)
		}
	}
}

func (b *bystanders) reset() {
	for i := range cellSize {
		clear(b.rows[i])
		clear(b.columns[i])
		b.rows[i], b.columns[i] = b.rows[i][:0], b.columns[i][:0]
	}
}

// across returns the fewest lines that cover a part of the cell.
func (b *bystanders) across(part geo.Rect) [][]bystander {
	if part.MaxX-part.MinX < part.MaxY-part.MinY {
		return b.columns[part.MinX%cellSize : part.MaxX%cellSize+1]
	}
	return b.rows[part.MinY%cellSize : part.MaxY%cellSize+1]
}

// lookAround deals with what has not changed, in tiles that came into view or left it.
func (wk *worker) lookAround(v *viewer, strip geo.Rect, inView bool) {
	if strip.Empty() {
		return
	}
	see := func(e world.Entity, secret world.Secrecy) {
		if inView && v.observer.Sees(secret) {
			wk.show(v, e)
		} else if wk.was.Sees(secret) && v.sight.Contains(e.Position()) {
			wk.forget(v, e)
		}
	}
	w, f := wk.sender.world, &wk.sender.frame
	for it := range w.ItemsIn(strip) {
		if it.Multi() == nil {
			see(it, it.Secrecy())
		}
	}
	for c := range cellsOf(strip).except(cellsOf(geo.Nowhere())) {
		part := strip.Intersect(c.bounds())
		if changes := f.cells[c]; changes.busy() && !part.Empty() {
			for _, line := range changes.bystanders.across(part) {
				for i := range line {
					if b := &line[i]; part.Contains(geo.Point{X: int(b.x), Y: int(b.y), Map: part.Map}) && b.mobile != v.mobile {
						see(b.mobile, b.secret)
					}
				}
			}
			continue
		}
		for m := range w.MobilesIn(part) {
			if _, tracked := f.index[m]; !tracked && m != v.mobile {
				see(m, m.Secrecy())
			}
		}
	}
}
