package importer

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"moongate/host/internal/load/textfile"
)

var (
	blockHeader = regexp.MustCompile(`^([A-Za-z_][\w.]*)(?:\s+(0[xX][0-9A-Fa-f]+|\d+))?\s*(?:\((.*)\))?\s*(?:(?:#|//).*)?$`)
	pointLine   = regexp.MustCompile(`^(-?\d+[\s,]+-?\d+[\s,]+-?\d+)(?:$|[\s,]+(.*)|(?:#|//).*)$`)
	doorClass   = regexp.MustCompile(`(door|(wood|iron)_gate(_short)?)_?\d*$`)
	plainClass  = regexp.MustCompile(`^(localized_)?(static|sign)$`) // a picture and a name are all that these are
)

func isComment(line string) bool {
	return line == "" || line[0] == '#' || strings.HasPrefix(line, "//")
}

// isDecoration looks for a block's header with a point below it.
func isDecoration(text string) bool {
	var previous string
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); isComment(line) {
			continue
		}
		if pointLine.MatchString(line) && blockHeader.MatchString(previous) {
			return true
		}
		previous = line
	}
	return false
}

// block is one class of object, and the places that it stands at.
type block struct {
	line                       int
	class, graphic, properties string
	points                     [][]int64
	extras                     fields // further columns, by point
}

func (s *source) readDecoration(text string) {
	var blocks []*block
	var b *block
	eachLine(text, func(number int, line string) {
		if m := blockHeader.FindStringSubmatch(line); m != nil {
			b = &block{line: number, class: m[1], graphic: m[2], properties: m[3], extras: fields{}}
			blocks = append(blocks, b)
			return
		}
		m := pointLine.FindStringSubmatch(line)
		if m == nil {
			s.skip(number, `%.60q is neither "Type 0xGRAPHIC" nor "x y z"`, line)
			if line[0] > '9' {
				b = nil // a damaged header's points must not join the block above
			}
			return
		}
		s.count("decorations", 1)
		if at, err := s.point(word(m[1])); err != nil {
			s.skip(number, "%v", err)
		} else if b == nil {
			s.skip(number, `this point has no "Type 0xGRAPHIC" above it`)
		} else if b.points = append(b.points, at); !isComment(m[2]) {
			b.extras[strings.Join(strings.Fields(m[1]), " ")] = m[2]
		}
	})
	s.count("decoration_blocks", len(blocks))
	maps := s.decorationMaps()
	for _, b := range blocks {
		s.readBlock(b, maps)
	}
}

// decorationMaps goes by the nearest folder that names a map, as the servers do.
func (s *source) decorationMaps() []int {
	special := map[string][]int{"britannia": {0, 1}, "bountyboards": {0}, "ruinedmaginciafel": {0}, "ruinedmaginciatram": {1}, "exodus": {2}, "wrong": {0, 1}}
	for _, folder := range slices.Backward(strings.Split(filepath.ToSlash(filepath.Dir(s.abs)), "/")) {
		if maps, ok := special[textfile.Fold(folder)]; ok {
			return maps
		} else if index, ok := s.job.maps[textfile.Fold(folder)]; ok {
			return []int{index}
		}
	}
	s.warn(0, "For another map, put the file in a folder named after it, such as Trammel.", "no folder names this file's map, so it was placed on Felucca")
	return []int{0}
}

// header reads "Hue=0x482; Unlit" as an object.
func (s *source) header(b *block) *object {
	o := &object{source: s, line: b.line}
	for property := range strings.SplitSeq(b.properties, ";") {
		key, text, valued := strings.Cut(property, "=")
		v := &textfile.Value{Kind: textfile.String, Text: strings.TrimSpace(text), Line: b.line}
		if !valued {
			v.Kind, v.Text = textfile.Bool, "true"
		}
		if key = strings.TrimSpace(key); key != "" {
			o.left = append(o.left, textfile.Field{Key: key, Line: b.line, Value: v})
		}
	}
	return o
}

func (s *source) readBlock(b *block, maps []int) {
	o := s.header(b)
	switch class := strings.ToLower(b.class); {
	case len(b.points) == 0:
		s.skip(b.line, "%s has no points below it", b.class)
	case class == "teleporter" && o.has("pointDest"), class == "spawner" && o.has("spawn"):
		for _, index := range maps {
			for _, at := range b.points {
				if class == "spawner" {
					blockSpawner(s.header(b), index, at)
				} else {
					blockTeleporter(s.header(b), b, index, at)
				}
			}
		}
	default:
		// The id holds nothing that an edit elsewhere in the file would change.
		graphic, _ := word(b.graphic).Int()
		blockDecoration(o, b, maps, fmt.Sprint(idOf(b.class), "_", digest(fmt.Append(nil, strings.ToLower(filepath.Base(o.abs)), maps, graphic, b.properties))[:8]))
	}
}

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
		if id != "" {
			r.fields["item"] = id
		} else if r.fields["name"] == nil && class != "localized_static" {
			r.fields["name"] = strings.ReplaceAll(strings.TrimPrefix(strings.TrimSuffix(class, "_addon"), "localized_"), "_", " ")
		}
	}}
	if o.has("facing") && (strings.Contains(class, "door") || strings.Contains(class, "gate")) || doorClass.MatchString(class) && graphic != 0 {
		r.fields["door"], ref.kind, ref.optional = true, "door", true
		o.copy(r.fields, "facing>door")
	} else if graphic == 0 {
		r.fields["item"], ref.kind = class, "item"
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

// readDestination gives a keyword or skill teleporter the param that a plain one has.
func (r *record) readDestination(o *object) {
	at, err := o.point(o.peek("pointDest"))
	if err != nil {
		return
	}
	o.take("pointDest")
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
