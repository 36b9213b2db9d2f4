package importer

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
)

// source is one file to import. It becomes one file of the pack.
type source struct {
	job     *job
	file    string // the path to show in messages
	abs     string
	name    string // below the folder being imported, with slashes
	sum     string // of its text
	convert func()
	records []*record
	output  string // the path in the pack
}

func (s *source) warn(line int, hint, format string, args ...any) {
	s.job.report.Problems = append(s.job.report.Problems,
		diag.Problem{File: s.file, Line: line, Severity: diag.Warning, Message: fmt.Sprintf(format, args...), Hint: hint})
}

// LeftOut is the hint of a warning about an entry that the pack does without.
const LeftOut = "The entry was left out."

func (s *source) skip(line int, format string, args ...any) {
	s.job.report.Skipped++
	s.warn(line, LeftOut, format, args...)
}

// repeats reports an entry that is left out because another does its job.
func (s *source) repeats(line int, format string, args ...any) {
	s.job.report.Skipped++
	s.lost(repeated, line, format, args...)
}

func (s *source) count(noun string, n int) { s.job.report.Read[noun] += n }

func (j *job) readSources(ctx context.Context) error {
	info, err := os.Stat(j.Source)
	if err != nil {
		return fmt.Errorf("cannot import: %w", err)
	}
	dir, names := filepath.Dir(j.Source), []string{filepath.Base(j.Source)}
	j.chooseExpansion()
	if info.IsDir() {
		dir, names = j.Source, j.choose(j.list())
	}
	root, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	content, err := filepath.Abs(j.Content)
	if err != nil {
		return err
	}
	for i, name := range names {
		if err := ctx.Err(); err != nil {
			return err
		}
		j.Progress("Reading", i, len(names))
		s := &source{job: j, name: name, file: filepath.Join(dir, name), abs: filepath.Join(root, name)}
		if within(content, s.abs) {
			s.warn(0, "", "this file is in the shard's content folder already, so it was not imported")
		} else if err := s.recognise(os.DirFS(dir)); err != nil {
			j.report.Problems = append(j.report.Problems, textfile.Problem(s.file, err))
		} else if s.convert == nil {
			j.report.Unrecognised = append(j.report.Unrecognised, s.file)
		} else {
			j.sources = append(j.sources, s)
		}
	}
	for _, s := range j.sources {
		s.convert() // only now, as any file may have named a map
	}
	return nil
}

func (j *job) list() (names []string) {
	folders := j.dataFolders()
	if j.checkout = folders != nil; !j.checkout {
		folders = []string{"."}
	}
	for _, folder := range folders {
		textfile.Walk(os.DirFS(filepath.Join(j.Source, folder)), func(name string, err error) {
			if name = path.Join(folder, name); err != nil {
				j.report.Problems = append(j.report.Problems, textfile.Problem(filepath.Join(j.Source, name), err))
			} else {
				names = append(names, name)
			}
		})
	}
	return names
}

func within(dir, file string) bool {
	rel, err := filepath.Rel(dir, file)
	return err == nil && filepath.IsLocal(rel)
}

// recognise goes by the text. The extension only says whether a file that cannot be read was meant to be data.
func (s *source) recognise(fsys fs.FS) error {
	ext := strings.ToLower(path.Ext(s.name))
	isJSON, isYAML := ext == ".json" || ext == ".jsonc", ext == ".yaml" || ext == ".yml"
	text, err := textfile.Read(fsys, s.name)
	if err != nil {
		if isJSON || isYAML || slices.Contains([]string{".cfg", ".csv", ".xml", ".map"}, ext) {
			return err
		}
		return nil
	}
	s.sum = digest([]byte(text))
	if strings.HasPrefix(strings.TrimSpace(text), "<") {
		return s.recogniseXML(text)
	} else if s.recogniseLines(text); s.convert != nil {
		return nil
	}
	values, err := textfile.ParseJSON(text)
	if err != nil && !isJSON {
		values, err = parseYAML(text)
	}
	if err != nil && (isJSON || isYAML) {
		return err
	}
	var entries []*textfile.Value
	for _, v := range values {
		entries = append(entries, textfile.Elements(v)...)
	}
	s.recogniseEntries(entries)
	return nil
}

func (s *source) recogniseLines(text string) {
	if isDecoration(text) {
		s.convert = func() { s.readDecoration(text) }
	} else if m := firstMatch(text, csvLine); m != nil {
		s.convert = func() { s.readTeleporterRows(text, rune(m[1][0])) }
	} else if firstMatch(text, premiumLine) != nil {
		s.convert = func() { s.readPremiumSpawners(text) }
	} else if isSigns(text) {
		s.convert = func() { s.readSigns(text) }
	}
}

// recogniseEntries lets the first entry that shows a format speak for the damaged ones around it.
func (s *source) recogniseEntries(entries []*textfile.Value) {
	for _, v := range entries {
		first := s.object(v)
		if first.has("fileIndex") && first.has("name") {
			s.learnMaps(entries)
			return
		}
		if format := formatOf(first); format != nil {
			s.convert = func() {
				for _, v := range entries {
					if v.Kind != textfile.Object {
						s.skip(v.Line, "expected an entry, found %s", v.Describe())
					} else {
						format(s.object(v))
					}
				}
			}
			return
		}
	}
}

// formatOf looks inside the lists, since a file of another kind may have one of the same name.
func formatOf(o *object) func(*object) {
	switch {
	case o.has("entries") && (o.has("location") || o.has("map") && o.has("x")):
		return readSpawner
	case o.lists("src", "map") && o.has("dst"), o.lists("source", "map") && o.has("destination"):
		return readTeleporter
	case o.has("map") && (o.lists("area", "x1", "x2", "x") || o.lists("rects", "x1", "x2", "x")):
		return func(o *object) { convertRegion(o) }
	case o.has("name") && o.holdsLocations():
		return readLocations
	case o.lists("weatherTypes", "id", "name"):
		return readWeatherFile
	case o.lists("regions", "coordinates"):
		return readRegionFile
	case o.has("id") && o.has("itemId") && (o.has("width") || o.has("height")) && !o.has("type"):
		return readContainer
	case o.has("id") && templateKind(o) != "":
		return readTemplate
	}
	return nil
}
