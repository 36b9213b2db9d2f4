package main

import (
	"cmp"
	"fmt"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/service/casing"
)

// binder writes the Register function of a package with Lua directives.
type binder struct {
	*generator
	api
	instances map[types.Type]instance // by module struct
	claimed   map[string]token.Pos
	helpers   map[string]string // generated converters, by name
	named     map[string]string // their names, by direction and Go type
	vetted    map[types.Type]string
	tables    map[types.Type]directive // structs that a table directive names
}

// instance is the one value of a module struct that a runtime makes.
type instance struct{ variable, module string }

func (b *binder) script(name string) string { return b.out.qualified(scriptPath, name) }

func (g *generator) lua() *api {
	b := &binder{
		generator: g,
		api:       api{modules: map[string]*section{"": {}}, classes: map[string]*section{}},
		instances: map[types.Type]instance{},
		claimed:   map[string]token.Pos{},
		helpers:   map[string]string{},
		named:     map[string]string{},
		vetted:    map[types.Type]string{},
		tables:    map[types.Type]directive{},
	}
	members := g.all("func", "global", "method", "get", "set")
	if len(members)+len(g.all("module", "type", "event")) == 0 {
		return &b.api
	}
	b.out.line("// Register gives a runtime the Lua modules, types and events of this package.")
	b.out.line("func Register(r *%s) {", b.script("Registry"))
	b.importClasses()
	for _, d := range g.all("type", "event") {
		b.class(d)
	}
	for _, d := range g.all("table") {
		b.nameTable(d)
	}
	for _, d := range g.all("module") {
		b.module(d)
	}
	for _, d := range g.all("event") {
		b.event(d)
	}
	for _, d := range members {
		b.member(d)
	}
	b.out.line("}\n")
	for _, name := range slices.Sorted(maps.Keys(b.helpers)) {
		b.out.line("%s\n", b.helpers[name])
	}
	return &b.api
}

// claim fails the second of two directives that give Lua the same name.
func (b *binder) claim(d directive, what string) {
	if first, taken := b.claimed[what]; taken {
		b.fail(d.pos, "%s is already declared at %s\n  Rename one of them.", what, b.where(first))
		return
	}
	b.claimed[what] = d.pos
}

func (b *binder) checkName(d directive, name string) {
	if slices.Contains(keywords, name) {
		b.fail(d.pos, "%q is a Lua keyword\n  Choose another name.", name)
	} else if !luaName.MatchString(name) {
		b.fail(d.pos, "%q is not a snake_case name\n  Did you mean %q?", name, casing.Snake(pascal(name)))
	}
}

func (b *binder) module(d directive) {
	t := d.obj.Type()
	fields, ok := t.Underlying().(*types.Struct)
	if _, twice := b.instances[t]; !ok || twice {
		b.fail(d.pos, "a module must be a struct with one module directive\n  Its exported fields name the services that it needs.")
		return
	}
	b.checkName(d, d.arg)
	if b.modules[d.arg] == nil {
		b.claim(d, "the global "+d.arg)
		b.modules[d.arg] = &section{name: d.arg}
	}
	m := b.modules[d.arg]
	m.doc = cmp.Or(m.doc, luaDoc(d.obj.Name(), d.doc))
	v := "m" + d.obj.Name()
	b.instances[t] = instance{v, d.arg}
	b.out.line("%s := &%s{", v, d.obj.Name())
	for f := range fields.Fields() {
		if f.Exported() {
			b.out.line("%s: %s[%s](r, %q),", f.Name(), b.script("Need"), b.out.typ(f.Type()), b.pkg.Name()+"."+d.obj.Name()+"."+f.Name())
		}
	}
	b.out.line("}\nr.Module(%s)", v)
	if slices.ContainsFunc(b.all("listener"), func(l directive) bool { return l.receiver() == t }) {
		b.out.line("%s.listen(r.Bus())", v)
	}
}

// builtIn lists the userdata types that host/script declares, by their type in host/world.
var builtIn = []struct{ name, goName, parent, doc string }{
	{"Entity", "Entity", "", "An item or a mobile. Handles are safe to keep, compare and use as table keys."},
	{"Item", "Item", "Entity", "A handle to an item."},
	{"Mobile", "Mobile", "Entity", "A handle to a player's character, a monster or an NPC."},
	{"Session", "Session", "", "A handle to a player's connection."},
	{"ItemContext", "ItemHook", "", "What an item hook is about."},
}

