package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
	"moongate/host/pack"
)

const changesHeading = "# The changes made with the .settings command. They win over moongate.toml. You may edit this file too.\n"

// assignment splits a line into a key with its equals sign, a value and a comment.
var assignment = regexp.MustCompile(`^([^=]*=\s*)(?:"(?:\\.|[^"\\])*"|'[^']*'|[^\s#"'{]+)(\s*(?:#.*)?)$`)

// With returns the config as it would be with one value in settings.toml, or for nil without one.
// It changes a single line, so that all that was written by hand stays.
func (c Config) With(name string, value *string) (Config, error) {
	files := c.Files()
	lines := strings.Split(strings.TrimSuffix(cmp.Or(files[1].Text, changesHeading), "\n"), "\n")
	if old, found := findOverride(c.Packs, ChangesName, name); found {
		parts := assignment.FindStringSubmatch(lines[old.Line-1])
		if parts == nil {
			return c, diag.Problem{File: old.File, Line: old.Line, Message: name + " does not have a line to itself", Hint: "Change it in the file."}
		} else if value != nil {
			lines[old.Line-1] = parts[1] + literal(*value) + parts[2]
		} else if lines[old.Line-1] = strings.TrimSpace(parts[2]); lines[old.Line-1] == "" {
			lines = slices.Delete(lines, old.Line-1, old.Line)
		}
	} else if value == nil {
		return c, fmt.Errorf("%s has no value for %s, so there is nothing to reset", ChangesName, name)
	} else {
		// Above any [section], and as one quoted key, which cannot clash with a section's name.
		at := slices.IndexFunc(append(slices.Clip(lines), "["), func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "[") })
		lines = slices.Insert(lines, at, literal(name)+" = "+literal(*value))
	}
	files[1].Text = strings.Join(lines, "\n") + "\n"
	next, err := parse(files, c.from.sets, nil)
	others := func(c Config) []pack.Override {
		return slices.DeleteFunc(slices.Clone(c.Packs), func(set pack.Override) bool { return textfile.Fold(set.Name()) == textfile.Fold(name) })
	}
	if err == nil && !slices.EqualFunc(others(c), others(next), func(a, b pack.Override) bool { return a.Name() == b.Name() && a.Value == b.Value }) {
		err = diag.Problem{File: files[1].Path, Message: "the change would disturb another value", Hint: "Make it in the file."}
	}
	return next, err
}

// AsTyped takes the file and line off the problems with a value that With gave, since it is in no file yet.
func (c Config) AsTyped(name string, problems diag.List) diag.List {
	set, _ := findOverride(c.Packs, ChangesName, name)
	for i, p := range problems {
		if p.File == set.File && p.Line == set.Line {
			problems[i].File, problems[i].Line = "", 0
		}
	}
	return problems
}

func literal(text string) string {
	written, _ := toml.Marshal(Unquoted(text)) // strings, numbers and booleans always encode
	return strings.TrimSpace(string(written))
}

// Unquoted is for the reader's eye: each setting is taken as text.
func Unquoted(text string) any {
	if n, err := strconv.Atoi(text); err == nil && strconv.Itoa(n) == text {
		return n
	} else if n, err := strconv.ParseFloat(text, 64); err == nil && strings.Contains(text, ".") && strconv.FormatFloat(n, 'f', -1, 64) == text {
		return n
	} else if text == "true" || text == "false" {
		return text == "true"
	}
	return text
}

// Draft is a new settings.toml that is on the disk, but not yet in the old one's place.
type Draft struct {
	old          File
	path, target string
}

// Draft writes next's settings.toml beside c's. Only its owner can read a new one, since a pack's setting may be a secret.
func (c Config) Draft(next Config) (Draft, error) {
	d, mode := Draft{old: c.Files()[1], target: c.Files()[1].Path}, fs.FileMode(0o600)
	if info, err := os.Stat(d.target); err == nil {
		d.target, _ = filepath.EvalSymlinks(d.target)
		mode = info.Mode().Perm()
	}
	d.path = filepath.Join(filepath.Dir(d.target), "."+ChangesName+".new")
	file, err := os.OpenFile(d.path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err == nil {
		_, err = file.WriteString(next.Files()[1].Text)
		err = errors.Join(err, file.Sync(), file.Close())
	}
	if err != nil {
		d.Discard()
		return d, diag.Problem{File: d.old.Path, Message: "cannot be written: " + err.Error(), Hint: "Let the shard write there, or edit " + FileName + " instead."}
	}
	return d, nil
}

// Keep replaces the old file, unless that has been edited since it was read.
func (d Draft) Keep() error {
	if now, problems := readFiles(filepath.Dir(d.old.Path)); now[1] != d.old || len(problems) > 0 {
		return diag.Problem{File: d.old.Path, Message: "the file was edited meanwhile", Hint: "Try again."}
	}
	return os.Rename(d.path, d.target)
}

// Discard removes a draft that was not kept.
func (d Draft) Discard() { _ = os.Remove(d.path) }
