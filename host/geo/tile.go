package geo

// TileFlags are the physical properties of a graphic. The bits are those of the client's tiledata.
type TileFlags uint32

// The flags that the server acts on.
const (
	Wall        TileFlags = 0x10
	Impassable  TileFlags = 0x40
	Wet         TileFlags = 0x80
	Surface     TileFlags = 0x200
	Bridge      TileFlags = 0x400
	Stackable   TileFlags = 0x800
	Window      TileFlags = 0x1000
	NoShoot     TileFlags = 0x2000
	Foliage     TileFlags = 0x20000
	Container   TileFlags = 0x200000
	Wearable    TileFlags = 0x400000
	LightSource TileFlags = 0x800000
	Roof        TileFlags = 0x10000000
	Door        TileFlags = 0x20000000

	// Physical is every flag that affects walking or sight.
	Physical = Impassable | Surface | Bridge | Window | NoShoot
)

// Tile is what the map's data says about one item graphic.
type Tile struct {
	Name   string
	Flags  TileFlags
	Height uint8
	Weight uint8 // 255 marks a fixture
	Layer  uint8 // where it is worn, if Wearable; the shape of its light, if a LightSource
}

// Piece is one thing standing on a tile.
type Piece struct {
	Flags  TileFlags
	Z      int8
	Height uint8
	Light  bool // ghosts pass it
}

// Fixed is a part of the map itself: a tile's land, or an object that stands there.
type Fixed struct {
	Land      bool // land and objects number their graphics apart
	Graphic   uint16
	Name      string
	Z, Height int
}

// Obstacles adds the things that move, such as doors and dropped items, to a map's fixed pieces.
type Obstacles interface {
	// PiecesAt returns the physical pieces on a tile. The slice is valid until the next call.
	PiecesAt(mapID, x, y int) []Piece
}

// MapInfo names one map and gives its size in tiles.
type MapInfo struct {
	ID            int
	Name          string
	Width, Height int
}

// Contains reports whether p is on this map, at a height that a client can show.
func (m MapInfo) Contains(p Point) bool {
	return p.Map == m.ID && p.X >= 0 && p.X < m.Width && p.Y >= 0 && p.Y < m.Height && p.Z >= MinZ && p.Z <= MaxZ
}
