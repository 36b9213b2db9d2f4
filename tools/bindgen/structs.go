package main

import (
	"cmp"
	"fmt"
	"go/types"
	"reflect"
	"strings"

	"moongate/host/diag"
	"moongate/host/service/casing"
)

// structField is a field that Lua can see. The tag `lua:"name,required"` renames
// it or makes it compulsory, `lua:"-"` hides it, and `type:"..."` is its type in the stubs.
type structField struct {
	*types.Var
	name, doc, luaType string
	required           bool
}

func isNamedStruct(t types.Type) bool {
	_, named := types.Unalias(t).(*types.Named)
	_, isStruct := t.Underlying().(*types.Struct)
	return named && isStruct
}

// fieldsOf lists a struct's exported fields, with those of the structs that it embeds.
func (b *binder) fieldsOf(t types.Type) (list []structField) {
	s := t.Underlying().(*types.Struct)
	for i := range s.NumFields() {
		f, tag := s.Field(i), reflect.StructTag(s.Tag(i))
		name, flag, _ := strings.Cut(tag.Get("lua"), ",")
		switch {
		case name == "-" || !f.Exported():
		case f.Embedded() && isNamedStruct(f.Type()):
			list = append(list, b.fieldsOf(f.Type())...)
		default:
			if flag != "" && flag != "required" {
				b.fail(f.Pos(), "unknown option %q in a lua tag\n  %s", flag, diag.Choose(flag, []string{"required"}))
			}
			list = append(list, structField{f, cmp.Or(name, casing.Snake(f.Name())), sentence(luaDoc(f.Name(), b.docs[f.Pos()])), tag.Get("type"), flag == "required"})
		}
	}
	return list
}

// nameTable gives a struct of another package the name and the comment that scripts' authors see.
func (b *binder) nameTable(d directive) {
	switch {
	case !isNamedStruct(d.obj.Type()):
		b.fail(d.pos, "%s must be a struct, or an alias of one", d.obj.Name())
	case !className.MatchString(d.arg):
		b.fail(d.pos, "%q is not a PascalCase name\n  Did you mean %q?", d.arg, pascal(d.arg))
	case b.classes[d.arg] != nil:
		b.fail(d.pos, "there is already a Lua type named %s\n  Choose another name.", d.arg)
	default:
		b.claim(d, "the table "+d.arg)
		b.tables[types.Unalias(d.obj.Type())] = d
		b.out.line("var _ %s // named for the reference", d.obj.Name())
	}
}

// table adds a struct to the reference, under a name that no other type has.
func (b *binder) table(t types.Type) (s *section, fresh bool) {
	if name, ok := b.vetted[types.Unalias(t)]; ok {
		return b.classes[name], false
	}
	obj := types.Unalias(t).(*types.Named).Obj()
	name, doc := pascal(obj.Name()), luaDoc(obj.Name(), b.docs[obj.Pos()])
	if d, named := b.tables[types.Unalias(t)]; named {
		name, doc = d.arg, luaDoc(d.obj.Name(), d.doc)
	} else if obj.Pkg() != b.pkg {
		name = pascal(obj.Pkg().Name()) + name
	}
	for b.classes[name] != nil {
		name = pascal(obj.Pkg().Name()) + name
	}
	b.vetted[types.Unalias(t)] = name
	b.classes[name] = &section{name: name, doc: doc, plain: true}
	return b.classes[name], true
}

// options writes the decoder of a definition table such as command.register's.
func (b *binder) options(t types.Type) (converter, error) {
	s, _ := b.table(t)
	name, known := b.helperName("luaTo", t)
	if known {
		return converter{name, s.name}, nil
	}
	var keys, body string
	for _, f := range b.fieldsOf(t) {
		to, err := b.decoder(f.Type())
		if err != nil {
			return converter{}, fmt.Errorf("field %s: %w", f.Name(), err)
		}
		*s.field(f.name) = field{name: f.name, typ: cmp.Or(f.luaType, strings.TrimSuffix(to.lua, "|nil")), doc: f.doc, optional: !f.required}
		keys += fmt.Sprintf(", %q", f.name)
		body += fmt.Sprintf("if v, ok := t.Field(%q, %t); ok {\nout.%s = %s(c, v, what+%q)\n}\n", f.name, f.required, f.Name(), to.fn, ", field "+f.name)
	}
	if keys == "" {
		return converter{}, fmt.Errorf("%s has no exported field for Lua to fill in", short(t))
	}
	b.decodeHelper(name, t, fmt.Sprintf("t := %s(c, v, what%s)\n%sreturn out", b.script("ToOptions"), keys, body))
	return converter{name, s.name}, nil
}

// plainData checks that script.FromData can copy a t, and returns its Lua type.
func (b *binder) plainData(t types.Type) (string, error) {
	if s := special[identify(t)]; s.from != "" {
		return s.lua, nil
	}
	if c := b.classFor(t); c != nil {
		return c.name, nil
	}
	if hasMethod(t, "MarshalText") {
		return "string", nil
	}
	if _, lua := scalar(t); lua != "" {
		return lua, nil
	}
	if stem, elem := container(t); stem != "" {
		inner, err := b.plainData(elem)
		return containerType(stem, inner), err
	}
	if m, ok := t.Underlying().(*types.Map); ok && types.Identical(m.Key(), types.Typ[types.Int]) {
		inner, err := b.plainData(m.Elem())
		return "table<integer, " + inner + ">", err
	}
	if i, ok := t.Underlying().(*types.Interface); ok && i.Empty() {
		return "any", nil
	}
	if t = deref(t); !isNamedStruct(t) {
		return "", unsupported(t, "cannot go to Lua", supported)
	}
	fields := b.fieldsOf(t)
	if len(fields) == 0 {
		return "", unsupported(t, "has no exported field for Lua to read", "To pass it as an object, mark it with "+prefix+"type.")
	}
	s, fresh := b.table(t)
	for i := 0; fresh && i < len(fields); i++ {
		f := fields[i]
		lua, err := b.plainData(f.Type())
		if err != nil {
			return "", fmt.Errorf("field %s: %w", f.Name(), err)
		}
		*s.field(f.name) = field{name: f.name, typ: cmp.Or(f.luaType, lua), doc: f.doc}
	}
	return s.name, nil
}
