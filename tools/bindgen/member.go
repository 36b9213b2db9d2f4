package main

import (
	"cmp"
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/service/casing"
)

// binding is one Go method on its way to being a Lua function, method, getter or setter.
type binding struct {
	directive
	function
	owner  *section
	full   string // its name in messages
	always bool   // it works on a deleted entity too
}

func (b *binder) member(d directive) {
	m := &binding{directive: d, function: function{name: d.arg, doc: luaDoc(d.obj.Name(), d.doc)}}
	inst, inModule := b.instances[d.receiver()]
	switch d.kind {
	case "func":
		m.owner, m.full = b.modules[inst.module], inst.module+"."+d.arg
	case "global":
		m.owner, m.full = b.modules[""], d.arg
	default:
		if !b.resolveClass(m) {
			return
		}
	}
	if !inModule && (m.owner.goType == nil || !types.Identical(deref(m.owner.goType), d.receiver())) {
		b.fail(d.pos, "%s is not a module\n  Put %smodule NAME above its declaration.", short(d.receiver()), prefix)
		return
	}
	b.checkName(d, m.name)
	b.claimMember(m)
	switch d.kind {
	case "func", "global":
		b.out.line("r.Func(%q, %q, func(c *%s) int {", m.owner.name, m.name, b.script("Call"))
	default:
		b.out.line("r.%s(%q, %q, func(c *%s) int {", pascal(d.kind), m.owner.name, m.name, b.script("Call"))
	}
	callee := cmp.Or(inst.variable, "self") + "." + d.obj.Name()
	b.results(m, fmt.Sprintf("%s(%s)", callee, strings.Join(b.arguments(m, inModule), ", ")))
	b.out.line("})")
	b.record(m)
}

func (b *binder) resolveClass(m *binding) bool {
	m.full, m.always = strings.CutSuffix(m.arg, " always")
	class, name, dotted := strings.Cut(m.full, ".")
	m.owner, m.name = b.classes[class], name
	if !dotted {
		b.fail(m.pos, "%s%s needs a type and a name\n  For example: %s%s %s", prefix, m.kind, prefix, m.kind, kinds[m.kind].example)
		return false
	}
	if m.owner == nil || m.owner.plain {
		known := slices.DeleteFunc(slices.Sorted(maps.Keys(b.classes)), func(name string) bool { return b.classes[name].plain })
		b.fail(m.pos, "unknown Lua type %q; declare one with %stype\n  %s", class, prefix, diag.Choose(class, known))
		return false
	}
	return true
}

func (b *binder) claimMember(m *binding) {
	switch m.kind {
	case "global":
		b.claim(m.directive, "the global "+m.full)
	case "func":
		b.claim(m.directive, "the function "+m.full)
	case "set":
		b.claim(m.directive, "the setter "+m.full)
	default: // a method is found by reading a field
		b.claim(m.directive, "the getter "+m.full)
	}
}

