package surface

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"regexp"
	"strings"
	"testing"
)

var notSource = regexp.MustCompile(`^([._].*|node_modules|testdata)$`)

// sources reads the files with an extension, other than tests.
func sources(t *testing.T, files fs.FS, extension string) map[string]string {
	found := map[string]string{}
	must(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && notSource.MatchString(entry.Name()) {
			return fs.SkipDir
		} else if err != nil || path.Ext(name) != extension || strings.HasSuffix(name, "_test"+extension) {
			return err
		}
		text, err := fs.ReadFile(files, name)
		found[name] = strings.ReplaceAll(string(text), "\r\n", "\n")
		return err
	}))
	return found
}

func isInternal(path string) bool { return strings.Contains(path+"/", "/internal/") }

// listGo reads the compiler's own account of each package that another module can import.
func listGo(t *testing.T, l listing) {
	public := listing{}
	// Reading the files also keeps go test from reusing a result after an edit to one.
	for name, text := range sources(t, os.DirFS(root), ".go") {
		if dir := path.Join("moongate", path.Dir(name)); !isInternal(dir) && !strings.Contains("\n"+text, "\npackage main\n") {
			public[dir] = true
		}
	}
	list := exec.Command("go", append([]string{"list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}"}, public.without(nil)...)...)
	list.Stderr = os.Stderr
	out, err := list.Output()
	must(t, err)
	exports := map[string]string{}
	for line := range strings.Lines(string(out)) {
		name, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[name] = file
	}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(name string) (io.ReadCloser, error) { return os.Open(exports[name]) })
	for name := range public {
		p, err := compiled.Import(name)
		must(t, err)
		listPackage(l, p)
	}
}

func listPackage(l listing, p *types.Package) {
	text := func(t types.Type) string {
		return types.TypeString(unnamed(t), func(other *types.Package) string {
			if other == p {
				return ""
			}
			return other.Name()
		})
	}
	for _, name := range p.Scope().Names() {
		o, label := p.Scope().Lookup(name), p.Path()+"."+name
		if !o.Exported() {
			continue
		}
		switch o := o.(type) {
		case *types.Const:
			l.add("%s const %s = %s", label, text(o.Type()), o.Val().ExactString())
		case *types.TypeName:
			listType(l, label, o, text)
		default:
			l.add("%s %s", label, text(o.Type()))
		}
	}
}

func listType(l listing, label string, o *types.TypeName, text func(types.Type) string) {
	t := types.Unalias(o.Type())
	named, _ := t.(*types.Named)
	if o.IsAlias() && (named == nil || named.Obj().Exported() && !isInternal(named.Obj().Pkg().Path())) {
		l.add("%s type = %s", label, text(t))
		return
	}
	shape := text(t.Underlying()) // an interface is one line, since one more method breaks whoever implements it
	if fields, ok := t.Underlying().(*types.Struct); ok {
		shape = "struct"
		for f := range fields.Fields() {
			if f.Exported() && f.Embedded() {
				l.add("%s embeds %s", label, text(f.Type()))
			}
		}
		for _, f := range fieldsOf(fields) {
			l.add("%s.%s field %s", label, f.Name(), text(f.Type()))
		}
	}
	for parameter := range named.TypeParams().TypeParams() {
		shape += fmt.Sprintf(" [%s %s]", parameter, text(parameter.Constraint()))
	}
	l.add("%s type %s", label, shape)
	onValue := types.NewMethodSet(t)
	for m := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if m := m.Obj(); m.Exported() && onValue.Lookup(m.Pkg(), m.Name()) != nil {
			l.add("%s.%s method %s", label, m.Name(), text(m.Type()))
		} else if m.Exported() {
			l.add("%s.%s pointer method %s", label, m.Name(), text(m.Type()))
		}
	}
}

// fieldsOf includes those that an unexported struct lends by being embedded.
func fieldsOf(s *types.Struct) (fields []*types.Var) {
	for f := range s.Fields() {
		if inner, ok := f.Type().Underlying().(*types.Struct); ok && f.Embedded() && !f.Exported() {
			fields = append(fields, fieldsOf(inner)...)
		} else if f.Exported() && !f.Embedded() {
			fields = append(fields, f)
		}
	}
	return fields
}

// unnamed drops the names of a function's parameters, which no caller depends on.
func unnamed(t types.Type) types.Type {
	f, ok := t.(*types.Signature)
	if !ok || f.TypeParams().Len() > 0 {
		return t
	}
	strip := func(tuple *types.Tuple) *types.Tuple {
		var list []*types.Var
		for v := range tuple.Variables() {
			list = append(list, types.NewParam(token.NoPos, nil, "", unnamed(v.Type())))
		}
		return types.NewTuple(list...)
	}
	return types.NewSignatureType(nil, nil, nil, strip(f.Params()), strip(f.Results()), f.Variadic())
}