// importClasses finds the userdata types that other packages have declared.
func (b *binder) importClasses() {
	if world := b.checked[worldPath]; world != nil {
		for _, c := range builtIn {
			if obj := world.Scope().Lookup(c.goName); obj != nil {
				b.classes[c.name] = &section{name: c.name, parent: c.parent, doc: c.doc, goType: handleOf(obj.Type()), foreign: true}
			}
		}
	}
	for _, path := range slices.Sorted(maps.Keys(b.checked)) {
		pkg := b.checked[path]
		if pkg == nil {
			continue
		}
		for _, name := range pkg.Scope().Names() {
			obj := pkg.Scope().Lookup(name)
			if mark := strings.Fields(b.marks[obj.Pos()]); len(mark) > 1 {
				name := classOf(mark[0], mark[1])
				b.classes[name] = &section{name: name, goType: handleOf(obj.Type()), foreign: true}
			}
		}
	}
}

func handleOf(t types.Type) types.Type {
	if t = types.Unalias(t); types.IsInterface(t) {
		return t
	}
	return types.NewPointer(t)
}

func classOf(kind, name string) string {
	if kind == "event" {
		return pascal(name) + "Event"
	}
	return name
}

func (b *binder) classFor(t types.Type) *section {
	for _, c := range b.classes {
		if c.goType != nil && types.Identical(c.goType, t) {
			return c
		}
	}
	return nil
}

func (b *binder) class(d directive) {
	name, t := classOf(d.kind, strings.Fields(d.arg)[0]), handleOf(d.obj.Type())
	_, isStruct := d.obj.Type().Underlying().(*types.Struct)
	switch other := b.classFor(t); {
	case !isStruct:
		b.fail(d.pos, "%s must be a struct, or an alias of one", d.obj.Name())
	case d.kind == "type" && !className.MatchString(d.arg):
		b.fail(d.pos, "%q is not a PascalCase name\n  Did you mean %q?", d.arg, pascal(d.arg))
	case other != nil:
		b.fail(d.pos, "%s is already the Lua type %s\n  Add to it with %smethod %s.NAME.", short(t), other.name, prefix, other.name)
	case b.classes[name] != nil:
		b.fail(d.pos, "there is already a Lua type named %s\n  Choose another name.", name)
	default:
		b.classes[name] = &section{name: name, goType: t, doc: luaDoc(d.obj.Name(), d.doc)}
		b.out.line("%s[%s](r, %q)", b.script("Class"), d.obj.Name(), name)
	}
}

// event exposes every exported field, except those written "-field"; a field
// that is named after the event's name is writable.
func (b *binder) event(d directive) {
	words := strings.Fields(d.arg)
	c := b.classes[classOf(d.kind, words[0])]
	if c == nil || !types.Identical(c.goType, handleOf(d.obj.Type())) {
		return
	}
	b.checkName(d, words[0])
	c.event = words[0]
	cancel := "nil"
	var names []string
	for _, f := range b.fieldsOf(d.obj.Type()) {
		names = append(names, f.name)
		switch {
		case slices.Contains(words[1:], "-"+f.name):
		case slices.Contains([]string{"cancelled", "refused"}, f.name) && types.Identical(f.Type(), types.Typ[types.Bool]):
			c.cancel, cancel = true, fmt.Sprintf("func(e %s) *bool { return &e.%s }", b.out.typ(c.goType), f.Name())
		default:
			b.eventField(d, c, f, slices.Contains(words[1:], f.name))
		}
	}
	for _, word := range words[1:] {
		if word = strings.TrimPrefix(word, "-"); !slices.Contains(names, word) {
			b.fail(d.pos, "%s has no field %q\n  %s", d.obj.Name(), word, diag.Choose(word, names))
		}
	}
	b.out.line("%s[%s](r, %q, %s)", b.script("Event"), b.out.typ(deref(c.goType)), c.event, cancel)
}

func (b *binder) eventField(d directive, c *section, f structField, writable bool) {
	full := c.name + "." + f.name
	self := fmt.Sprintf("%s[%s](c, %q)", b.script("Self"), b.out.typ(c.goType), full)
	from, err := b.encoder(f.Type())
	var to converter
	if err == nil && writable {
		to, err = b.decoder(f.Type())
	}
	if err != nil {
		b.fail(d.pos, "field %s: %v\n  To hide the field, add -%s to the directive.", f.Name(), err, f.name)
		return
	}
	b.claim(d, "the getter "+full)
	*c.field(f.name) = field{name: f.name, typ: cmp.Or(f.luaType, from.lua), doc: f.doc, readable: true, writable: writable}
	b.out.line("r.Get(%q, %q, func(c *%s) int {\nreturn c.Return(%s(c, %s.%s))\n})", c.name, f.name, b.script("Call"), from.fn, self, f.Name())
	if writable {
		b.claim(d, "the setter "+full)
		b.out.line("r.Set(%q, %q, func(c *%s) int {\n%s.%s = %s(c, c.Arg(3), %q)\nreturn 0\n})", c.name, f.name, b.script("Call"), self, f.Name(), to.fn, full)
	}
}
