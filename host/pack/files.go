package pack

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
)

// readFiles gathers a pack's JSON entries and lists its Lua.
func (l *loader) readFiles(p *Pack) {
	l.others, l.named = nil, map[string]bool{}
	textfile.Walk(p.FS, func(name string, err error) {
		if err != nil {
			l.unreadable(path.Join(p.Dir, name), err)
		} else {
			l.readFile(p, name)
		}
	})
	slices.Sort(p.Lua)
	l.reportUnloaded(p)
}

// forPeople matches the files that a pack may hold for its readers.
var forPeople = regexp.MustCompile(`(?i)^docs/|\.md$|(^|/)(readme|licen[cs]e|copying|changelog|credits|authors|notice)[^/]*$`)

// reportUnloaded warns of the files that are neither JSON, Lua nor named in the JSON, as a map or a sprite is.
func (l *loader) reportUnloaded(p *Pack) {
	const listed = 10
	unloaded := slices.DeleteFunc(l.others, func(name string) bool {
		return l.unread || l.named[strings.ToLower(path.Base(name))] || forPeople.MatchString(name) || strings.EqualFold(name, manifestName)
	})
	for _, name := range unloaded[:min(len(unloaded), listed)] {
		l.warn(place{file: path.Join(p.Dir, name)},
			"A pack loads its .json files, the .lua files in lua/, and the maps and sprites that its JSON names.\nKeep other files in its docs/ folder.",
			"this file is never loaded")
	}
	if len(unloaded) > listed {
		l.warn(place{file: p.Dir}, "", "%d more files in this pack are never loaded", len(unloaded)-listed)
	}
}

// noteNames goes by all that could name a file, since a sprite or map that another pack has patched away is never opened.
func (l *loader) noteNames(v *textfile.Value) {
	if v.Kind == textfile.String && strings.Contains(v.Text, ".") {
		l.named[strings.ToLower(strings.TrimSpace(v.Text[strings.LastIndexAny(v.Text, `/\`)+1:]))] = true
	}
	for _, item := range v.Items {
		l.noteNames(item)
	}
	for _, f := range v.Fields {
		l.noteNames(f.Value)
	}
}

func (l *loader) readFile(p *Pack, name string) {
	at := place{file: path.Join(p.Dir, name)}
	lower := strings.ToLower(name)
	switch ext := path.Ext(lower); {
	case !l.wanted(p, lower), path.Dir(name) == SettingsFolder && ext == ".toml":
	case ext == ".json", ext == ".jsonc":
		l.readJSON(p, name, at)
	case ext == ".lua" && strings.HasPrefix(lower, "lua/"):
		p.Lua = append(p.Lua, name)
	case ext == ".lua":
		l.warn(at, "Move it into "+path.Join(p.Dir, "lua")+".", "this script is outside the pack's lua folder, so it is not loaded")
	case strings.HasSuffix(lower, ".json.txt"), strings.HasSuffix(lower, ".lua.txt"):
		l.warn(at, "Take the .txt off its name. Windows may be hiding it.", "a .txt file is not loaded")
	default:
		l.others = append(l.others, name)
	}
}

// wanted is false for a file in with/OTHER/ while the pack OTHER is off.
func (l *loader) wanted(p *Pack, name string) bool {
	rest, conditional := strings.CutPrefix(name, "with/")
	other, _, inFolder := strings.Cut(rest, "/")
	isOther := func(pack string) bool { return normalID(pack) == normalID(other) }
	if !conditional || !inFolder || !slices.ContainsFunc(p.Named, isOther) {
		return true
	}
	return slices.ContainsFunc(p.Dependencies, isOther)
}

func (l *loader) readJSON(p *Pack, name string, at place) {
	var values []*textfile.Value
	text, err := textfile.Read(p.FS, name)
	if err == nil {
		values, err = textfile.ParseJSON(text)
	}
	if err != nil {
		l.unreadable(at.file, err)
	} else if strings.TrimSpace(text) == "" {
		l.warn(at, "Write a template in it, or delete it.", "the file is empty")
	}
	if len(values) > 0 {
		p.JSON = append(p.JSON, name)
	}
	l.addEntries(p, name, text, values)
}

func (l *loader) addEntries(p *Pack, name, text string, values []*textfile.Value) {
	var entries []*textfile.Value
	for _, v := range values {
		l.noteNames(v)
		entries = append(entries, textfile.Elements(v)...)
	}
	for _, v := range entries {
		l.addEntry(p, name, v)
	}
	l.notePlaced(p, name, text, entries)
}

// findFile looks in dir first, and then from the top of the pack. It returns a path in p.FS, or else a hint.
func findFile(p *Pack, dir, name string) (found, hint string) {
	for _, from := range []string{dir, "."} {
		if found, ok := textfile.Find(p.FS, from+"/"+name); ok {
			return found, ""
		}
	}
	var beside []string
	children, _ := fs.ReadDir(p.FS, path.Join(dir, path.Dir(name)))
	for _, child := range children {
		beside = append(beside, path.Join(path.Dir(name), child.Name()))
	}
	return "", cmp.Or(diag.DidYouMean(name, beside), "The path starts at this file's folder, and stays inside the pack.")
}

func (l *loader) unreadable(file string, err error) {
	l.unread = true
	l.report(textfile.Problem(file, err))
}
