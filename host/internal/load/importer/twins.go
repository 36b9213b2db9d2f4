package importer

import (
	"fmt"
	"slices"
	"strings"

	"moongate/host/geo"
	"moongate/host/pack"
)

// sites lists where a record stands. A region stands at its first corner, and a point with no height at 0.
func (r *record) sites() (sites []geo.Point) {
	points, _ := r.fields["points"].([][]int64)
	for _, key := range []string{"location", "from", "at"} {
		if at, ok := r.fields[key].([]int64); ok {
			points = append(points, at)
		}
	}
	if area, _ := r.fields["area"].([]map[string]int64); len(area) > 0 {
		points = append(points, []int64{area[0]["x1"], area[0]["y1"]})
	}
	maps, _ := r.fields["map"].([]int)
	if index, ok := r.fields["map"].(int); ok {
		maps = []int{index}
	}
	for _, at := range points {
		for _, index := range maps {
			sites = append(sites, siteOf(at, index))
		}
	}
	return sites
}

func siteOf(at []int64, index int) geo.Point {
	site := geo.Point{X: int(at[0]), Y: int(at[1]), Map: index}
	if len(at) > 2 {
		site.Z = int(at[2])
	}
	return site
}

type spot struct {
	kind string // for a decoration, what it shows
	at   geo.Point
}

// standing has the ids of what the shard's other files place, so that importing a world twice does not double it.
type standing map[spot][]string

const doorScript = "items.door"

func shows(graphic uint16, door bool) string {
	if door {
		return "door"
	}
	return fmt.Sprint(graphic)
}

func (st standing) addContent(content *pack.Content) {
	add := func(kind string, at geo.Point, id string) { st[spot{kind, at}] = append(st[spot{kind, at}], id) }
	for _, s := range content.Spawners {
		add("spawner", s.At.Point, s.ID)
	}
	for _, t := range content.Teleporters {
		add("teleporter", t.From.Point, t.ID)
	}
	for id, l := range content.Locations {
		add("location", l.At.Point, id)
	}
	for id, r := range content.Regions {
		if len(r.Area) > 0 {
			add("region", geo.Point{X: r.Area[0].MinX, Y: r.Area[0].MinY, Map: r.Map}, id)
		}
	}
	for _, d := range content.Decorations {
		template := content.Items[d.Template]
		for _, site := range d.Sites {
			add(shows(d.Graphic, template != nil && template.ScriptID == doorScript), site.Point, d.ID)
		}
	}
}

// twin returns the id of the shard's entry that a record would double. A decoration loses those of its points that are doubles.
func (st standing) twin(r *record) (id string) {
	if r.kind == "decoration" {
		graphic, _ := word(fmt.Sprint(r.fields["graphic"])).Int()
		kind := shows(uint16(graphic), r.fields["door"] != nil)
		points := slices.DeleteFunc(r.fields["points"].([][]int64), func(at []int64) bool {
			return !slices.ContainsFunc(r.fields["map"].([]int), func(index int) bool {
				ids := st[spot{kind, siteOf(at, index)}]
				if ids != nil {
					id = ids[0]
				}
				return ids == nil
			})
		})
		if r.fields["points"] = points; len(points) > 0 {
			return ""
		}
		return id
	}
	for _, at := range r.sites() {
		ids := slices.Sorted(slices.Values(st[spot{r.kind, at}]))
		// An earlier import may have added to either end of the id.
		if i := slices.IndexFunc(ids, func(id string) bool { return strings.Contains(id, r.id) }); i >= 0 {
			return ids[i]
		}
	}
	return ""
}

// dropSecondDoors leaves one door in a doorway that two files fill, since the second would still bar the way.
func dropSecondDoors(records []*record) {
	hung := standing{}
	for _, r := range records {
		if r.fields["door"] == nil {
			continue
		}
		if id := hung.twin(r); id != "" {
			r.dropped = true
			r.source.repeats(r.line, "the doors of %q stand in these doorways already", id)
		}
		for _, at := range r.sites() {
			hung[spot{shows(0, true), at}] = []string{r.id}
		}
	}
}

// useShards puts the shard's own gold, arrows or bandages in the place of an imported namesake, which no rule would accept.
// What an earlier import made of the namesake becomes the shard's too.
func (r *record) useShards(prefix string) {
	r.source.warn(r.line, "", "the shard's own %q is used in place of this item", r.id)
	r.fields, r.references = fields{"patch": "optional", "+formerIds": []string{prefix + "_" + r.id}}, nil
}

// isGUID is true of an id that names one spawner wherever it has been moved to.
func isGUID(id string) bool { return len(id) == 36 && strings.Count(id, "-") == 4 }

// dropRepeats leaves out a spawner that has another's guid and all its fields, which would double its creatures.
func dropRepeats(records []*record) {
	seen := map[string]*record{}
	for _, r := range records {
		if r.kind != "spawner" || r.dropped {
			continue
		}
		key := fmt.Sprint(r.key, r.fields)
		if first := seen[key]; first != nil {
			r.dropped = true
			r.source.repeats(r.line, "this spawner is a copy of the one at %s:%d", first.source.file, first.line)
		} else {
			seen[key] = r
		}
	}
}
