package pack

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"moongate/host/internal/load/textfile"
)

const manifestName = "pack.toml"

var (
	versionPattern  = regexp.MustCompile(`^[vV]?\d+(\.\d+)*([-+][0-9A-Za-z.+-]+)?$`)
	packNamePattern = regexp.MustCompile(`^[\pL\pN_][\pL\pM\pN_.' -]*$`)
)

// manifest is a pack, with what only loading needs to know about it.
type manifest struct {
	*Pack
	at       place // of its name
	needs    []dependency
	settings map[string]*Setting // by folded name
	enabled  *Setting
	defaults *object // its [defaults], or nil
}

// readManifests reads the pack.toml of each folder and zip.
func (l *loader) readManifests() []*manifest {
	children, err := fs.ReadDir(l.fsys, ".")
	if err != nil {
		l.fail(place{file: l.dir}, "It should be a folder with one folder per pack in it.", "cannot read the content folder: %v", err)
	}
	var found []*manifest
	for _, child := range children {
		name := child.Name()
		if textfile.Ignored(name) {
			continue
		}
		at := place{file: l.display(name)}
		switch info, err := fs.Stat(l.fsys, name); {
		case err != nil:
			l.warn(at, "It was skipped.", "cannot read this: %v", err)
		case info.IsDir(), textfile.HasExt(name, ".zip"):
			if m := l.readManifest(name, !info.IsDir()); m != nil {
				found, l.content.Found = append(found, m), append(l.content.Found, m.Pack)
			}
		case textfile.HasExt(name, ".json"), textfile.HasExt(name, ".lua"), textfile.HasExt(name, ".toml"):
			l.warn(at, "Move it into a pack's folder, such as "+l.display("base")+".", "this file is in no pack, so it is not loaded")
		}
	}
	return found
}

func (l *loader) readManifest(folder string, zipped bool) *manifest {
	p := &Pack{Dir: l.display(folder)}
	var err error
	if zipped {
		var top string
		p.FS, top, err = openZip(l.fsys, folder)
		p.Dir = path.Join(p.Dir, top)
	} else if p.FS, err = fs.Sub(l.fsys, folder); err == nil {
		_, err = fs.ReadDir(p.FS, ".")
	}
	if err != nil {
		l.unreadable(p.Dir, err)
		return nil
	}
	name, ok := textfile.Find(p.FS, manifestName)
	if !ok {
		l.warn(place{file: p.Dir}, missingManifestHint(p, folder), "this folder has no %s, so it is not loaded", manifestName)
		return nil
	}
	file := path.Join(p.Dir, name)
	root, err := textfile.ReadTOML(p.FS, name)
	if err != nil {
		l.unreadable(file, err)
		return nil
	}
	root.Line = 1
	return l.decodeManifest(p, l.newObject(file, root), folder)
}

func missingManifestHint(p *Pack, folder string) string {
	for _, pattern := range []string{manifestName + ".*", "*/" + manifestName} {
		if near, _ := fs.Glob(p.FS, pattern); len(near) > 0 {
			return "Should " + path.Join(p.Dir, near[0]) + " be " + path.Join(p.Dir, manifestName) + "?"
		}
	}
	return `Create one with two lines: name = "` + folder + `" and version = "0.1.0".`
}

func (l *loader) decodeManifest(p *Pack, o *object, folder string) *manifest {
	m := &manifest{Pack: p, at: o.placeOf("name")}
	if !o.text("name", &p.Name) {
		o.require("name", `Add a line such as name = "`+folder+`", above any [section].`)
	} else if !packNamePattern.MatchString(p.Name) {
		l.fail(m.at, "Use letters, digits, spaces, _ and -.", "%.60q cannot be a pack's name", p.Name)
	}
	if !o.text("version", &p.Version) {
		o.require("version", `Add a line such as version = "0.1.0", above any [section].`)
	} else if !versionPattern.MatchString(p.Version) {
		l.fail(o.placeOf("version"), `Write numbers with dots, such as "0.1.0".`, "%.60q is not a version", p.Version)
	}
	enabled := true
	o.flag("enabled", &enabled)
	o.flag("system", &p.System)
	o.text("description", &p.Description)
	o.choice("terrain", &p.Terrain, TerrainBuiltin, TerrainUO)
	m.readDependencies(o, "dependencies", false)
	m.readDependencies(o, "optional_dependencies", true)
	host := dependency{at: o.placeOf("moongate")}
	o.text("moongate", &host.versions)
	if strings.TrimSpace(p.Name) == "" {
		p.Name = folder // so that the problems in its files are found in the same run
	}
	m.readSettings(o, enabled)
	m.readTypes(o)
	o.texts("overrides", &p.Overrides)
	o.allow("author", "license", "homepage")
	o.finish()

	l.override(m.Name, m.settings)
	switch last := m.enabled.Values[len(m.enabled.Values)-1]; {
	case last.Value != false || slices.Contains(l.opts.Enable, m.Name):
	case len(m.enabled.Values) == 1:
		m.Off = "it says enabled = false"
	default:
		m.Off = last.File + " switches it off"
	}
	if m.Off == "" && p.Terrain != "" && p.Terrain != l.terrain {
		m.Off = `it says terrain = "` + p.Terrain + `" and this shard's is "` + l.terrain + `"`
	}
	if m.Off == "" && p.System && l.opts.NoSystems && len(m.enabled.Values) == 1 {
		m.Off = "it is built in, and was written for the built-in lua folder"
	}
	l.checkHost(m, host)
	return m
}
