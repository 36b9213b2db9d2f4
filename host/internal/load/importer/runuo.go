package importer

import (
	"cmp"
	"fmt"
	"strings"

	"moongate/host/internal/load/textfile"
)

// readXMLRegions reads the Regions.xml of ServUO or RunUO.
func readXMLRegions(file *object) {
	for _, v := range file.takeAll("facet") {
		facet := file.object(v)
		mapName := facet.take("name")
		for _, v := range facet.takeAll("region") {
			readXMLRegion(file.object(v), mapName, nil)
		}
		facet.reportRest()
	}
}

// readXMLRegion restates a region as ModernUO would write it.
func readXMLRegion(o *object, mapName *textfile.Value, parent *record) {
	children, spawning, heights := o.takeAll("region"), o.child("spawning"), o.child("zrange")
	area := &textfile.Value{Kind: textfile.List}
	for _, v := range o.takeAll("rect") {
		box := o.object(v)
		box.put("z1", cmp.Or(box.take("zmin"), heights.peek("min")))
		box.put("z2", cmp.Or(box.take("zmax"), heights.peek("max")))
		area.Items = append(area.Items, &textfile.Value{Kind: textfile.Object, Line: v.Line, Fields: box.left})
	}
	o.put("area", area)
	o.put("map", mapName)
	o.put("music", o.child("music").take("name"))
	o.put("runeName", o.child("rune").take("name"))
	guards := o.child("guards")
	o.put("guardsDisabled", guards.take("disabled"))
	o.put("guardType", guards.take("type"))
	r := convertRegion(o)
	if r == nil && parent != nil {
		r = parent
	} else if parent != nil {
		r.refer(reference{to: parent, set: func(id string) { r.fields["parent"] = id }})
	}
	if r != nil {
		for _, v := range spawning.takeAll("object") {
			readRegionSpawn(o.object(v), r)
		}
		spawning.reportRest()
	}
	for _, v := range children {
		readXMLRegion(o.object(v), mapName, r)
	}
}

// readRegionSpawn makes a spawner of what a region stocks by itself, such as a field's crop.
func readRegionSpawn(o *object, region *record) {
	o.count("spawners", 1)
	o.count("spawn_entries", 1)
	area, class := region.fields["area"].([]map[string]int64), o.text("type")
	if len(area) == 0 || class == "" {
		o.skip(o.line, "a region's spawn needs a type, and the region an area")
		return
	}
	at := []int64{(area[0]["x1"] + area[0]["x2"]) / 2, (area[0]["y1"] + area[0]["y2"]) / 2}
	index, entry := region.fields["map"].(int), fields{}
	r := o.addSpawner(fmt.Sprint("spawner_", placeID(index, at), "_", idOf(class)), index, at)
	r.refer(reference{to: region, set: func(id string) { r.fields["region"] = id }})
	r.fields["entries"] = []any{entry}
	r.spawns(entry, class, o.line)
	o.copy(r.fields, "amount>count")
	// PT1M30S, less its prefix, is a time as packs write it.
	r.fields["minDelay"] = strings.TrimPrefix(strings.ToLower(cmp.Or(o.text("minSpawnTime"), "2m")), "pt")
	r.fields["maxDelay"] = strings.TrimPrefix(strings.ToLower(cmp.Or(o.text("maxSpawnTime"), "5m")), "pt")
	o.take("id")
	o.keepRest(r.fields)
}

// readXMLPlaces reads a file of the Locations folder.
func readXMLPlaces(file *object) {
	for _, v := range file.takeAll("parent") {
		readLocations(file.object(v))
	}
}
