package importer

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"moongate/host/internal/load/textfile"
)

const (
	manifestName = "pack.toml"
	ledgerName   = ".imported.json" // hidden, so that it is not loaded as content
)

// origin is the ledger's note on one file that an import wrote.
type origin struct {
	Source    string `json:"source"` // from the pack's folder
	SourceSum string `json:"sourceSum"`
	Sum       string `json:"sum"`
}

// target is the pack's folder.
type target struct {
	*job
	dir    string // absolute
	fresh  bool   // the shard has no content folder
	ledger map[string]origin
	stale  []string     // files whose sources are gone or passed over
	draft  fstest.MapFS // the content folder as it will be
}

func digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data))[:32] }

// textDigest is the same after an editor or version control has only changed the line ends.
func textDigest(data []byte) string { return digest(bytes.ReplaceAll(data, []byte("\r"), nil)) }

func exists(file string) bool {
	_, err := os.Lstat(file)
	return !errors.Is(err, fs.ErrNotExist)
}

func (j *job) openTarget() (*target, error) {
	dir, err := filepath.Abs(j.report.Folder)
	if err != nil {
		return nil, err
	}
	t := &target{job: j, dir: dir, fresh: j.Builtin != nil && !exists(j.Content), ledger: map[string]origin{}}
	if !exists(filepath.Dir(j.Content)) {
		return nil, fmt.Errorf("there is no folder %s", filepath.Dir(j.Content))
	}
	data, err := os.ReadFile(filepath.Join(dir, ledgerName))
	if err == nil {
		err = json.Unmarshal(data, &t.ledger)
		if err != nil || t.ledger == nil || slices.ContainsFunc(slices.Collect(maps.Keys(t.ledger)), func(name string) bool { return !filepath.IsLocal(name) }) {
			return nil, fmt.Errorf("%s is damaged; restore it, or import into a new pack", filepath.Join(j.report.Folder, ledgerName))
		}
		return t, nil
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	children, _ := os.ReadDir(dir)
	if t.fresh {
		children, _ = fs.ReadDir(j.Builtin, j.Pack)
	}
	if slices.ContainsFunc(children, func(child fs.DirEntry) bool { return !textfile.Ignored(child.Name()) }) {
		return nil, fmt.Errorf("%s was not written by an import, so it was left alone; choose another name with --pack", j.report.Folder)
	}
	return t, nil
}

func (t *target) sourceOf(o origin) string {
	if filepath.IsAbs(o.Source) {
		return filepath.Clean(o.Source)
	}
	return filepath.Join(t.dir, o.Source)
}

// assignFiles gives each source the file that it had last time, even if it has been moved since, or else a free one.
func (t *target) assignFiles() {
	free := slices.Sorted(maps.Keys(t.ledger))
	claim := func(matches func(s *source, name string, o origin) bool) {
		for _, s := range t.sources {
			if i := slices.IndexFunc(free, func(name string) bool { return s.output == "" && matches(s, name, t.ledger[name]) }); i >= 0 {
				s.output = free[i]
				free = slices.Delete(free, i, i+1)
			}
		}
	}
	claim(func(s *source, _ string, o origin) bool { return t.sourceOf(o) == s.abs })
	claim(func(s *source, name string, o origin) bool {
		gone, same, namesake := !exists(t.sourceOf(o)), o.SourceSum == s.sum, name == s.stem()+".json"
		return gone && same || namesake && (gone || same)
	})
	taken := map[string]bool{}
	for name := range t.ledger {
		taken[name] = true
	}
	for _, s := range t.sources {
		for n, name := 2, s.stem()+".json"; s.output == ""; n, name = n+1, fmt.Sprint(s.stem(), "_", n, ".json") {
			if !taken[name] && !exists(filepath.Join(t.dir, name)) {
				s.output, taken[name] = name, true
			}
		}
	}
	root, _ := filepath.Abs(t.Source)
	passed := map[string]bool{}
	for _, file := range t.report.PassedOver {
		abs, _ := filepath.Abs(file)
		passed[abs] = true
	}
	for _, name := range free {
		if from := t.sourceOf(t.ledger[name]); within(root, from) && !exists(from) || passed[from] {
			t.stale = append(t.stale, name)
		}
	}
}

// stem is the source's path in plain words, without its extension.
func (s *source) stem() string {
	parts := strings.Split(strings.TrimSuffix(s.name, path.Ext(s.name)), "/")
	for i, part := range parts {
		if parts[i] = idOf(part); parts[i] == "" {
			parts[i] = "file"
		}
	}
	return path.Join(parts...)
}

func (t *target) manifest() []byte {
	text := fmt.Sprintf("name = %q\nversion = \"0.1.0\"\ndescription = \"Imported from another server's files.\"\n", t.Pack)
	if t.draft["base/"+manifestName] != nil && t.Pack != "base" {
		text += "dependencies = [\"base\"]\n"
	}
	if t.checkout {
		text += "terrain = \"uo\"\n"
	}
	return []byte(text)
}

// plan returns the files to write, with nil for those to remove, and brings the ledger up to date.
func (t *target) plan() (map[string][]byte, error) {
	changes := map[string][]byte{}
	var conflicts []error
	change := func(name string, text []byte) {
		old, err := os.ReadFile(filepath.Join(t.dir, name))
		switch last := t.ledger[name].Sum; {
		case errors.Is(err, fs.ErrNotExist):
			if text != nil {
				changes[name] = text
			}
		case err != nil:
			conflicts = append(conflicts, err)
		case text != nil && (textDigest(old) == digest(text) || digest(text) == last): // nothing new, so any edits stand
		case textDigest(old) != last:
			conflicts = append(conflicts, fmt.Errorf("%s has been edited since it was imported; move it out of the pack, or undo the edit", filepath.Join(t.report.Folder, name)))
		default:
			changes[name] = text
		}
	}
	for _, name := range t.stale {
		change(name, nil)
		delete(t.ledger, name)
	}
	for _, s := range t.sources {
		text := t.draft[path.Join(t.Pack, s.output)].Data
		change(s.output, text)
		from, err := filepath.Rel(t.dir, s.abs)
		if err != nil {
			from = s.abs // on another drive
		}
		t.ledger[s.output] = origin{Source: filepath.ToSlash(from), SourceSum: s.sum, Sum: digest(text)}
	}
	if _, found := textfile.Find(os.DirFS(t.dir), manifestName); !found {
		changes[manifestName] = t.manifest()
	}
	if conflicts != nil {
		return nil, errors.Join(append(conflicts, errors.New("nothing was written"))...)
	}
	return changes, nil
}

func (t *target) write() error {
	changes, err := t.plan()
	if err != nil {
		return err
	}
	if t.fresh { // a content folder replaces all of the built-in one
		if err := os.CopyFS(t.Content, t.Builtin); err != nil {
			return err
		}
	}
	ledger, err := json.MarshalIndent(t.ledger, "", "  ")
	if err != nil {
		return err
	}
	ledgerFile := filepath.Join(t.dir, ledgerName)
	if !exists(ledgerFile) { // so that an import which is cut short can be run again
		if err := replace(ledgerFile, ledger); err != nil {
			return err
		}
	}
	for i, name := range slices.Sorted(maps.Keys(changes)) {
		t.Progress("Writing", i, len(changes))
		if err := replace(filepath.Join(t.dir, name), changes[name]); err != nil {
			return err
		}
		t.report.Changed = append(t.report.Changed, name)
	}
	if old, _ := os.ReadFile(ledgerFile); textDigest(old) == digest(ledger) {
		return nil
	}
	return replace(ledgerFile, ledger)
}

// replace removes the file if text is nil.
func replace(file string, text []byte) error {
	if text == nil {
		return os.Remove(file)
	}
	return textfile.Write(file, text)
}
