package importer

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"moongate/host/internal/load/textfile"
)

// The formats that have an entry to a line, and no heading to be known by.
var (
	csvLine     = regexp.MustCompile(`^"?[\d.]+"?\s*([,;\t])(?:[\s"]*-?[\d.]+[\s"]*[,;\t]){2}[\s"]*\pL[^,;\t]*[,;\t](?:[\s"]*-?[\d.]+[\s"]*[,;\t]){3}[\s"]*\pL`)
	signLine    = regexp.MustCompile(`^(\d)\s+(0[xX][[:xdigit:]]+|\d+)\s+(\d+\s+\d+\s+-?\d+)\s+(.*[\pL#].*)$`)
	premiumLine = regexp.MustCompile(`^\*\s*(?:\|[^|]*){21}`)
)

// firstMatch returns the parts of the first line that has a format's shape.
func firstMatch(text string, shape *regexp.Regexp) []string {
	for line := range strings.Lines(text) {
		if m := shape.FindStringSubmatch(strings.TrimSpace(line)); m != nil {
			return m
		}
	}
	return nil
}

// eachLine visits the lines that are not comments, trimmed.
func eachLine(text string, visit func(number int, line string)) {
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); !isComment(line) {
			visit(i+1, line)
		}
	}
}

// isSigns asks for most lines, since other tables have a few of this shape.
func isSigns(text string) bool {
	lead := 0
	eachLine(text, func(_ int, line string) {
		if lead--; signLine.MatchString(line) {
			lead += 2
		}
	})
	return lead > 0
}

func word(text string) *textfile.Value { return &textfile.Value{Kind: textfile.String, Text: text} }

// pointOf reads three cells as x, y and z.
func (s *source) pointOf(cells []string) ([]int64, error) {
	return s.point(&textfile.Value{Items: []*textfile.Value{word(cells[0]), word(cells[1]), word(cells[2])}})
}

// readTeleporterRows reads ServUO's teleporters.csv: x, y, z and map, the same for where it leads, and whether it leads back.
func (s *source) readTeleporterRows(text string, separator rune) {
	rows := csv.NewReader(strings.NewReader(text))
	rows.Comma, rows.Comment, rows.FieldsPerRecord, rows.LazyQuotes = separator, '#', -1, true
	for {
		row, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			s.skip(0, "%v", err)
			continue
		}
		line, _ := rows.FieldPos(0)
		if !slices.ContainsFunc(row, func(cell string) bool { _, ok := word(cell).Float(); return ok }) { // a heading, or an empty row
			continue
		}
		s.count("teleporters", 1)
		row = append(row, make([]string, 9)...)
		place := func(cells []string) (int, []int64, error) {
			index, err := s.mapIndex(cells[3])
			at, bad := s.pointOf(cells)
			return index, at, cmp.Or(bad, err)
		}
		fromMap, from, err := place(row[:4])
		toMap, to, bad := place(row[4:8])
		if err = cmp.Or(err, bad); err != nil {
			s.skip(line, "teleporter: %v", err)
		} else {
			s.addTeleporter(line, fromMap, from, toMap, to).fields["back"] = cmp.Or(strings.TrimSpace(row[8]), "false")
		}
	}
}

// numberedMaps reads the numbering of signs.cfg and Premium Spawner, in which 0 is both Felucca and Trammel.
func numberedMaps(text string) ([]int, error) {
	switch n, ok := word(text).Int(); {
	case !ok || n < 0 || n > 256:
		return nil, fmt.Errorf("the map should be a number, not %.60q", text)
	case n == 0:
		return []int{0, 1}, nil
	default:
		return []int{int(n) - 1}, nil
	}
}

// readSigns reads signs.cfg: map, graphic, x, y, z, and a text or the #number of one of the client's.
func (s *source) readSigns(text string) {
	eachLine(text, func(number int, line string) {
		s.count("signs", 1)
		m := signLine.FindStringSubmatch(line)
		if m == nil {
			s.skip(number, `%.60q is not "map graphic x y z text"`, line)
			return
		}
		maps, _ := numberedMaps(m[1])
		at, err := s.point(word(m[3]))
		if err != nil {
			s.skip(number, "sign: %v", err)
			return
		}
		o, b := &object{source: s, line: number}, &block{line: number, class: "Sign", graphic: m[2], points: [][]int64{at}}
		if label, ok := strings.CutPrefix(m[4], "#"); ok {
			b.class = "LocalizedSign"
			o.put("labelNumber", word(label))
		} else {
			o.put("name", word(m[4]))
		}
		blockDecoration(o, b, maps, "sign_"+placeID(maps[0], at))
	})
}

// readPremiumSpawners reads lines of: *, six lists of creatures, x, y, z, map, two delays in minutes, the walking
// and home ranges, a number, and the six lists' counts. A line such as "overridemap 1" holds for those below it.
func (s *source) readPremiumSpawners(text string) {
	overrides := map[string]string{}
	eachLine(text, func(number int, line string) {
		if words := strings.Fields(strings.ToLower(line)); len(words) == 2 && strings.HasPrefix(words[0], "override") {
			overrides[words[0]] = strings.TrimPrefix(words[1], "-1")
			return
		} else if !premiumLine.MatchString(line) {
			s.skip(number, "%.60q is not a Premium Spawner's line, which starts with * and has 22 columns", line)
			return
		}
		columns := strings.Split(line, "|")
		for i := range columns {
			columns[i] = strings.TrimSpace(columns[i])
		}
		columns[10] = cmp.Or(overrides["overridemap"], columns[10])
		columns[11] = cmp.Or(overrides["overridemintime"], columns[11])
		columns[12] = cmp.Or(overrides["overridemaxtime"], columns[12])
		s.count("spawners", 1)
		if err := s.readPremiumSpawner(number, columns); err != nil {
			s.skip(number, "spawner: %v", err)
		}
	})
}

func (s *source) readPremiumSpawner(line int, columns []string) error {
	maps, err := numberedMaps(columns[10])
	at, bad := s.pointOf(columns[7:])
	var specs []spawnSpec
	var total int64
	for i, list := range columns[1:7] {
		if list == "" {
			continue
		}
		count, ok := word(columns[16+i]).Int()
		if total += count; !ok {
			return fmt.Errorf("a count should be a whole number, not %.60q", columns[16+i])
		}
		for _, class := range strings.FieldsFunc(list, func(r rune) bool { return r == ':' }) {
			specs = append(specs, spawnSpec{strings.TrimSpace(class), columns[16+i]})
		}
	}
	s.count("spawn_entries", len(specs))
	if err = cmp.Or(err, bad); err != nil {
		return err
	}
	for _, index := range maps {
		r, entries := (&object{source: s, line: line}).addSpawner("", index, at), []any{}
		for _, spec := range specs {
			entry := fields{"max": spec.max}
			r.spawns(entry, spec.class, line)
			entries = append(entries, entry)
		}
		r.fields["entries"], r.fields["count"], r.fields["walkingRange"], r.fields["homeRange"] = entries, total, columns[13], columns[14]
		for i, key := range []string{"minDelay", "maxDelay"} {
			r.fields[key] = strings.ToLower(columns[11+i])
			if _, plain := word(columns[11+i]).Float(); plain {
				r.fields[key] = columns[11+i] + "m"
			}
		}
	}
	return nil
}
