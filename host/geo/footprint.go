package geo

// Headroom is how far above its highest part a multi reaches: enough for a person who stands there.
const Headroom = 16

// Part is one piece of a multi, placed from its centre.
type Part struct {
	Tile
	Graphic uint16
	Color   uint32 // 0xRRGGBB
	X, Y, Z int
}

// Fixture is a place that a multi leaves for an item, such as a door. A design names a template, and the client's files a graphic.
type Fixture struct {
	Template string
	Graphic  uint16
	X, Y, Z  int
}

// NoClientMulti is the Client of a footprint that a pack has drawn.
const NoClientMulti = -1

// Footprint is a multi as it faces one way. It never changes once made.
type Footprint struct {
	Client    int // its number in the client's files, or NoClientMulti
	Parts     []Part
	Fixtures  []Fixture
	Bounds    Rect // from its centre, which is always within
	Low, High int  // the heights that belong to it, High excluded

	columns []column // across the rows of Bounds
}

// column is what a footprint has on one tile.
type column struct {
	pieces  []Part // those that affect walking or sight
	low     int    // the base of the lowest part
	covered bool
}

// NewFootprint indexes parts by tile. A gap between two of them, such as a doorway or a courtyard, counts as covered.
func NewFootprint(client int, parts []Part, fixtures []Fixture) *Footprint {
	f := &Footprint{Client: client, Parts: parts, Fixtures: fixtures}
	all := append(make([]Part, 0, len(parts)+len(fixtures)), parts...)
	for _, x := range fixtures {
		all = append(all, Part{X: x.X, Y: x.Y, Z: x.Z})
	}
	b := &f.Bounds
	for _, p := range all {
		*b = Rect{MinX: min(b.MinX, p.X), MinY: min(b.MinY, p.Y), MaxX: max(b.MaxX, p.X), MaxY: max(b.MaxY, p.Y)}
		f.Low, f.High = min(f.Low, p.Z), max(f.High, p.Z+int(p.Height))
	}
	f.High += Headroom
	width, height := b.MaxX-b.MinX+1, b.MaxY-b.MinY+1
	f.columns = make([]column, width*height)
	for _, p := range all {
		c := f.column(p.X, p.Y)
		if !c.covered || p.Z < c.low {
			c.covered, c.low = true, p.Z
		}
		if p.Flags&Physical != 0 {
			c.pieces = append(c.pieces, p)
		}
	}
	var gaps []int
	scan := func(first, stride, count int) {
		last := -1
		for i := first; i < first+stride*count; i += stride {
			if f.columns[i].covered {
				for gap := last + stride; last >= 0 && gap < i; gap += stride {
					gaps = append(gaps, gap)
				}
				last = i
			}
		}
	}
	for y := range height {
		scan(y*width, 1, width)
	}
	for x := range width {
		scan(x, width, height)
	}
	// The client's files may leave no mark where a tiller man stands, in a notch of the hull.
	at := func(x, y int) bool { _, ok := f.Covers(b.MinX+x, b.MinY+y); return ok }
	for i := 0; i < len(f.columns) && client != NoClientMulti; i++ {
		if x, y := i%width, i/width; at(x-1, y-1) && at(x+1, y+1) || at(x+1, y-1) && at(x-1, y+1) {
			gaps = append(gaps, i)
		}
	}
	for _, i := range gaps {
		f.columns[i].covered = true
	}
	return f
}

func (f *Footprint) column(dx, dy int) *column {
	b := &f.Bounds
	if dx < b.MinX || dx > b.MaxX || dy < b.MinY || dy > b.MaxY {
		return nil
	}
	return &f.columns[(dy-b.MinY)*(b.MaxX-b.MinX+1)+dx-b.MinX]
}

// Covers reports whether a tile, counted from the centre, is one of its own, and gives the base of the lowest part there.
func (f *Footprint) Covers(dx, dy int) (low int, ok bool) {
	if c := f.column(dx, dy); c != nil {
		return c.low, c.covered
	}
	return 0, false
}

// AppendPieces appends what stands on a tile, counted from a centre at height z.
func (f *Footprint) AppendPieces(dst []Piece, dx, dy, z int) []Piece {
	if c := f.column(dx, dy); c != nil {
		for i := range c.pieces {
			if p := &c.pieces[i]; z+p.Z >= MinZ && z+p.Z <= MaxZ {
				dst = append(dst, Piece{Flags: p.Flags, Z: int8(z + p.Z), Height: p.Height, Light: IsGhostDoor(p.Graphic)})
			}
		}
	}
	return dst
}

// Around is the tiles that Bounds takes up with the centre at p.
func (f *Footprint) Around(p Point) Rect {
	b := &f.Bounds
	return Rect{p.X + b.MinX, p.Y + b.MinY, p.X + b.MaxX, p.Y + b.MaxY, p.Map}
}

// Holds reports whether p is in or on the footprint with its centre at centre. A cave below it is not.
func (f *Footprint) Holds(centre, p Point) bool {
	_, covered := f.Covers(p.X-centre.X, p.Y-centre.Y)
	return covered && p.Map == centre.Map && p.Z-centre.Z >= f.Low-SiteSlack && p.Z-centre.Z < f.High
}

// SiteSlack is how far the ground under a multi may be above or below its centre: what a walker climbs in a step.
const SiteSlack = 2

// Rotate turns an offset clockwise by quarters of a circle.
func Rotate(dx, dy, quarters int) (int, int) {
	for range quarters & 3 {
		dx, dy = -dy, dx
	}
	return dx, dy
}

// Misfit says why a multi cannot be somewhere. It is "" if it can.
type Misfit string

// The reasons, as scripts see them.
const (
	OffMap     Misfit = "edge"
	OnWater    Misfit = "water"
	Aground    Misfit = "land"
	Uneven     Misfit = "uneven"
	Obstructed Misfit = "obstacle"
	HitsMulti  Misfit = "multi"
	HitsItem   Misfit = "item"
	HitsMobile Misfit = "mobile"
	BarsRider  Misfit = "barred"
)
