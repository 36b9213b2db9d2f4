package importer

import (
	"cmp"
	"fmt"
	"strings"

	"moongate/host/internal/load/textfile"
	"moongate/host/pack"
)

// regionKey is how ModernUO's files name a region.
func regionKey(index int, name string) string { return fmt.Sprint(index, "/", textfile.Fold(name)) }

// convertRegion reads one of ModernUO's regions. It returns nil for one that is left out.
func convertRegion(o *object) *record {
	o.rename("rects>area", "go>goLocation", "type>$type")
	boxes := textfile.Elements(o.take("area"))
	o.count("regions", 1)
	o.count("rectangles", len(boxes))
	name := o.text("name")
	index, err := o.mapIndex(o.text("map"))
	if err != nil {
		o.skip(o.line, "region %q: %v", name, err)
		return nil
	}
	if !o.inEra() {
		o.warn(o.line, "", "region %q does not exist in the expansion %s, so it was passed over", name, o.job.report.Expansion)
		return nil
	}
	r := o.addRegion(o.line, name, index, o.area(boxes, 1))
	o.copy(r.fields, "priority")
	if at, err := o.point(o.peek("goLocation")); err == nil {
		o.take("goLocation")
		r.fields["go"] = at
	}
	if music := o.peek("music"); music != nil {
		if _, known := pack.Track(music.Text); known {
			o.copy(r.fields, "music")
		} else {
			r.refer(reference{kind: "music", name: music.Text, set: func(string) {}})
		}
	}
	if v := o.take("parent"); v != nil {
		parent := cmp.Or(o.object(v).text("name"), v.Text)
		r.refer(reference{kind: "region", name: parent, key: regionKey(index, parent), set: r.orParam("parent", parent)})
	}
	if class := o.text("$type"); class != "" {
		setParam(r.fields, "class", class)
		disabled, _ := cmp.Or(o.peek("guardsDisabled"), word("")).Bool()
		r.applyRules(class, disabled)
	}
	o.keepRest(r.fields)
	return r
}

func (s *source) addRegion(line int, name string, index int, area []map[string]int64) *record {
	id := idOf(name)
	if id == "" {
		id = "region"
		if len(area) > 0 {
			id = fmt.Sprint("region_", area[0]["x1"], "_", area[0]["y1"])
		}
	}
	r := s.add("region", fmt.Sprint(id, "_", index), line, fields{"map": index, "area": area})
	if name != "" {
		r.fields["name"], r.key = name, regionKey(index, name)
	}
	return r
}

// area reads rectangles whose far edges lie this far beyond their last tile.
func (s *source) area(boxes []*textfile.Value, beyond int64) []map[string]int64 {
	area := []map[string]int64{}
	for _, v := range boxes {
		if box, err := readBox(s.object(v), beyond); err != nil {
			s.skip(v.Line, "rectangle: %v", err)
		} else {
			area = append(area, box)
		}
	}
	return area
}

func readBox(o *object, beyond int64) (map[string]int64, error) {
	box := map[string]int64{}
	for axis, size := range map[string]string{"x": "width", "y": "height"} {
		if from, ok := o.number(axis); ok {
			o.put(axis+"1", word(fmt.Sprint(from)))
			if n, ok := o.number(size); ok {
				o.put(axis+"2", word(fmt.Sprint(from+n)))
			} else {
				return nil, fmt.Errorf("its %q should be a whole number", size)
			}
		}
	}
	for _, key := range []string{"x2", "y2", "z2", "x1", "y1", "z1"} {
		if part := o.take(key); part != nil {
			n, ok := part.Int()
			if !ok {
				return nil, fmt.Errorf("%q should be a whole number, not %s", key, part.Describe())
			}
			box[key] = n
		} else if key == "x2" || key == "y2" {
			return nil, fmt.Errorf("it has no %q", key)
		} else if key[0] != 'z' {
			o.warn(o.line, "It was taken as 0.", "a rectangle has no %q", key)
			box[key] = 0
		}
	}
	o.reportRest()
	for _, axis := range []string{"x", "y", "z"} {
		low, hasLow := box[axis+"1"]
		if high, hasHigh := box[axis+"2"]; hasLow && hasHigh {
			box[axis+"1"], box[axis+"2"] = min(low, high), max(min(low, high), max(low, high)-beyond)
		}
	}
	return box, nil
}

// readRegionFile reads Moongate's regions.json.
func readRegionFile(file *object) {
	music := map[string][]any{}
	for _, v := range textfile.Elements(file.take("musicLists")) {
		file.count("music_lists", 1)
		list := file.object(v)
		id := list.text("id")
		if id == "" {
			file.skip(v.Line, "the music list %q has no id, so no region can play it", list.text("name"))
			continue
		}
		for _, track := range textfile.Elements(list.take("music")) {
			music[id] = append(music[id], textfile.Plain(track))
		}
	}
	for _, v := range textfile.Elements(file.take("regions")) {
		readListedRegion(file.object(v), music)
	}
	file.take("header")
	file.reportRest()
}

func readListedRegion(o *object, music map[string][]any) {
	boxes := textfile.Elements(o.take("coordinates"))
	o.count("regions", 1)
	o.count("rectangles", len(boxes))
	name := o.text("name")
	index, err := o.mapIndex(cmp.Or(o.text("mapId"), "0"))
	if err != nil {
		o.skip(o.line, "region %q: %v", name, err)
		return
	}
	r := o.addRegion(o.line, name, index, o.area(boxes, 0))
	if o.flag("disabled") {
		o.warn(o.line, `Its rectangles are in the param "disabled_area".`, "region %q is disabled, so it covers nothing", name)
		setParam(r.fields, "disabled_area", r.fields["area"])
		r.fields["area"] = []any{}
	}
	if list := o.text("musicList"); music[list] != nil {
		r.fields["music"] = music[list]
	} else if list != "" {
		r.refer(reference{kind: "music list", name: list, set: r.orParam("music_list", list)})
	}
	if number := o.text("abWeath"); number != "" {
		id := weatherID(number)
		r.refer(reference{kind: "weather", name: id, set: func(found string) { r.fields["weather"] = cmp.Or(found, id) }})
	}
	o.keepRest(r.fields)
	r.applyFlags()
}

// weatherID uses the number, which is all that a region knows of its weather.
func weatherID(number string) string { return "weather_" + idOf(number) }

func readWeatherFile(file *object) {
	for _, v := range textfile.Elements(file.take("weatherTypes")) {
		o := file.object(v)
		o.count("weather_types", 1)
		r := o.add("weather", weatherID(cmp.Or(o.text("id"), "0")), o.line, fields{})
		o.copy(r.fields, "name")
		for kind := range strings.FieldsSeq("rain snow storm") {
			fall := fields{"chance": 0}
			o.copy(fall, kind+"Chance>chance")
			o.child(kind+"Intensity").copy(fall, "min", "max")
			r.fields[kind] = fall
		}
		temperature := fields{}
		o.copy(temperature, "minTemp>min", "maxTemp>max")
		r.fields["temperature"] = temperature
		o.keepRest(r.fields)
	}
	file.take("header")
	file.reportRest()
}
