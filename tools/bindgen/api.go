package main

import (
	"cmp"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// api is what a package shows to Lua. The reference and the stubs are written from it.
type api struct {
	modules map[string]*section // "" holds the global functions
	classes map[string]*section
}

// section is a module, a userdata type, an event or a table of plain data.
type section struct {
	name, doc string
	parent    string
	goType    types.Type // of a userdata type
	event     string     // the name given to events.on
	cancel    bool
	plain     bool
	foreign   bool // declared in another package, and only extended here
	fields    []*field
	funcs     []*function
}

type field struct {
	name, typ, doc     string
	optional           bool
	readable, writable bool
}

type function struct {
	name, doc string
	params    []field
	results   []string
	waits     bool
}

func (s *section) field(name string) *field {
	for _, f := range s.fields {
		if f.name == name {
			return f
		}
	}
	s.fields = append(s.fields, &field{name: name})
	return s.fields[len(s.fields)-1]
}

// sorted lists sections, and their members, by name.
func sorted(sections map[string]*section) (list []*section) {
	for _, name := range slices.Sorted(maps.Keys(sections)) {
		s := sections[name]
		slices.SortFunc(s.fields, func(a, b *field) int { return cmp.Compare(a.name, b.name) })
		slices.SortFunc(s.funcs, func(a, b *function) int { return cmp.Compare(a.name, b.name) })
		list = append(list, s)
	}
	return list
}

var (
	luaName   = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)
	className = regexp.MustCompile(`^[A-Z][A-Za-z0-9]*$`)
	keywords  = strings.Fields("and break do else elseif end false for function goto if in local nil not or repeat return then true until while")
)

// pascal joins the words of any text: "[]world.Item" gives "WorldItem".
func pascal(text string) string {
	words := strings.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	for i, w := range words {
		r := []rune(w)
		r[0] = unicode.ToUpper(r[0])
		words[i] = string(r)
	}
	return strings.Join(words, "")
}

// luaDoc drops the Go name that a Go comment starts with, which means nothing
// to a script's author: "Consume takes…" becomes "Takes…", "Name is the…" "The…".
func luaDoc(goName, doc string) string {
	rest, ok := strings.CutPrefix(doc, goName+" ")
	if !ok || strings.HasPrefix(rest, "and ") {
		return doc
	}
	r := []rune(strings.TrimPrefix(strings.TrimPrefix(rest, "is "), "are "))
	r[0] = unicode.ToUpper(r[0])
	return string(r)
}

// sentence gives a field's trailing comment a capital and a full stop.
func sentence(doc string) string {
	if doc == "" {
		return ""
	}
	r := []rune(strings.TrimSuffix(doc, "."))
	r[0] = unicode.ToUpper(r[0])
	return string(r) + "."
}
