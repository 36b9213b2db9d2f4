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
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); isComment(line) {
			continue
		}
		if m := blockHeader.FindStringSubmatch(line); m != nil {
			b = &block{line: i + 1, class: m[1], graphic: m[2], properties: m[3], extras: fields{}}
			blocks = append(blocks, b)
			continue
		}
		m := pointLine.FindStringSubmatch(line)
		if m == nil {
			s.skip(i+1, `%.60q is neither "Type 0xGRAPHIC" nor "x y z"`, line)
			if line[0] > '9' {
				b = nil // a damaged header's points must not join the block above
			}
			continue
		}
		s.count("decorations", 1)
		if at, err := s.point(&textfile.Value{Kind: textfile.String, Text: m[1]}); err != nil {
			s.skip(i+1, "%v", err)
		} else if b == nil {
			s.skip(i+1, `this point has no "Type 0xGRAPHIC" above it`)
		} else if b.points = append(b.points, at); !isComment(m[2]) {
			b.extras[strings.Join(strings.Fields(m[1]), " ")] = m[2]
		}
	}
	s.count("decoration_blocks", len(blocks))
	maps := s.decorationMaps()
	for _, b := range blocks {
		s.readBlock(b, maps)
	}
}

// decorationMaps goes by the nearest folder that names a map, as ModernUO does.
func (s *source) decorationMaps() []int {
	special := map[string][]int{"britannia": {0, 1}, "bountyboards": {0}, "ruinedmaginciafel": {0}, "ruinedmaginciatram": {1}}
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
		blockDecoration(o, b, maps)
	}
}

func blockDecoration(o *object, b *block, maps []int) {
	graphic, _ := (&textfile.Value{Text: b.graphic}).Int()
	class := idOf(b.class)
	// The id holds nothing that an edit elsewhere in the file would change.
	id := fmt.Sprint(class, "_", digest(fmt.Append(nil, strings.ToLower(filepath.Base(o.abs)), maps, graphic, b.properties))[:8])
	r := o.add("decoration", id, b.line, fields{"map": maps, "points": b.points})
	if graphic != 0 {
		r.fields["graphic"] = fmt.Sprintf("0x%04X", graphic)
	}
	o.copy(r.fields, "hue", "name")
	if len(b.extras) > 0 {
		setParam(r.fields, "extra_columns", b.extras)
	}
	if class != "static" && class != "localized_static" {
		setParam(r.fields, "class", b.class)
		if r.fields["name"] == nil {
			r.fields["name"] = strings.ReplaceAll(strings.TrimSuffix(class, "_addon"), "_", " ")
		}
	}
	switch {
	case o.has("facing") && (strings.Contains(class, "door") || strings.Contains(class, "gate")):
		o.copy(r.fields, "facing>door")
	case graphic == 0:
		r.refer(reference{kind: "item", name: b.class, set: func(id string) { r.fields["item"] = cmp.Or(id, class) }})
	case class != "static" && class != "localized_static":
		r.refer(reference{kind: "decoration class", name: b.class, set: func(id string) {
			if id != "" {
				r.fields["item"] = id
			}
		}})
	}
	o.keepRest(r.fields)
}

func blockTeleporter(o *object, b *block, index int, at []int64) {
	to, err := o.point(o.take("pointDest"))
	toMap, bad := o.mapIndex(cmp.Or(o.text("mapDest"), fmt.Sprint(index)))
	if err = cmp.Or(err, bad); err != nil {
		o.skip(b.line, "teleporter: %v", err)
		return
	}
	r := o.addTeleporter(b.line, index, at, toMap, to)
	if b.graphic != "" {
		r.fields["graphic"] = b.graphic
	}
	o.copy(r.fields, "hue", "name")
	o.keepRest(r.fields)
}

func blockSpawner(o *object, index int, at []int64) {
	r := o.add("spawner", "spawner_"+placeID(index, at), o.line, fields{"map": index, "location": at})
	var entries []any
	for _, f := range o.left {
		if textfile.Fold(f.Key) == "spawn" {
			entry := fields{}
			r.spawns(entry, f.Value.Text, o.line)
			entries = append(entries, entry)
		}
	}
	r.fields["entries"] = entries
	o.left = slices.DeleteFunc(o.left, func(f textfile.Field) bool { return textfile.Fold(f.Key) == "spawn" })
	o.copy(r.fields, "count", "minDelay", "maxDelay", "homeRange", "walkingRange", "team")
	o.keepRest(r.fields)
}
