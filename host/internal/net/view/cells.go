package view

import (
	"iter"
	"slices"

	"moongate/host/geo"
)

// A cell is 32 by 32 tiles, so that a player's view overlaps four or so.
const (
	cellShift = 5
	cellSize  = 1 << cellShift
)

type cell uint32

func cellAt(mapID, column, row int) cell { return cell(mapID<<24 | column<<12 | row) }

func cellOf(p geo.Point) cell { return cellAt(p.Map, p.X>>cellShift, p.Y>>cellShift) }

func (c cell) bounds() geo.Rect {
	x, y := int(c>>12&0xFFF)<<cellShift, int(c&0xFFF)<<cellShift
	return geo.Rect{MinX: x, MinY: y, MaxX: x + cellSize - 1, MaxY: y + cellSize - 1, Map: int(c >> 24)}
}

// cellRange is a rectangle of cells.
type cellRange geo.Rect

func cellsOf(r geo.Rect) cellRange {
	if r.Empty() {
		return cellRange(geo.Nowhere())
	}
	return cellRange{
		MinX: max(r.MinX, 0) >> cellShift, MinY: max(r.MinY, 0) >> cellShift,
		MaxX: r.MaxX >> cellShift, MaxY: r.MaxY >> cellShift, Map: r.Map,
	}
}

// except yields the cells of r that are not in other.
func (r cellRange) except(other cellRange) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for row := r.MinY; row <= r.MaxY; row++ {
			for column := r.MinX; column <= r.MaxX; column++ {
				if !geo.Rect(other).Contains(geo.Point{X: column, Y: row, Map: r.Map}) && !yield(cellAt(r.Map, column, row)) {
					return
				}
			}
		}
	}
}

// watchers lists the viewers whose sight overlaps each cell.
type watchers map[cell][]*viewer

// follow files a viewer under its present sight.
func (w watchers) follow(v *viewer) {
	now := cellsOf(v.sight)
	if now == v.watches {
		return
	}
	for c := range v.watches.except(now) {
		if w[c] = slices.DeleteFunc(w[c], func(other *viewer) bool { return other == v }); len(w[c]) == 0 {
			delete(w, c)
		}
	}
	for c := range now.except(v.watches) {
		w[c] = append(w[c], v)
	}
	v.watches = now
}

// outside cuts the part of r that is not in hole into four rectangles, some of them empty.
func outside(r, hole geo.Rect) [4]geo.Rect {
	if hole = hole.Intersect(r); hole.Empty() {
		return [4]geo.Rect{r, geo.Nowhere(), geo.Nowhere(), geo.Nowhere()}
	}
	north, south, west, east := r, r, hole, hole
	north.MaxY, south.MinY = hole.MinY-1, hole.MaxY+1
	west.MinX, west.MaxX = r.MinX, hole.MinX-1
	east.MinX, east.MaxX = hole.MaxX+1, r.MaxX
	return [4]geo.Rect{north, south, west, east}
}
