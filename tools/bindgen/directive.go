package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"moongate/host/diag"
)

const prefix = "//moongate:"

// The declarations that a directive can stand on.
const (
	onMethod   = "a method"
	onFunction = "a package-level function"
	onType     = "a type declaration"
)

var kinds = map[string]struct{ on, example string }{
	"packet":   {onMethod, "0x02"},
	"listener": {onMethod, ""},
	"loader":   {onFunction, "10"},
	"module":   {onType, "item"},
	"type":     {onType, "Item"},
	"event":    {onType, "speech"},
	"table":    {onType, "ItemTemplate"},
	"func":     {onMethod, "spawn"},
	"global":   {onMethod, "wait"},
	"method":   {onMethod, "Mobile.tell"},
	"get":      {onMethod, "Item.name"},
	"set":      {onMethod, "Item.name"},
}

// directive is one //moongate: line and the declaration under it.
type directive struct {
	kind, arg string
	pos       token.Pos
	doc       string
	obj       types.Object
}

func (d directive) signature() *types.Signature { return d.obj.Type().(*types.Signature) }

// receiver is the named type that d's method belongs to.
func (d directive) receiver() types.Type { return deref(d.signature().Recv().Type()) }

func deref(t types.Type) types.Type {
	if p, ok := types.Unalias(t).(*types.Pointer); ok {
		t = p.Elem()
	}
	return types.Unalias(t)
}

type failure struct {
	pos  token.Pos
	text string
}

type generator struct {
	*source
	out        *output
	directives []directive // by file name, then line
	failures   []failure
}

func (g *generator) fail(pos token.Pos, format string, args ...any) {
	f := failure{pos, g.where(pos) + ": " + fmt.Sprintf(format, args...)}
	if !slices.Contains(g.failures, f) {
		g.failures = append(g.failures, f)
	}
}

func (g *generator) err() error {
	slices.SortStableFunc(g.failures, func(a, b failure) int { return int(a.pos - b.pos) })
	var all []error
	for _, f := range g.failures {
		all = append(all, errors.New(f.text))
	}
	return errors.Join(all...)
}

func (g *generator) all(kinds ...string) (found []directive) {
	for _, d := range g.directives {
		if slices.Contains(kinds, d.kind) {
			found = append(found, d)
		}
	}
	return found
}

func (g *generator) scan() {
	type target struct {
		on   string
		name *ast.Ident
	}
	for _, f := range g.files {
		targets := map[*ast.CommentGroup]target{}
		for _, decl := range f.Decls {
			switch decl := decl.(type) {
			case *ast.FuncDecl:
				targets[decl.Doc] = target{onFunction, decl.Name}
				if decl.Recv != nil {
					targets[decl.Doc] = target{onMethod, decl.Name}
				}
			case *ast.GenDecl:
				for _, spec := range decl.Specs {
					if t, ok := spec.(*ast.TypeSpec); ok {
						targets[typeDoc(decl, t)] = target{onType, t.Name}
					}
				}
			}
		}
		for _, group := range f.Comments {
			for _, c := range group.List {
				if d, ok := g.read(c, targets[group].on); ok {
					d.doc, d.obj = strings.TrimSpace(group.Text()), g.info.Defs[targets[group].name]
					g.add(d)
				}
			}
		}
	}
}

func (g *generator) add(d directive) {
	if d.obj == nil {
		g.fail(d.pos, "this name is declared twice")
	} else if sig, ok := d.obj.Type().(*types.Signature); ok && strings.Contains(sig.String(), "invalid type") {
		g.fail(d.pos, "the signature of %s names a type that does not exist\n  \"go vet\" will say which.", d.obj.Name())
	} else {
		g.directives = append(g.directives, d)
	}
}

func (g *generator) read(c *ast.Comment, on string) (directive, bool) {
	if rest, ok := strings.CutPrefix(c.Text, "// moongate:"); ok {
		if kind, _, _ := strings.Cut(rest, " "); kinds[kind].on != "" {
			g.fail(c.Pos(), "a directive has no space after the slashes\n  Write %s%s", prefix, rest)
		}
	}
	rest, ok := strings.CutPrefix(c.Text, prefix)
	if !ok {
		return directive{}, false
	}
	kind, arg, _ := strings.Cut(rest, " ")
	d := directive{kind: kind, arg: strings.TrimSpace(arg), pos: c.Pos()}
	switch rule, known := kinds[kind]; {
	case !known:
		g.fail(d.pos, "unknown directive %q\n  %s", kind, diag.Choose(kind, slices.Sorted(maps.Keys(kinds))))
	case rule.on != on:
		g.fail(d.pos, "%s%s belongs in the comment directly above %s", prefix, kind, rule.on)
	case rule.example == "" && d.arg != "":
		g.fail(d.pos, "%s%s takes no argument", prefix, kind)
	case rule.example != "" && d.arg == "":
		g.fail(d.pos, "%s%s needs an argument\n  For example: %s%s %s", prefix, kind, prefix, kind, rule.example)
	default:
		return d, true
	}
	return d, false
}