// arguments writes the checks of m's parameters, and returns what to pass for each.
func (b *binder) arguments(m *binding, inModule bool) (args []string) {
	sig := m.signature()
	params := slices.Collect(sig.Params().Variables())
	if len(params) > 0 && identify(params[0].Type()) == "*"+scriptPath+".Call" {
		args, params = append(args, "c"), params[1:]
	}
	slot := 1
	if self := m.owner.goType; self != nil {
		if inModule {
			if len(params) == 0 || !types.Identical(params[0].Type(), self) {
				b.fail(m.pos, "the first parameter of %s must be the %s that it is about", m.obj.Name(), short(self))
				return nil
			}
			args, params = append(args, "self"), params[1:]
		}
		check := "Self"
		if m.always {
			check = "SelfAlways"
		}
		b.out.line("self := %s[%s](c, %q)", b.script(check), b.out.typ(self), m.full)
		slot = 2
	}
	for i, p := range params {
		name, t := casing.Snake(p.Name()), p.Type()
		if name == "" || name == "_" || slices.Contains(keywords, name) {
			name = fmt.Sprintf("arg%d", i+1)
		}
		rest := sig.Variadic() && i == len(params)-1
		if rest {
			t = t.(*types.Slice).Elem()
		}
		to, err := b.decoder(t)
		if err != nil {
			b.fail(m.pos, "parameter %s of %s: %v", name, m.obj.Name(), err)
		}
		what := fmt.Sprintf("%s: argument %d (%s)", m.full, i+1, name)
		switch {
		case m.kind == "set":
			b.out.line("a%d := %s(c, c.Arg(3), %q)", i, to.fn, m.full)
		case rest:
			b.out.line("a%d := %s(c, %d, %q, %s)", i, b.script("Rest"), slot+i, m.full+": each of "+name, to.fn)
			name = "..."
		default:
			b.out.line("a%d := %s(c, c.Arg(%d), %q)", i, to.fn, slot+i, what)
		}
		args = append(args, fmt.Sprintf("a%d", i))
		if rest {
			args[len(args)-1] += "..."
		}
		typ, optional := strings.CutSuffix(to.lua, "|nil")
		m.params = append(m.params, field{name: name, typ: typ, optional: optional && !rest})
	}
	return args
}

// results writes the call, and hands back what it returns.
func (b *binder) results(m *binding, call string) {
	outs := slices.Collect(m.signature().Results().Variables())
	fails := len(outs) > 0 && identify(outs[len(outs)-1].Type()) == "error"
	var names []string
	if fails {
		outs = outs[:len(outs)-1]
	}
	if len(outs) > 0 {
		names = append(names, numbered("r", len(outs)))
	}
	if fails {
		names = append(names, "err")
	}
	if len(names) > 0 {
		call = strings.Join(names, ", ") + " := " + call
	}
	b.out.line("%s", call)
	if fails {
		b.out.line("c.Check(%q, err)", m.full)
	}
	var values []string
	for i, out := range outs {
		t := out.Type()
		if identify(t) == "*"+scriptPath+".Wait" && len(outs) == 1 && m.kind != "get" {
			m.waits, t = true, typeArgument(t)
		}
		from, err := b.encoder(t)
		if err != nil {
			b.fail(m.pos, "result %d of %s: %v", i+1, m.obj.Name(), err)
		}
		if from.lua != "nil" {
			m.results = append(m.results, from.lua)
		}
		if m.waits {
			b.out.line("return %s(c, r0, %s)", b.script("Await"), from.fn)
			return
		}
		values = append(values, fmt.Sprintf("%s(c, r%d)", from.fn, i))
	}
	b.out.line("return c.Return(%s)", strings.Join(values, ", "))
}

// record adds m to the reference.
func (b *binder) record(m *binding) {
	switch m.kind {
	case "get":
		if len(m.params) != 0 || len(m.results) != 1 {
			b.fail(m.pos, "a getter takes only its object, and returns one value and perhaps an error\n  For more, use %smethod.", prefix)
			return
		}
		f := m.owner.field(m.name)
		f.typ, f.readable, f.doc = m.results[0], true, strings.TrimSpace(m.function.doc+"\n"+f.doc)
	case "set":
		if len(m.params) != 1 || len(m.results) != 0 || m.waits || m.signature().Variadic() {
			b.fail(m.pos, "a setter takes its object and one value, and returns nothing or an error\n  For more, use %smethod.", prefix)
			return
		}
		f := m.owner.field(m.name)
		f.typ, f.writable = cmp.Or(f.typ, m.params[0].typ), true
		if m.function.doc != "" {
			f.doc = strings.TrimSpace(f.doc + "\nAssigning: " + strings.ToLower(m.function.doc[:1]) + m.function.doc[1:])
		}
	default:
		m.owner.funcs = append(m.owner.funcs, &m.function)
	}
}
