package main

import (
	"cmp"
	"fmt"
	"go/constant"
	"go/types"
	"slices"
)

const (
	worldPath  = "moongate/host/world"
	scriptPath = "moongate/host/script"
)

// ordered is a directive whose argument is a whole number.
type ordered struct {
	directive
	n int64
}

// byNumber sorts directives that must differ in number and agree in signature.
func (g *generator) byNumber(list []directive) (sorted []ordered) {
	seen := map[int64]directive{}
	for _, d := range list {
		value, err := g.eval(d.pos, d.arg)
		if err != nil || value.Value == nil || value.Value.Kind() != constant.Int {
			g.fail(d.pos, "%s is not a whole-number constant (%v)\n  For example: %s%s %s",
				d.arg, cmp.Or(err, fmt.Errorf("it is %v", value.Type)), prefix, d.kind, kinds[d.kind].example)
			continue
		}
		n, _ := constant.Int64Val(value.Value)
		if first, taken := seen[n]; taken {
			g.fail(d.pos, "%s %s is already taken by %s (%s)\n  Give each its own number.", d.kind, d.arg, first.obj.Name(), g.where(first.pos))
			continue
		}
		seen[n] = d
		if first := list[0]; !types.Identical(d.signature(), first.signature()) {
			g.fail(d.pos, "%s is %s\n  Every %s must have the signature of %s (%s): %s",
				d.obj.Name(), short(d.signature()), d.kind, first.obj.Name(), g.where(first.pos), short(first.signature()))
		}
		sorted = append(sorted, ordered{d, n})
	}
	slices.SortFunc(sorted, func(a, b ordered) int { return cmp.Compare(a.n, b.n) })
	return sorted
}

// byReceiver groups the methods that carry one kind of directive.
func (g *generator) byReceiver(kind string) (groups [][]directive) {
	for _, d := range g.all(kind) {
		i := slices.IndexFunc(groups, func(group []directive) bool { return group[0].receiver() == d.receiver() })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], d)
	}
	return groups
}

func (g *generator) packets() {
	o := g.out
	for _, group := range g.byReceiver("packet") {
		sig := group[0].signature()
		if sig.Variadic() {
			g.fail(group[0].pos, "a packet handler cannot be variadic\n  Take a slice.")
		}
		params, results := "", ""
		for i := range sig.Params().Len() {
			params += fmt.Sprintf(", a%d %s", i, o.typ(sig.Params().At(i).Type()))
		}
		for i := range sig.Results().Len() {
			results += fmt.Sprintf(", r%d %s", i, o.typ(sig.Results().At(i).Type()))
		}
		outs := numbered("r", sig.Results().Len())
		assign, rest := "", ""
		if outs != "" {
			assign, rest = outs+" = ", ", "+outs
		}
		o.line("// dispatch calls the handler of a packet id, if there is one.")
		o.line("func (r *%s) dispatch(id int%s) (handled bool%s) {\nswitch id {", o.typ(group[0].receiver()), params, results)
		for _, d := range g.byNumber(group) {
			note := ""
			if d.arg[0] > '9' {
				note = " // " + d.arg
			}
			o.line("case 0x%02X:%s\n%sr.%s(%s)", d.n, note, assign, d.obj.Name(), numbered("a", sig.Params().Len()))
		}
		o.line("default:\nreturn false%s\n}\nreturn true%s\n}\n", rest, rest)
	}
}

func (g *generator) loaders() {
	list := g.byNumber(g.all("loader"))
	if len(list) == 0 {
		return
	}
	row := fmt.Sprintf("[]struct {\nname string\nload %s\n}", g.out.typ(list[0].signature()))
	g.out.line("// loaders lists the loaders in the order in which they run.\nfunc loaders() %s {\nreturn %s{", row, row)
	for _, d := range list {
		g.out.line("{%q, %s},", d.obj.Name(), d.obj.Name())
	}
	g.out.line("}\n}\n")
}

func (g *generator) listeners() {
	o := g.out
	for _, group := range g.byReceiver("listener") {
		recv := group[0].signature().Recv().Type()
		for _, d := range group {
			if t := d.signature().Recv().Type(); isPointer(t) {
				recv = t
			}
		}
		o.line("// listen subscribes the listeners of r.\nfunc (r %s) listen(bus *%s) {", o.typ(recv), o.qualified(worldPath, "Bus"))
		for _, d := range group {
			if sig := d.signature(); sig.Params().Len() != 1 || sig.Results().Len() != 0 || !isPointer(sig.Params().At(0).Type()) {
				g.fail(d.pos, "%s is %s\n  A listener takes a pointer to its event and returns nothing: func(e *world.SomeEvent).", d.obj.Name(), short(sig))
			}
			o.line("%s(bus, r.%s)", o.qualified(worldPath, "On"), d.obj.Name())
		}
		o.line("}\n")
	}
}

func isPointer(t types.Type) bool {
	_, ok := types.Unalias(t).(*types.Pointer)
	return ok
}
