package importer

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	doorClass  = regexp.MustCompile(`(door|(wood|iron)_gate(_short)?)_?\d*$`)
	plainClass = regexp.MustCompile(`^(localized_)?(static|sign)$`) // a picture and a name are all that these are
)

func blockDecoration(o *object, b *block, maps []int, id string) {
	graphic, _ := word(b.graphic).Int()
	class := idOf(b.class)
	r := o.add("decoration", id, b.line, fields{"map": maps, "points": b.points})
	if graphic != 0 {
		r.fields["graphic"] = fmt.Sprintf("0x%04X", graphic)
	}
	o.copy(r.fields, "hue", "name")
	r.readLabel(o)
	r.readDestination(o)
	if len(b.extras) > 0 {
		setParam(r.fields, "extra_columns", b.extras)
	}
	ref := reference{kind: "decoration class", name: b.class, optional: plainClass.MatchString(class), set: func(id string) {
		if id != "" && id != "placed_decoration" { // a class may be that one's alias, to say that a picture is enough
			r.fields["item"] = id
		} else if r.fields["name"] == nil && class != "localized_static" {
			r.fields["name"] = strings.ReplaceAll(strings.TrimPrefix(strings.TrimSuffix(class, "_addon"), "localized_"), "_", " ")
		}
	}}
	if o.has("facing") && (strings.Contains(class, "door") || strings.Contains(class, "gate")) || doorClass.MatchString(class) && graphic != 0 {
		r.fields["door"], ref.kind, ref.optional = true, "door", true
		o.copy(r.fields, "facing>door")
	} else if graphic == 0 {
		r.fields["item"] = class
	}
	if class != "static" {
		setParam(r.fields, "class", b.class)
		r.refer(ref)
	}
	o.keepRest(r.fields)
}

// readLabel names a thing by one of the client's texts.
func (r *record) readLabel(o *object) {
	number, ok := o.number("labelNumber")
	if !ok {
		return
	}
	setParam(r.fields, "label_number", number)
	if label := o.job.labels()[number]; label == "" {
		o.job.losses[lostLabel]++
	} else if r.fields["name"] == nil {
		r.fields["name"] = label
	}
}

// readDestination gives a moongate, or a keyword or skill teleporter, the param that a plain teleporter has.
func (r *record) readDestination(o *object) {
	points := []string{"pointDest", "locDest", "target", "toLocation"}
	i := slices.IndexFunc(points, o.has)
	at, err := o.point(o.peek(points[max(i, 0)]))
	if err != nil {
		return
	}
	o.take(points[i])
	o.rename("mapDestination>mapDest", "targetMap>mapDest", "toMap>mapDest")
	site := siteOf(at, 0)
	to := fields{"x": site.X, "y": site.Y, "z": site.Z}
	if o.has("mapDest") {
		if to["map"], err = o.mapIndex(o.text("mapDest")); err != nil {
			o.warn(o.line, "It leads nowhere.", "teleporter: %v", err)
			return
		}
	}
	setParam(r.fields, "to", to)
}

func blockTeleporter(o *object, b *block, index int, at []int64) {
	to, err := o.point(o.take("pointDest"))
	toMap, bad := o.mapIndex(cmp.Or(o.text("mapDest"), fmt.Sprint(index)))
	if err = cmp.Or(err, bad); err != nil {
		o.skip(b.line, "teleporter: %v", err)
		return
	}
	r := o.addTeleporter(b.line, index, at, toMap, to)
	o.copy(r.fields, "hue", "name")
	o.keepRest(r.fields)
}

func blockSpawner(o *object, index int, at []int64) {
	r := o.addSpawner("", index, at)
	var entries []any
	for _, v := range o.takeAll("spawn") {
		entry := fields{}
		r.spawns(entry, v.Text, o.line)
		entries = append(entries, entry)
	}
	r.fields["entries"] = entries
	o.copy(r.fields, "count", "minDelay", "maxDelay", "homeRange", "walkingRange", "team")
	o.keepRest(r.fields)
}
