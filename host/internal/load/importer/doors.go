package importer

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain"
)

// The graphics, in hex, that can stand on either side of a doorway: in a wall that runs east, and in one that runs south.
const (
	eastwardWalls = `7 1A 1C 58 59 5C 5E 80 81 82 84 90 92 95 97 98 A6 A8 AE AF C7 C8 EA F8 F9 FC FE FF 102 104 105 108 127 128 12C 12E
		130 132 133 135 136 138 13A 14C 14D 14F 150 152 154 156 158 159 15C 15E 160 163 1CF 1D0 1D3 1FF 203 207 209`
	southwardWalls = `6 8 1A 1B 57 59 5B 5D 80 81 82 84 90 91 94 96 99 A6 A7 AE B0 C7 C9 F8 FA FD FE 100 103 104 106 109 127 129 12B 12D
		12F 131 132 134 135 137 139 13B 14C 14E 14F 151 153 155 157 158 15A 15D 15E 15F 162 1CF 1D1 1D4 1FF 204 208 20A`
	woodenDoor = 0x06A5 // the first of its facings, which have two graphics each
	doorHeight = 16
)

// wall is one of the two ways that a doorway can lie.
type wall struct {
	step          image.Point
	before, after map[uint16]bool
	leaves        [][]string // the facings of a single door, and of a pair
}

func graphics(hex string) map[uint16]bool {
	set := map[uint16]bool{}
	for text := range strings.FieldsSeq(hex) {
		n, _ := strconv.ParseUint(text, 16, 16)
		set[uint16(n)] = true
	}
	return set
}

func walls() []wall {
	return []wall{
		{image.Pt(1, 0), graphics(eastwardWalls + " C 21 39 AD B5 200"), graphics(eastwardWalls + " A 1E 37 AB B2 12B 205"), [][]string{{"WestCW"}, {"WestCW", "EastCCW"}}},
		{image.Pt(0, 1), graphics(southwardWalls + " D 20 3A AC 201"), graphics(southwardWalls + " B 1F 38 AA B3 206"), [][]string{{"SouthCW"}, {"NorthCCW", "SouthCW"}}},
	}
}

// doorAreas says where the servers look for frames, and which gaps they leave open. Elsewhere a gap is a ruin's or a dungeon's.
func doorAreas(m geo.MapInfo) (searched, open []image.Rectangle) {
	r := image.Rect
	switch m.ID {
	case 0, 1:
		return []image.Rectangle{
			r(250, 750, 775, 1330), r(525, 2095, 925, 2430), r(1025, 2155, 1265, 2310), r(1055, 3520, 1570, 4075),
			r(1085, 1520, 1415, 1910), r(1410, 1500, 1745, 1795), r(1495, 1400, 1550, 1475), r(1635, 2430, 1705, 2508),
			r(1775, 2605, 2165, 2975), r(2100, 1090, 2310, 1450), r(2375, 330, 3100, 1045), r(2470, 1855, 3950, 3045),
			r(2860, 3310, 3120, 3630), r(3425, 990, 3900, 1455), r(4175, 735, 4840, 1600), r(5120, 2300, 6143, 4095),
		}, []image.Rectangle{r(1320, 1618, 1321, 1641), r(1343, 1743, 1345, 1744), r(1383, 1642, 1384, 1644), r(1392, 1679, 1394, 1680)}
	case 2:
		return []image.Rectangle{r(0, 0, m.Width, m.Height)}, []image.Rectangle{r(644, 925, 671, 942), r(985, 994, 986, 995)}
	case 3:
		return []image.Rectangle{r(0, 0, m.Width, m.Height)}, nil
	}
	return nil, nil
}

// hanger puts doors in the frames of one map.
type hanger struct {
	ground *terrain.Terrain
	mapID  int
	open   []image.Rectangle
	taken  map[geo.Point][]int  // the heights of the doors on a tile
	points map[string][][]int64 // by facing
}

// hangDoors makes the doors that are in no file, since the servers find them by the frames on the client's maps.
func (s *source) hangDoors(ground *terrain.Terrain, taken map[geo.Point][]int) {
	facings, both := []string{"WestCW", "EastCCW", "WestCCW", "EastCW", "SouthCW", "NorthCCW"}, walls()
	var statics []terrain.Static
	for _, m := range ground.Maps() {
		searched, open := doorAreas(m)
		h := hanger{ground, m.ID, open, taken, map[string][][]int64{}}
		for _, area := range searched {
			for x := area.Min.X; x < area.Max.X; x++ {
				for y := area.Min.Y; y < area.Max.Y; y++ {
					statics = ground.AppendStatics(statics[:0], m.ID, x, y)
					for _, frame := range statics {
						if i := slices.IndexFunc(both, func(w wall) bool { return w.before[frame.Graphic] }); i >= 0 {
							h.hang(both[i], image.Pt(x, y), frame.Z)
						}
					}
				}
			}
		}
		for i, facing := range facings {
			if points := h.points[facing]; points != nil {
				s.count("doors", len(points))
				r := s.add("decoration", fmt.Sprint("doors_", m.ID, "_", idOf(facing)), 0,
					fields{"map": []int{m.ID}, "door": facing, "graphic": fmt.Sprintf("0x%04X", woodenDoor+2*i), "points": points})
				r.refer(reference{kind: "door", name: "DarkWoodDoor", optional: true, set: func(id string) { r.fields["item"] = cmp.Or(id, "placed_door") }})
			}
		}
	}
}

// hang fills a gap of one tile or two, between this frame and another at about its height.
func (h hanger) hang(w wall, frame image.Point, z int) {
	for _, leaves := range w.leaves {
		far := frame.Add(w.step.Mul(len(leaves) + 1))
		statics := h.ground.AppendStatics(nil, h.mapID, far.X, far.Y)
		other := slices.IndexFunc(statics, func(s terrain.Static) bool { return w.after[s.Graphic] && s.Z >= z-1 && s.Z <= z+1 })
		if other < 0 {
			continue
		}
		z = min(z, statics[other].Z)
		for i := range leaves {
			if !h.fits(frame.Add(w.step.Mul(i+1)), z) {
				return
			}
		}
		for i, facing := range leaves {
			at := frame.Add(w.step.Mul(i + 1))
			tile := geo.Point{X: at.X, Y: at.Y, Map: h.mapID}
			h.taken[tile], h.points[facing] = append(h.taken[tile], z), append(h.points[facing], []int64{int64(at.X), int64(at.Y), int64(z)})
		}
		return
	}
}

func (h hanger) fits(at image.Point, z int) bool {
	land, _ := h.ground.Land(h.mapID, at.X, at.Y)
	inTheWay := func(s terrain.Static) bool {
		if s.Flags&geo.Bridge != 0 {
			s.Height /= 2
		}
		return s.Flags&(geo.Impassable|geo.Surface) != 0 && s.Z+s.Height > z && s.Z < z+doorHeight
	}
	anotherDoor := func(other int) bool { return other > z-doorHeight && other < z+doorHeight }
	return !(land.Flags&geo.Impassable != 0 && land.Z > z || slices.ContainsFunc(h.open, at.In) ||
		slices.ContainsFunc(h.ground.AppendStatics(nil, h.mapID, at.X, at.Y), inTheWay) ||
		slices.ContainsFunc(h.taken[geo.Point{X: at.X, Y: at.Y, Map: h.mapID}], anotherDoor))
}
