package importer

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"testing/fstest"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
	"moongate/host/pack"
)

// others loads what the shard has besides the files that this import replaces, for either kind of terrain.
func (t *target) others() (contents []*pack.Content, err error) {
	folder := os.DirFS(t.Content)
	if t.fresh {
		folder = t.Builtin
	}
	t.draft = fstest.MapFS{}
	textfile.Walk(folder, func(name string, err error) {
		if err != nil {
			return // a matter for check
		}
		if data, err := fs.ReadFile(folder, name); err == nil {
			t.draft[name] = &fstest.MapFile{Data: data}
		}
	})
	for _, name := range t.stale {
		delete(t.draft, path.Join(t.Pack, name))
	}
	for _, s := range t.sources {
		delete(t.draft, path.Join(t.Pack, s.output))
	}
	for _, terrain := range []string{pack.TerrainUO, pack.TerrainBuiltin} {
		content, _ := pack.Load(t.draft, pack.Options{Terrain: terrain})
		for _, p := range content.Packs {
			if textfile.Fold(p.Name) == textfile.Fold(t.Pack) && path.Base(p.Dir) != t.Pack {
				return nil, fmt.Errorf("%s is a pack named %q already; choose another name", p.Dir, p.Name)
			}
		}
		contents = append(contents, content)
	}
	return contents, nil
}

// vet loads the pack before it is written, and leaves out the entries that would stop a shard from starting.
// Leaving one out can orphan another, so it goes round until nothing is wrong.
func (t *target) vet() error {
	t.draft[path.Join(t.Pack, manifestName)] = &fstest.MapFile{Data: t.manifest()}
	for again := true; again; {
		again = false
		byFile := map[string]*source{}
		for _, s := range t.sources {
			s.records = slices.DeleteFunc(s.records, func(r *record) bool { return r.dropped })
			text, err := s.encode()
			if err != nil {
				return err
			}
			name := path.Join(t.Pack, s.output)
			t.draft[name], byFile[path.Join("content", name)] = &fstest.MapFile{Data: text}, s
		}
		_, problems := pack.Load(t.draft, pack.Options{Terrain: pack.TerrainUO})
		for _, p := range problems {
			s, i := byFile[p.File], p.Line-firstLine
			if s == nil || p.Severity != diag.Error {
				continue
			}
			if i < 0 || i >= len(s.records) {
				return fmt.Errorf("%s cannot be imported: %s", s.file, p.Message)
			}
			if r := s.records[i]; !r.dropped {
				r.dropped, again = true, true
				s.skip(r.line, "%s %q: %s", r.kind, r.id, p.Message)
			}
		}
	}
	return nil
}

// firstLine is where encode puts the first record.
const firstLine = 2

// encode writes a record to a line, so that a line of a problem or a diff is one entry.
func (s *source) encode() ([]byte, error) {
	text := bytes.NewBufferString("[")
	for i, r := range s.records {
		id, _ := json.Marshal(r.id)
		body, err := json.Marshal(r.fields)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", s.file, r.line, err)
		}
		if i > 0 {
			text.WriteByte(',')
		}
		fmt.Fprintf(text, "\n  {\"type\":%q,\"id\":%s", r.kind, id)
		if len(r.fields) > 0 {
			text.WriteByte(',')
		}
		text.Write(body[1:])
	}
	text.WriteString("\n]\n")
	return text.Bytes(), nil
}
