package main

import (
	"fmt"
	"go/types"
	"strings"
)

// converter names a Go function that carries one type across, and that type in LuaLS notation.
// To Go it is func(c, value, what) T; to Lua, func(c, T) Value.
type converter struct{ fn, lua string }

// special lists the types that host/script converts by hand, with its To and From functions.
var special = map[string]struct{ to, from, lua string }{
	"time.Duration":             {"ToSeconds", "FromSeconds", "number"},
	scriptPath + ".Value":       {"ToValue", "FromValue", "any"},
	scriptPath + ".Place":       {"ToPlace", "FromPlace", "Place"},
	scriptPath + ".Nothing":     {"", "FromNothing", "nil"},
	"*" + scriptPath + ".Func":  {"ToFunc", "FromFunc", "function"},
	"*" + scriptPath + ".Table": {"ToTable", "FromTable", "table"},
	worldPath + ".Entity":       {"ToEntity", "FromEntity", "Item|Mobile"},
	worldPath + ".Value":        {"ToPlain", "FromPlain", "any"},
	"*" + worldPath + ".Table":  {"ToVars", "FromVars", "table<any, any>"},
}

const supported = "Use a bool, number, string, time.Duration, handle, script.Place, *script.Func, script.Opt, struct, slice or map."

func unsupported(t types.Type, why, hint string) error {
	return fmt.Errorf("a %s %s\n  %s", short(t), why, hint)
}

// identify gives a named type's full name, without type arguments. It stops at
// an alias that is special, since several of those stand for the same type.
func identify(t types.Type) string {
	switch t := t.(type) {
	case *types.Pointer:
		return "*" + identify(t.Elem())
	case *types.Alias:
		name := objectName(t.Obj())
		if special[name].lua != "" || special["*"+name].lua != "" {
			return name
		}
		return identify(t.Rhs())
	case *types.Named:
		return objectName(t.Obj())
	}
	return ""
}

func objectName(obj *types.TypeName) string {
	if obj.Pkg() == nil {
		return obj.Name()
	}
	return obj.Pkg().Path() + "." + obj.Name()
}

func typeArgument(t types.Type) types.Type { return deref(t).(*types.Named).TypeArgs().At(0) }

func hasMethod(t types.Type, name string) bool {
	return types.NewMethodSet(t).Lookup(nil, name) != nil
}

// scalar returns the stem of a basic type's converters, and its Lua type.
func scalar(t types.Type) (stem, lua string) {
	basic, ok := t.Underlying().(*types.Basic)
	switch {
	case !ok || basic.Kind() == types.Uintptr:
	case basic.Info()&types.IsBoolean != 0:
		return "Bool", "boolean"
	case basic.Info()&types.IsInteger != 0:
		return "Int", "integer"
	case basic.Info()&types.IsFloat != 0:
		return "Float", "number"
	case basic.Info()&types.IsString != 0:
		return "String", "string"
	}
	return "", ""
}

func (b *binder) generic(name string, t types.Type) string {
	return fmt.Sprintf("%s[%s]", b.script(name), b.out.typ(t))
}

// container describes an optional value, a slice or a map with string keys.
func container(t types.Type) (stem string, elem types.Type) {
	if identify(t) == scriptPath+".Opt" {
		return "Opt", typeArgument(t)
	}
	switch u := t.Underlying().(type) {
	case *types.Slice:
		return "Slice", u.Elem()
	case *types.Map:
		if types.Identical(u.Key(), types.Typ[types.String]) {
			return "Map", u.Elem()
		}
	}
	return "", nil
}

func containerType(stem, elem string) string {
	switch {
	case stem == "Opt":
		return strings.TrimSuffix(elem, "|nil") + "|nil"
	case stem == "Map":
		return "table<string, " + elem + ">"
	case strings.Contains(elem, "|"):
		return "(" + elem + ")[]"
	}
	return elem + "[]"
}

// decoder finds or writes the function that checks a Lua value and makes a t of it.
func (b *binder) decoder(t types.Type) (converter, error) {
	if s := special[identify(t)]; s.to != "" {
		return converter{b.script(s.to), s.lua}, nil
	}
	if c := b.classFor(t); c != nil {
		return converter{b.generic("ToObject", deref(t)), c.name}, nil
	}
	if hasMethod(types.NewPointer(t), "UnmarshalText") {
		return converter{b.generic("ToText", t), "string"}, nil
	}
	if stem, lua := scalar(t); stem != "" {
		return converter{b.generic("To"+stem, t), lua}, nil
	}
	if stem, elem := container(t); stem != "" {
		inner, err := b.decoder(elem)
		name, _ := b.helperName("luaTo", t)
		b.decodeHelper(name, t, fmt.Sprintf("return %s(c, v, what, %s)", b.script("To"+stem), inner.fn))
		return converter{name, containerType(stem, inner.lua)}, err
	}
	if isNamedStruct(t) {
		return b.options(t)
	}
	if isPointer(t) {
		return converter{}, unsupported(t, "cannot come from Lua", fmt.Sprintf("For an optional value use script.Opt[%s]; for an object, mark its type with %stype.", short(deref(t)), prefix))
	}
	return converter{}, unsupported(t, "cannot come from Lua", supported)
}

// encoder finds or writes the function that makes a Lua value of a t.
func (b *binder) encoder(t types.Type) (converter, error) {
	if s := special[identify(t)]; s.from != "" {
		return converter{b.script(s.from), s.lua}, nil
	}
	if c := b.classFor(t); c != nil {
		return converter{b.generic("FromObject", deref(t)), c.name}, nil
	}
	if !isPointer(t) && hasMethod(t, "MarshalText") {
		return converter{b.generic("FromText", t), "string"}, nil
	}
	if stem, lua := scalar(t); stem != "" {
		return converter{b.generic("From"+stem, t), lua}, nil
	}
	if stem, elem := container(t); stem != "" {
		inner, err := b.encoder(elem)
		name, _ := b.helperName("luaFrom", t)
		b.helpers[name] = fmt.Sprintf("func %s(c *%s, v %s) %s {\nreturn %s(c, v, %s)\n}",
			name, b.script("Call"), b.out.typ(t), b.script("Value"), b.script("From"+stem), inner.fn)
		return converter{name, containerType(stem, inner.lua)}, err
	}
	lua, err := b.plainData(t)
	return converter{b.generic("FromData", t), lua}, err
}

// helperName names a generated converter after its type, so that adding one does not rename the rest.
func (b *binder) helperName(direction string, t types.Type) (name string, known bool) {
	key := direction + t.String()
	if name, known = b.named[key]; known {
		return name, true
	}
	name = direction + pascal(strings.ReplaceAll(short(t), "[]", "List."))
	for b.helpers[name] != "" {
		name += "X"
	}
	b.named[key], b.helpers[name] = name, "//"
	return name, false
}

func (b *binder) decodeHelper(name string, t types.Type, body string) {
	b.helpers[name] = fmt.Sprintf("func %s(c *%s, v %s, what string) (out %s) {\n%s\n}", name, b.script("Call"), b.script("Value"), b.out.typ(t), body)
}
