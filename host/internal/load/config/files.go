package config

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
)

// ChangesName is the file in which the .settings command keeps its changes, beside moongate.toml.
const ChangesName = "settings.toml"

// File is moongate.toml or settings.toml as it was read. One that is missing has no text.
type File struct{ Name, Path, Text string }

// source is what a Config was made from.
type source struct {
	files [2]File
	sets  []string
	keys  []*key
}

// Files returns moongate.toml and settings.toml.
func (c Config) Files() [2]File { return cmp.Or(c.from, &source{}).files }

// Paths says where a shard's moongate.toml and settings.toml are, or would be.
func Paths(dir string) []string {
	files, _ := readFiles(cmp.Or(dir, "."))
	return []string{files[0].Path, files[1].Path}
}

func readFiles(dir string) (files [2]File, problems diag.List) {
	if _, err := os.ReadDir(dir); err != nil {
		problems = diag.List{{
			File: dir, Message: fmt.Sprint("cannot read the shard folder: ", cmp.Or(errors.Unwrap(err), err)),
			Hint: `Check --dir, or make a new shard with "moongate init".`,
		}}
	}
	fsys := os.DirFS(dir)
	for i, name := range []string{FileName, ChangesName} {
		spelt, found := textfile.Find(fsys, name)
		files[i] = File{Name: name, Path: filepath.Join(dir, cmp.Or(spelt, name))}
		var err error
		if found {
			if files[i].Text, err = textfile.Read(fsys, spelt); err != nil {
				problems = append(problems, textfile.Problem(files[i].Path, err))
			}
		} else if spelt, found = textfile.Find(fsys, name+".txt"); found {
			problems = append(problems, diag.Problem{
				File: filepath.Join(dir, spelt), Message: "the settings file must be called " + name, Hint: "Take the .txt off its name. Windows may be hiding it.",
			})
		}
	}
	return files, problems
}

// HalfSaved is the message of the problem that a confirmed reading does not have.
const HalfSaved = "this file is missing, empty or cut short"

// Again reads the files once more, under the same flags. Unless confirmed, it refuses one that looks half saved.
func (c Config) Again(dir string, confirmed bool) (Config, error) {
	files, problems := readFiles(cmp.Or(dir, "."))
	for i, before := range c.Files() {
		if now := files[i]; !confirmed && len(problems) == 0 && cutShort(before.Text, now.Text) {
			problems = append(problems, diag.Problem{
				File: now.Path, Line: 1 + strings.Count(now.Text, "\n"), Message: HalfSaved,
				Hint: "Save it again. If it is as you want it, .reload confirms that.",
			})
		}
	}
	return parse(files, cmp.Or(c.from, &source{}).sets, problems)
}

// cutShort reports whether a text has lost everything, or all that came after the middle of a line that was not its last.
func cutShort(before, now string) bool {
	lost, ok := strings.CutPrefix(before, now)
	if !ok || strings.TrimSpace(lost) == "" {
		return false
	}
	return now == "" || !strings.HasSuffix(now, "\n") && lost[0] != '\n' && strings.Contains(strings.TrimSpace(lost), "\n")
}

// IneffectiveEdits warns of the edits to moongate.toml, since the reading before, that change nothing in a running shard.
func (c Config) IneffectiveEdits(started, before Config) (problems diag.List) {
	if c.Files()[0] == before.Files()[0] {
		return nil
	}
	warn := func(file string, line int, message, hint string) {
		problems = append(problems, diag.Problem{File: file, Line: line, Severity: diag.Warning, Message: message, Hint: hint})
	}
	running := started.keys()
	for i, k := range c.keys() {
		if !reflect.DeepEqual(k.field.Interface(), running[i].field.Interface()) {
			warn(c.Files()[0].Path, k.from.line, k.String()+" has changed, and takes effect only at the next start", "Restart the shard to use it.")
		}
	}
	for _, set := range c.Packs {
		if old, _ := findOverride(before.Packs, FileName, set.Name()); set.Source != FileName || old.Value == set.Value {
			continue
		}
		if flag, hidden := findOverride(c.Packs, "--set", set.Name()); hidden {
			warn(set.File, set.Line, fmt.Sprintf("%s is hidden by %s", set.Name(), flag.File), "Start the shard without that flag to use it.")
		} else if change, hidden := findOverride(c.Packs, ChangesName, set.Name()); hidden {
			warn(set.File, set.Line, fmt.Sprintf("%s is hidden by %s:%d", set.Name(), change.File, change.Line), "To use it, type .settings reset "+set.Name())
		}
	}
	return problems
}

// keys are as they were read, whatever has been done to the Config since.
func (c Config) keys() []*key {
	if c.from == nil {
		return keysOf(&c)
	}
	return c.from.keys
}
