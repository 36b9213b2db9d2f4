package pack

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
)

// readFiles gathers a pack's JSON entries and lists its Lua.
func (l *loader) readFiles(p *Pack) {
	textfile.Walk(p.FS, func(name string, err error) {
		if err != nil {
			l.unreadable(path.Join(p.Dir, name), err)
		} else {
			l.readFile(p, name)
		}
	})
	slices.Sort(p.Lua)
}

func (l *loader) readFile(p *Pack, name string) {
	at := place{file: path.Join(p.Dir, name)}
	lower := strings.ToLower(name)
	switch ext := path.Ext(lower); {
	case ext == ".json", ext == ".jsonc":
		l.readJSON(p, name, at)
	case ext == ".lua" && strings.HasPrefix(lower, "lua/"):
		p.Lua = append(p.Lua, name)
	case ext == ".lua":
		l.warn(at, "Move it into "+path.Join(p.Dir, "lua")+".", "this script is outside the pack's lua folder, so it is not loaded")
	case strings.HasSuffix(lower, ".json.txt"), strings.HasSuffix(lower, ".lua.txt"):
		l.warn(at, "Take the .txt off its name. Windows may be hiding it.", "a .txt file is not loaded")
	}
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
	for _, v := range values {
		if v.Kind != textfile.List {
			l.addEntry(p, name, v)
		}
		for _, item := range v.Items {
			l.addEntry(p, name, item)
		}
	}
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
