package pack

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"moongate/host/internal/textfile"
)

// readFiles gathers a pack's JSON entries and lists its Lua.
func (l *loader) readFiles(p *Pack) {
	l.walk(p, ".", nil)
	slices.Sort(p.Lua)
}

// walk differs from fs.WalkDir in following links, as people expect of a folder they linked in.
func (l *loader) walk(p *Pack, name string, above []fs.FileInfo) {
	info, err := fs.Stat(p.FS, name)
	switch {
	case err != nil:
		l.unreadable(path.Join(p.Dir, name), err)
		return
	case !info.IsDir():
		l.readFile(p, name)
		return
	case slices.ContainsFunc(above, func(parent fs.FileInfo) bool { return os.SameFile(parent, info) }):
		return
	case len(above) > textfile.MaxDepth:
		l.unreadable(path.Join(p.Dir, name), fmt.Errorf("folders are nested deeper than the limit of %d", textfile.MaxDepth))
		return
	}
	children, err := fs.ReadDir(p.FS, name)
	if err != nil {
		l.unreadable(path.Join(p.Dir, name), err)
	}
	for _, child := range children {
		if !textfile.Ignored(child.Name()) {
			l.walk(p, path.Join(name, child.Name()), append(above, info))
		}
	}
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
	for _, v := range values {
		if v.Kind != textfile.List {
			l.addEntry(p, name, v)
		}
		for _, item := range v.Items {
			l.addEntry(p, name, item)
		}
	}
}

func (l *loader) unreadable(file string, err error) {
	l.unread = true
	l.report(textfile.Problem(file, err))
}
