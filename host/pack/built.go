package pack

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
)

// BuiltFile is the one file of a pack that scripts can write.
const BuiltFile = "built.json"

// placedTypes are those that say where things are. No template depends on them, so they can be read again by themselves.
var placedTypes = []string{"map", "region", "location", "spawner", "teleporter", "decoration"}

func isPlaced(kind string) bool { return slices.Contains(placedTypes, TypeKey(kind)) }

// placedFile is a file that has entries of those types, as it was read.
type placedFile struct {
	pack       *Pack
	name, text string
	keys       []string          // of those entries
	built      map[string]Fields // for a BuiltFile: its entries as they are written, by Key
}

// Written is an entry of one of those types, with its patches applied. Its keys are folded, and a decoration's points left out.
type Written struct {
	Pack   string
	Fields map[string]any
}

// Key names an entry by its type and id: "spawner/orcs".
func Key(kind, id string) string { return TypeKey(kind) + "/" + normalID(id) }

// Key is that of the entry.
func (f Fields) Key() string { return Key(f.Ref("type"), f.ID()) }

func plainFields(v *textfile.Value) Fields {
	fields, _ := textfile.Plain(v).(map[string]any)
	return fields
}

// notePlaced keeps a file's text, if it is needed for reading the placed entries again.
func (l *loader) notePlaced(p *Pack, name, text string, entries []*textfile.Value) {
	file := placedFile{pack: p, name: name, text: text}
	if name == BuiltFile {
		file.built = map[string]Fields{}
		for _, v := range slices.Backward(entries) {
			fields := plainFields(v)
			file.built[fields.Key()] = fields
		}
	}
	for _, v := range entries {
		if key := placedKey(v); key != "" {
			file.keys = append(file.keys, key)
		}
	}
	if name == BuiltFile || len(file.keys) > 0 {
		l.content.placed = append(l.content.placed, file)
	}
}

// placedKey is the Key of an entry of one of those types, and "" for any other.
func placedKey(v *textfile.Value) string {
	var kind, id string
	for _, f := range v.Fields {
		switch textfile.Fold(f.Key) {
		case "type":
			kind = f.Value.Text
		case "id":
			id = f.Value.Text
		}
	}
	if !isPlaced(kind) {
		return ""
	}
	return Key(kind, id)
}

func (l *loader) noteWritten(e *entry) {
	fields := map[string]any{}
	for _, f := range e.fields {
		if f.folded != "points" && !isComment(f.Key) {
			fields[f.folded] = textfile.Plain(f.Value)
		}
	}
	l.content.Written[Key(e.kind, e.id)] = Written{e.pack.Name, fields}
}

// Built returns the text of a pack's BuiltFile and its entries by Key, which are empty if it has none.
func (c *Content) Built(pack string) (string, map[string]Fields) {
	for _, f := range c.placed {
		if f.name == BuiltFile && strings.EqualFold(f.pack.Name, pack) {
			return f.text, f.built
		}
	}
	return "", nil
}

// Edit is a change to a pack's BuiltFile.
type Edit struct {
	Pack   string
	Seen   string   // the file's text when the change was worked out
	Put    []Fields // each replaces the entry or patch with its type and id, or is added
	Remove []Fields
}

// ErrStale refuses an Edit that was worked out from an older file.
var ErrStale = errors.New("the pack was changed meanwhile")

// leadingKeys is the order in which people expect an entry's fields.
var leadingKeys = []string{"type", "id", "patch", "name", "item", "graphic", "hue", "map", "location", "from", "toMap", "to", "count", "minDelay", "maxDelay"}

func (e Edit) text() (string, error) {
	file, err := textfile.ParseList(e.Seen)
	if err != nil {
		return "", err
	}
	byKey := map[string]*textfile.Element{}
	for _, element := range slices.Backward(file.Elements) {
		byKey[plainFields(element.Value).Key()] = element
	}
	for i, fields := range slices.Concat(e.Remove, e.Put) {
		key, isMap := fields.Key(), fields.Ref("type") == "map"
		switch {
		case !isPlaced(fields.Ref("type")) || isMap && len(fields.With(Fields{"type": false, "id": false, "patch": false, "+without": false})) > 0:
			return "", fmt.Errorf(`a script can write only entries of the types %s, and a map's "+without"`, strings.Join(placedTypes[1:], ", "))
		case i >= len(e.Remove):
			if byKey[key] == nil {
				byKey[key] = file.Add()
			}
			byKey[key].Set(fields, leadingKeys)
		case byKey[key] != nil:
			byKey[key].Value = nil
		}
	}
	return file.String(), nil
}

var folderName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,59}$`)

// packToEdit returns a copy of the pack, or a new one, that has a BuiltFile.
func (c *Content) packToEdit(name string) (*Pack, error) {
	p := &Pack{Name: name, Version: "0.1.0", Dir: path.Join("content", name), FS: noFiles{}}
	found := slices.IndexFunc(c.Found, func(other *Pack) bool {
		return strings.EqualFold(other.Name, name) || strings.EqualFold(other.Dir, p.Dir)
	})
	switch on := c.Pack(name); {
	case on != nil && strings.Contains(strings.ToLower(on.Dir)+"/", ".zip/"):
		return nil, diag.Problem{Message: fmt.Sprintf("the pack %s is a zip", name), Hint: "Unpack it, or build in another pack."}
	case on != nil:
		*p = *on
	case found >= 0:
		return nil, diag.Problem{File: c.Found[found].Dir, Message: "this pack cannot be built in: " + cmp.Or(c.Found[found].Off, "it has another name"), Hint: "Mend that, or build in another pack."}
	case !folderName.MatchString(name):
		return nil, diag.Problem{Message: fmt.Sprintf("%.60q cannot be a new pack's name", name), Hint: "Use small letters, digits, _ and -."}
	}
	if !slices.Contains(p.JSON, BuiltFile) {
		p.JSON = append(slices.Clip(p.JSON), BuiltFile)
	}
	return p, nil
}

// RedeclareParams converts the params of the entries that Edited has read, as the scripts have declared them.
func (c *Content) RedeclareParams() {
	for kind, types := range c.params.types {
		c.DeclareParams(kind, types)
	}
}
