package importer

import (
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
		if !valued { // ServUO also writes ToLocation(1, 2, 3)
			key, text, valued = strings.Cut(property, "(")
		}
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
