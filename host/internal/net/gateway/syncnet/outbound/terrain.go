package outbound

import (
	"slices"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain"
	"moongate/host/internal/net/intent"
	wire "moongate/host/wire/syncnet"
)

const side = intent.ChunkSize

// scenery is what a terrain looks like, which the world has no need to know.
type scenery interface {
	Land(mapID, x, y int) (terrain.Land, bool)
	AppendStatics(dst []terrain.Static, mapID, x, y int) []terrain.Static
	Color(graphic uint16) terrain.Color
}

var _ scenery = (*terrain.Terrain)(nil)

// chunk is scratch space for one TerrainChunk.
type chunk struct {
	kinds   []tileKind
	land    [side * side]uint16
	corners [(side + 1) * (side + 1)]byte
	statics []static
	stack   []terrain.Static
}

type tileKind struct {
	graphic     uint16
	height      uint8
	level, hole bool
	flags       geo.TileFlags
	color       terrain.Color
	name        string
}

type static struct {
	kind uint16
	x, y uint8
	z    int8
}

func (c *chunk) index(kind tileKind) uint16 {
	i := slices.Index(c.kinds, kind)
	if i < 0 {
		i, c.kinds = len(c.kinds), append(c.kinds, kind)
	}
	return uint16(i)
}

func (c *chunk) read(s scenery, m geo.MapInfo, left, top int) {
	c.kinds, c.statics = c.kinds[:0], c.statics[:0]
	for i := range c.corners {
		// Corners beyond the map's edge repeat the last ones, as they do for walking.
		land, _ := s.Land(m.ID, min(left+i%(side+1), m.Width-1), min(top+i/(side+1), m.Height-1))
		c.corners[i] = byte(land.Z)
	}
	for i := range c.land {
		x, y := i%side, i/side
		land, onMap := s.Land(m.ID, left+x, top+y)
		c.land[i] = c.index(tileKind{
			graphic: land.ID, name: land.Name, color: land.Color, flags: land.Flags, level: land.Level, hole: land.Hole || !onMap,
		})
		c.stack = s.AppendStatics(c.stack[:0], m.ID, left+x, top+y)
		for _, it := range c.stack {
			kind := c.index(tileKind{graphic: it.Graphic, name: it.Name, color: it.Color, flags: it.Flags, height: uint8(it.Height)})
			c.statics = append(c.statics, static{kind, uint8(x), uint8(y), int8(it.Z)})
		}
	}
}

func (e *encoder) terrainChunk(n *intent.TerrainChunk) (wire.Notice, offset) {
	s, drawable := e.world.Terrain().(scenery)
	m, found := e.world.Map(n.Map)
	if !drawable || !found {
		return wire.NoticeNONE, 0
	}
	b, c := e.b, &e.chunk
	c.read(s, m, n.ChunkX*side, n.ChunkY*side)

	kinds, corners := vector(e, c.kinds, e.tileKind), b.CreateByteVector(c.corners[:])
	wire.TerrainChunkStartLandVector(b, len(c.land))
	for _, kind := range slices.Backward(c.land[:]) {
		b.PrependUint16(kind)
	}
	land := b.EndVector(len(c.land))
	wire.TerrainChunkStartStaticsVector(b, len(c.statics))
	for _, it := range slices.Backward(c.statics) {
		wire.CreateStaticTile(b, it.kind, it.x, it.y, it.z)
	}
	statics := b.EndVector(len(c.statics))

	wire.TerrainChunkStart(b)
	wire.TerrainChunkAddKinds(b, kinds)
	wire.TerrainChunkAddLand(b, land)
	wire.TerrainChunkAddCorners(b, corners)
	wire.TerrainChunkAddStatics(b, statics)
	wire.TerrainChunkAddX(b, uint16(n.ChunkX))
	wire.TerrainChunkAddY(b, uint16(n.ChunkY))
	wire.TerrainChunkAddMap(b, uint8(n.Map))
	return wire.NoticeTerrainChunk, wire.TerrainChunkEnd(b)
}

func (e *encoder) tileKind(kind tileKind) offset {
	b, name := e.b, e.text(kind.name)
	wire.TileKindStart(b)
	wire.TileKindAddName(b, name)
	wire.TileKindAddColor(b, uint32(kind.color))
	wire.TileKindAddFlags(b, uint32(kind.flags))
	wire.TileKindAddGraphic(b, kind.graphic)
	wire.TileKindAddHeight(b, kind.height)
	wire.TileKindAddLevel(b, kind.level)
	wire.TileKindAddHole(b, kind.hole)
	return wire.TileKindEnd(b)
}

func (e *encoder) showMap(m geo.MapInfo) offset {
	b, name := e.b, e.text(m.Name)
	wire.ShowMapStart(b)
	wire.ShowMapAddName(b, name)
	wire.ShowMapAddWidth(b, uint16(m.Width))
	wire.ShowMapAddHeight(b, uint16(m.Height))
	wire.ShowMapAddId(b, uint8(m.ID))
	return wire.ShowMapEnd(b)
}
