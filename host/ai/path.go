package ai

import (
	"moongate/host/geo"
	"moongate/host/world"
)

const (
	searchNodes = 800  // that one search may expand
	tickNodes   = 8000 // after which a tick begins no more searches
	searchSide  = 64   // tiles a side, around the searcher
	floors      = 4    // told apart on one tile
	floorHeight = 20

	straightCost, diagonalCost, doorCost = 10, 14, 40
)

// pathfinder is the scratch space of A*, and the monsters that wait for it: first come, first served.
type pathfinder struct {
	queue  []*world.Mobile
	cells  [searchSide * searchSide * floors]cell
	open   []uint32 // a heap of estimates, shifted, over indexes of cells
	search uint32
}

type cell struct {
	search uint32 // the rest is left over unless this is the current one
	cost   uint16
	parent uint16
	z      int8
	via    geo.Direction
	closed bool
}

func (s *System) askForPath(t *evaluation, goal geo.Point) {
	r := &t.extra.route
	if r.wanted = goal; !r.queued && s.now >= r.retry {
		r.queued = true
		s.paths.queue = append(s.paths.queue, t.self)
	}
}

func (s *System) findPaths() {
	f, served := &s.paths, 0
	for spent := 0; served < len(f.queue) && spent < tickNodes; served++ {
		m := f.queue[served]
		if m.Deleted() {
			continue
		}
		r := &s.extras[m.Slot()].route
		if r.queued = false; s.thinking(m) && m.Position().Map == r.wanted.Map {
			expanded, found := f.find(s.world, r, m, s.profileOf(m).rules.Doors)
			if spent += expanded; !found {
				r.retry = s.now + retryTicks
			}
		}
	}
	left := copy(f.queue, f.queue[served:])
	clear(f.queue[left:])
	f.queue = f.queue[:left]
}

// find fills in the route to r.wanted or, failing that, to the nearest tile that it came across.
func (f *pathfinder) find(w *world.World, r *route, m *world.Mobile, doors bool) (expanded int, found bool) {
	start, moves := m.Position(), m.Moves()
	goal, left, top := r.wanted, start.X-searchSide/2, start.Y-searchSide/2
	index := func(p geo.Point) int {
		return ((p.Z-geo.MinZ)/floorHeight%floors*searchSide+p.Y-top)*searchSide + p.X - left
	}
	f.search++
	first := index(start)
	f.cells[first] = cell{search: f.search, z: int8(start.Z)}
	f.open = append(f.open[:0], uint32(first))
	best, least := first, estimate(start, goal)
	for len(f.open) > 0 && expanded < searchNodes && !found {
		i := f.pop()
		c := &f.cells[i]
		if c.closed {
			continue
		}
		c.closed = true
		expanded++
		at := geo.Point{X: left + i%searchSide, Y: top + i/searchSide%searchSide, Z: int(c.z), Map: start.Map}
		if found = arrived(at, goal); found || estimate(at, goal) < least {
			best, least = i, estimate(at, goal)
		}
		for d := range geo.Direction(8) {
			next := at.Next(d)
			if uint(next.X-left) >= searchSide || uint(next.Y-top) >= searchSide {
				continue
			}
			if n := &f.cells[index(next)]; n.search == f.search && n.closed && n.z == c.z {
				continue
			}
			next, cost, ok := edge(w.Movement(), m, at, d, moves, doors)
			cost += int(c.cost)
			if j := index(next); ok && (f.cells[j].search != f.search || !f.cells[j].closed && cost < int(f.cells[j].cost)) {
				f.cells[j] = cell{search: f.search, cost: uint16(cost), parent: uint16(i), z: int8(next.Z), via: d}
				f.push(uint32(min(cost+estimate(next, goal), 1<<16-1))<<16 | uint32(j))
			}
		}
	}
	f.trace(r, first, best)
	r.from, r.goal, r.whole, r.doorTried = start, goal, found, false
	return expanded, found
}

func edge(v *world.Movement, m *world.Mobile, at geo.Point, d geo.Direction, moves geo.Moves, doors bool) (to geo.Point, cost int, ok bool) {
	if to, ok = v.CanStep(m, at, d, moves); d.Diagonal() {
		return to, diagonalCost, ok
	}
	if ok || !doors {
		return to, straightCost, ok
	}
	to, ok = v.CanStep(m, at, d, moves|geo.Opens)
	return to, doorCost, ok
}

// estimate is a little high, which settles ties toward the goal and saves most of the search.
func estimate(a, b geo.Point) int {
	dx, dy := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	return (straightCost+1)*max(dx, dy) + (diagonalCost-straightCost)*min(dx, dy) + max(a.Z-b.Z, b.Z-a.Z)
}

// trace keeps the first steps of a way that is too long.
func (f *pathfinder) trace(r *route, first, last int) {
	length := 0
	for i := last; i != first; i = int(f.cells[i].parent) {
		length++
	}
	r.left = 0
	for i := last; i != first; i, length = int(f.cells[i].parent), length-1 {
		if length <= maxRoute {
			r.steps[r.left] = f.cells[i].via
			r.left++
		}
	}
}

// push and pop are written out because container/heap would allocate.
func (f *pathfinder) push(x uint32) {
	f.open = append(f.open, x)
	for h, i := f.open, len(f.open)-1; i > 0 && h[i] < h[(i-1)/2]; i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
}

func (f *pathfinder) pop() int {
	top, last := f.open[0], len(f.open)-1
	f.open[0] = f.open[last]
	f.open = f.open[:last]
	for h, i := f.open, 0; ; {
		child := 2*i + 1
		if child+1 < last && h[child+1] < h[child] {
			child++
		}
		if child >= last || h[i] <= h[child] {
			return int(uint16(top))
		}
		h[i], h[child], i = h[child], h[i], child
	}
}
