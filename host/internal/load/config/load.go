package config

import (
	"cmp"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
	"moongate/host/pack"
)

// Load returns the defaults, overlaid by dir's moongate.toml and settings.toml if it has them, and then by sets, each of
// the form section.key=value. Its error is a diag.List of everything that is wrong.
func Load(dir string, sets []string) (Config, error) {
	files, problems := readFiles(cmp.Or(dir, "."))
	return parse(files, sets, problems)
}

func parse(files [2]File, sets []string, known diag.List) (Config, error) {
	c := Default()
	l := loader{keys: keysOf(&c), problems: known}
	l.readFile(files[0], l.readSection)
	l.readFile(files[1], func(f textfile.Field, at origin) { l.assignSetting(f.Key, f.Value, at) })
	l.problems.Sort()
	for _, set := range sets {
		l.readSet(set)
	}
	c.Cluster.Token = strings.TrimSpace(cmp.Or(c.Cluster.Token, os.Getenv(TokenVariable)))
	l.checkListenersDiffer(c.Cluster.Role == RoleLogin && c.Cluster.URL == "")
	c.Packs, c.from = l.packs, &source{files, sets, l.keys}
	return c, l.problems.Err()
}

// origin is where a value was written.
type origin struct {
	source string // the file's usual name, or "--set"
	file   string // or the whole --set flag
	line   int
	dir    string // where a relative path starts; "" for the working directory
}

type loader struct {
	keys     []*key
	packs    []pack.Override
	problems diag.List
}

func (l *loader) fail(at origin, hint, format string, args ...any) {
	l.problems = append(l.problems, diag.Problem{File: at.file, Line: at.line, Message: fmt.Sprintf(format, args...), Hint: hint})
}

func (l *loader) readFile(file File, read func(textfile.Field, origin)) {
	root, err := textfile.ParseTOML(file.Text)
	if err != nil {
		l.problems = append(l.problems, textfile.Problem(file.Path, err))
		return
	}
	for _, f := range root.Fields {
		read(f, origin{source: file.Name, file: file.Path, line: f.Line, dir: filepath.Dir(file.Path)})
	}
}

func (l *loader) readSection(section textfile.Field, at origin) {
	sections := l.sections()
	known := slices.Contains(sections, textfile.Fold(section.Key))
	switch {
	case section.Value.Kind == textfile.List && known:
		l.fail(at, "Write ["+section.Key+"], with one pair of brackets.", "%s is a section, not a list", section.Key)
	case section.Value.Kind != textfile.Object:
		l.assign(section.Key, section.Value, at)
	case !known:
		l.fail(at, cmp.Or(diag.DidYouMean(section.Key, sections), "The sections are "+strings.Join(sections, ", ")+"."),
			"unknown section [%s]", section.Key)
	default:
		for _, f := range section.Value.Fields {
			at.line = f.Line
			l.assign(section.Key+"."+f.Key, f.Value, at)
		}
	}
}

func (l *loader) sections() []string {
	var names []string
	for _, k := range l.keys {
		names = append(names, k.section)
	}
	return append(slices.Compact(names), settingsSection, packsSection)
}

func (l *loader) readSet(set string) {
	at := origin{source: "--set", file: "--set " + set}
	name, text, ok := strings.Cut(set, "=")
	if !ok {
		l.fail(at, "For example: --set network.http=127.0.0.1:8080", "expected section.key=value")
		return
	}
	// Quotes are optional and nothing is escaped, so a Windows path can be typed as it is.
	text = strings.TrimSpace(text)
	if n := len(text); n >= 2 && text[0] == text[n-1] && (text[0] == '"' || text[0] == '\'') {
		text = text[1 : n-1]
	}
	l.assign(strings.TrimSpace(name), &textfile.Value{Kind: textfile.String, Text: text}, at)
}

func (l *loader) assign(name string, v *textfile.Value, at origin) {
	if section, rest, ok := strings.Cut(name, "."); ok && textfile.Fold(section) == packsSection {
		l.assignSetting(name, v, at)
		return
	} else if ok && textfile.Fold(section) == settingsSection {
		l.assignSetting(rest, v, at)
		return
	}
	i := slices.IndexFunc(l.keys, func(k *key) bool { return textfile.Fold(k.String()) == textfile.Fold(name) })
	if i < 0 {
		l.fail(at, l.keyHint(name, at), "unknown key %s", name)
		return
	}
	k := l.keys[i]
	if at.line > 0 && k.from.line > 0 {
		l.fail(at, "Keep one of the two.", "%s is also set on line %d", k, k.from.line)
	}
	k.from = at
	if err := k.set(v, at); err != nil {
		hint := k.tag.Get("doc")
		if words, ok := err.(choices); ok {
			hint = cmp.Or(diag.DidYouMean(v.Text, words), hint)
		}
		l.fail(at, hint, "%s should be %v, not %s", k, err, v.Describe())
	}
}

// keyHint looks for the key in the section it was written in, and then in the others.
func (l *loader) keyHint(name string, at origin) string {
	section, word, dotted := strings.Cut(name, ".")
	if !dotted {
		section, word = "", name
	}
	section = diag.Suggest(section, l.sections())
	var near, all []string
	for _, k := range l.keys {
		all = append(all, k.name)
		if k.section == section {
			near = append(near, k.name)
		}
	}
	if match := diag.Suggest(word, near); match != "" && at.line > 0 {
		return fmt.Sprintf("Did you mean %q?", match)
	} else if match != "" {
		return fmt.Sprintf("Did you mean %q?", section+"."+match)
	}
	if i := slices.Index(all, diag.Suggest(word, all)); i >= 0 && at.line > 0 {
		return fmt.Sprintf("Did you mean %q, which goes under [%s]?", all[i], l.keys[i].section)
	} else if i >= 0 {
		return fmt.Sprintf("Did you mean %q?", l.keys[i])
	}
	if len(near) > 0 {
		return "The keys of [" + section + "] are " + strings.Join(near, ", ") + "."
	}
	return "Each key belongs to a section: " + strings.Join(l.sections(), ", ") + "."
}

// checkListenersDiffer catches a clash that would otherwise look like another program holding the port.
func (l *loader) checkListenersDiffer(hasHub bool) {
	taken := map[string]*key{}
	for _, k := range l.keys {
		if k.tag.Get("check") != "listen" || k.section == "cluster" && !hasHub {
			continue
		}
		address := k.field.String()
		if _, port, _ := net.SplitHostPort(address); port == "0" {
			continue
		}
		if first := taken[address]; first != nil {
			l.fail(cmp.Or(k.from, first.from), "Give each its own port.", "%s and %s are both %s", first, k, address)
		}
		taken[address] = k
	}
}

// OnlyInFlags reports whether every problem lies in a --set flag, and none in the file.
func OnlyInFlags(problems diag.List) bool {
	return !slices.ContainsFunc(problems, func(p diag.Problem) bool { return !strings.HasPrefix(p.File, "--set ") })
}
