package inspect

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain"
)

// tileSize is the side of a map's picture tile, in pixels.
const tileSize = 256

// Facet is one map.
type Facet struct {
	ID       int       `json:"id"`
	Name     string    `json:"name"`
	Width    int       `json:"width"`
	Height   int       `json:"height"`
	TileSize int       `json:"tile_size" doc:"The side of a picture tile, in pixels."`
	MaxLevel int       `json:"max_level" doc:"The level at which one picture tile holds the whole map."`
	Version  int64     `json:"version" doc:"It changes when the pictures may have."`
	Start    *Position `json:"start,omitempty" doc:"Where new characters begin, if on this map."`
}

func maxLevel(m geo.MapInfo) (level int) {
	for tileSize<<level < max(m.Width, m.Height) {
		level++
	}
	return level
}

// Maps lists the maps by id.
func (in *Inspector) Maps(q Query) ([]Facet, int, error) {
	r := in.inForce()
	var all []Facet
	for _, m := range r.terrain.Maps() {
		f := Facet{ID: m.ID, Name: m.Name, Width: m.Width, Height: m.Height, TileSize: tileSize, MaxLevel: maxLevel(m), Version: r.mapVersion}
		if start := r.terrain.Start(); start.Map == m.ID {
			f.Start = new(positionOf(start))
		}
		if q.matches(m.Name) {
			all = append(all, f)
		}
	}
	return page(q, all)
}

func (r release) facet(id int) (geo.MapInfo, error) {
	for _, m := range r.terrain.Maps() {
		if m.ID == id {
			return m, nil
		}
	}
	return geo.MapInfo{}, notFound("map %d", id)
}

// Tile draws a square of a map from above, as a PNG. A pixel spans 2^level tiles of which it shows one,
// so that every level costs the same and nothing need be kept.
func (in *Inspector) Tile(mapID, level, column, row int) ([]byte, error) {
	r := in.inForce()
	m, err := r.facet(mapID)
	if err != nil {
		return nil, err
	}
	if level < 0 || level > maxLevel(m) || uint(column) > uint((m.Width-1)/(tileSize<<level)) || uint(row) > uint((m.Height-1)/(tileSize<<level)) {
		return nil, notFound("tile %d, %d at level %d of %s", column, row, level, m.Name)
	}
	picture := image.NewNRGBA(image.Rect(0, 0, tileSize, tileSize))
	p := painter{terrain: r.terrain, mapID: mapID}
	for x := range tileSize { // down columns, as the terrain is stored
		for y := range tileSize {
			picture.SetNRGBA(x, y, p.colorAt((column*tileSize+x)<<level, (row*tileSize+y)<<level))
		}
	}
	var out bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, picture)
	return out.Bytes(), err
}

type painter struct {
	terrain *terrain.Terrain
	mapID   int
	statics []terrain.Static
}

// colorAt is that of the highest thing on a tile. It is clear off the map.
func (p *painter) colorAt(x, y int) color.NRGBA {
	land, ok := p.terrain.Land(p.mapID, x, y)
	if !ok {
		return color.NRGBA{}
	}
	rgb, top := land.Color, land.Z
	p.statics = p.terrain.AppendStatics(p.statics[:0], p.mapID, x, y)
	for _, s := range p.statics {
		if s.Color != 0 && s.Z+s.Height >= top {
			rgb, top = s.Color, s.Z+s.Height
		}
	}
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xFF}
}
