package importer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"moongate/host/internal/load/textfile"
)

func clientMaps() map[string]int {
	return map[string]int{"felucca": 0, "trammel": 1, "ilshenar": 2, "malas": 3, "tokuno": 4, "tokunoislands": 4, "termur": 5}
}

// learnMaps reads map-definitions.json, which gives the numbers of an owner's own maps.
func (s *source) learnMaps(entries []*textfile.Value) {
	for _, v := range entries {
		o := s.object(v)
		if index, ok := (&textfile.Value{Text: o.text("index")}).Int(); ok {
			s.job.maps[textfile.Fold(o.text("name"))] = int(index)
		}
	}
	s.convert = func() {
		s.count("maps", len(entries))
		s.warn(0, "The maps and their sizes come from the client's files. Seasons and rules were not imported.", "only the maps' names and numbers were used")
	}
}

func (s *source) mapIndex(name string) (int, error) {
	if index, ok := s.job.maps[textfile.Fold(name)]; ok {
		return index, nil
	} else if n, ok := (&textfile.Value{Text: name}).Int(); ok {
		return int(n), nil
	} else if name == "" {
		return 0, errors.New("it names no map")
	}
	return 0, fmt.Errorf("the map %.60q is unknown; import it together with the map-definitions.json that names it", name)
}

// place reads an entry's map and one point on it.
func (o *object) place(key string) (int, []int64, error) {
	index, err := o.mapIndex(o.text("map"))
	at, bad := o.at(key)
	return index, at, cmp.Or(err, bad)
}

func placeID(index int, at []int64) string {
	id := fmt.Sprint(index)
	for _, n := range at {
		id += fmt.Sprint("_", n)
	}
	return id
}

func readSpawner(o *object) {
	entries := textfile.Elements(o.take("entries"))
	o.count("spawners", 1)
	o.count("spawn_entries", len(entries))
	index, at, err := o.place("location")
	if err != nil {
		o.skip(o.line, "spawner: %v", err)
		return
	}
	r := o.addSpawner(o.text("guid"), index, at)
	o.copy(r.fields, "name", "count", "minDelay", "maxDelay", "team", "spawnBounds")
	for _, key := range []string{"homeRange", "walkingRange"} {
		if v := o.peek(key); v != nil && !strings.HasPrefix(v.Text, "-") { // -1 is ModernUO's "not set"
			o.copy(r.fields, key)
		}
	}
	r.inRegion(o.text("region"), index)
	list := []any{}
	for _, v := range entries {
		e, entry := o.object(v), fields{}
		name := cmp.Or(e.text("name"), strings.TrimSpace(v.Text))
		if name == "" {
			o.skip(v.Line, "a spawner's entry has no name")
			continue
		}
		e.copy(entry, "maxCount", "probability")
		if e.text("properties")+e.text("parameters") != "" {
			o.lost(lostProperties, v.Line, "the entry %q was imported without its properties and parameters", name)
		}
		e.reportRest()
		r.spawns(entry, name, v.Line)
		list = append(list, entry)
	}
	r.fields["entries"] = list
	o.take("$type")
	o.take("type")
	o.keepRest(r.fields)
}

// addSpawner names a spawner by its guid, or else by its place.
func (o *object) addSpawner(guid string, index int, at []int64) *record {
	return o.add("spawner", cmp.Or(oneWord(guid), "spawner_"+placeID(index, at)), o.line, fields{"map": index, "location": at})
}

func (r *record) inRegion(name string, index int) {
	if name != "" {
		r.refer(reference{kind: "region", name: name, key: regionKey(index, name), set: func(id string) { r.fields["region"] = cmp.Or(id, name) }})
	}
}

// spawns names a class in a spawner's entry. With no template yet, it is spelt as a template's id would be.
func (r *record) spawns(entry fields, class string, line int) {
	r.refer(reference{kind: "creature", name: class, line: line, set: func(id string) { entry["name"] = cmp.Or(id, idOf(class)) }})
}

func readTeleporter(o *object) {
	o.count("teleporters", 1)
	o.rename("source>src", "destination>dst")
	src, dst := o.child("src"), o.child("dst")
	src.rename("point>loc")
	dst.rename("point>loc")
	fromMap, from, err := src.place("loc")
	toMap, to, bad := dst.place("loc")
	if err = cmp.Or(err, bad); err != nil {
		o.skip(o.line, "teleporter: %v", err)
		return
	}
	r := o.addTeleporter(o.line, fromMap, from, toMap, to)
	o.copy(r.fields, "back")
	o.keepRest(r.fields)
}

func (s *source) addTeleporter(line, fromMap int, from []int64, toMap int, to []int64) *record {
	return s.add("teleporter", "teleporter_"+placeID(fromMap, from), line, fields{"map": fromMap, "from": from, "toMap": toMap, "to": to, "back": false})
}

func (o *object) holdsLocations() bool {
	return o.lists("locations", "location", "x") || slices.ContainsFunc(textfile.Elements(o.peek("categories")), func(v *textfile.Value) bool { return o.object(v).holdsLocations() })
}

func readLocations(o *object) {
	index, err := o.mapIndex(o.text("name"))
	readCategory(o, nil, index, err)
}

// readCategory reads ModernUO's categories and locations, or RunUO's parents and children.
func readCategory(o *object, trail []string, index int, noMap error) {
	for _, v := range append(o.takeAll("locations"), o.takeAll("child")...) {
		o.count("locations", 1)
		place := o.object(v)
		name := place.text("name")
		at, err := place.at("location")
		if err = cmp.Or(noMap, err); err != nil {
			o.skip(v.Line, "location %q: %v", name, err)
			continue
		}
		category := strings.Join(trail, "/")
		r := o.add("location", idOf(fmt.Sprint(category, " ", name, " ", index)), v.Line, fields{"name": name, "category": category, "map": index, "at": at})
		place.keepRest(r.fields)
	}
	for _, v := range append(o.takeAll("categories"), o.takeAll("parent")...) {
		child := o.object(v)
		readCategory(child, append(slices.Clip(trail), child.text("name")), index, noMap)
	}
	o.reportRest()
}
