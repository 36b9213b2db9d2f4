package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// source is a package, type-checked without function bodies and without its
// generated file. Imports are read from source in the same forgiving way,
// because their generated files may be missing too.
type source struct {
	fset    *token.FileSet
	dir     string
	pkg     *types.Package
	files   []*ast.File
	info    *types.Info
	docs    map[token.Pos]string // comments on types and fields, by the position of the name
	marks   map[token.Pos]string // a type's "type" or "event" directive, in imports too
	listed  map[string]*listing
	checked map[string]*types.Package
}

// listing is a part of what "go list -json" says about a package.
type listing struct {
	ImportPath, Dir string
	GoFiles         []string
	ImportMap       map[string]string
	Standard        bool
	DepOnly         bool
}

func load(dir string) (*source, error) {
	cmd := exec.Command("go", "list", "-e", "-deps", "-json=ImportPath,Dir,GoFiles,ImportMap,Standard,DepOnly", ".")
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	text, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w\n%s", err, stderr.Bytes())
	}
	s := &source{
		fset:    token.NewFileSet(),
		info:    &types.Info{Defs: map[*ast.Ident]types.Object{}},
		docs:    map[token.Pos]string{},
		marks:   map[token.Pos]string{},
		listed:  map[string]*listing{},
		checked: map[string]*types.Package{"unsafe": types.Unsafe},
	}
	root := &listing{}
	for dec := json.NewDecoder(bytes.NewReader(text)); dec.More(); {
		l := &listing{}
		if err := dec.Decode(l); err != nil {
			return nil, fmt.Errorf("go list: %w", err)
		}
		s.listed[l.ImportPath] = l
		if !l.DepOnly {
			root = l
		}
	}
	s.dir = root.Dir
	if s.files, err = s.parse(root); err != nil {
		return nil, err
	}
	if len(s.files) == 0 {
		return nil, fmt.Errorf("%s holds no Go package; run bindgen through a go:generate line", dir)
	}
	s.pkg = s.check(root, s.files, s.info)
	return s, nil
}

func (s *source) parse(l *listing) ([]*ast.File, error) {
	mode := parser.SkipObjectResolution
	if !l.Standard {
		mode |= parser.ParseComments
	}
	var files []*ast.File
	for _, name := range l.GoFiles {
		if name == outputName {
			continue
		}
		f, err := parser.ParseFile(s.fset, filepath.Join(l.Dir, name), nil, mode)
		if err != nil {
			return nil, err
		}
		if !l.Standard {
			s.keepDocs(f)
		}
		files = append(files, f)
	}
	return files, nil
}

func (s *source) keepDocs(f *ast.File) {
	ast.Inspect(f, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			return false
		case *ast.GenDecl:
			for _, spec := range n.Specs {
				if t, ok := spec.(*ast.TypeSpec); ok {
					s.docs[t.Name.Pos()] = strings.TrimSpace(typeDoc(n, t).Text())
					s.keepMark(t.Name.Pos(), typeDoc(n, t))
				}
			}
		case *ast.Field:
			for _, name := range n.Names {
				s.docs[name.Pos()] = strings.TrimSpace(n.Doc.Text() + n.Comment.Text())
			}
		}
		return true
	})
}

func (s *source) keepMark(pos token.Pos, doc *ast.CommentGroup) {
	if doc == nil {
		return
	}
	for _, c := range doc.List {
		if strings.HasPrefix(c.Text, prefix+"type ") || strings.HasPrefix(c.Text, prefix+"event ") {
			s.marks[pos] = strings.TrimPrefix(c.Text, prefix)
		}
	}
}

func typeDoc(decl *ast.GenDecl, spec *ast.TypeSpec) *ast.CommentGroup {
	if spec.Doc == nil && len(decl.Specs) == 1 {
		return decl.Doc
	}
	return spec.Doc
}

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }

func (s *source) check(l *listing, files []*ast.File, info *types.Info) *types.Package {
	conf := types.Config{
		IgnoreFuncBodies: true,
		Error:            func(error) {}, // the compiler reports these
		Importer: importerFunc(func(path string) (*types.Package, error) {
			if vendored, ok := l.ImportMap[path]; ok {
				path = vendored
			}
			return s.dependency(path)
		}),
	}
	pkg, _ := conf.Check(l.ImportPath, s.fset, files, info)
	return pkg
}

func (s *source) dependency(path string) (*types.Package, error) {
	if pkg, seen := s.checked[path]; seen {
		if pkg == nil {
			return nil, fmt.Errorf("cannot import %s", path)
		}
		return pkg, nil
	}
	s.checked[path] = nil // an import cycle ends here
	l := s.listed[path]
	if l == nil || len(l.GoFiles) == 0 {
		return nil, fmt.Errorf("cannot find %s", path)
	}
	files, err := s.parse(l)
	if err != nil {
		return nil, err
	}
	s.checked[path] = s.check(l, files, nil)
	return s.checked[path], nil
}

// eval reads an expression in a directive. It may name a package that any
// file imports, since a comment alone cannot keep an import alive.
func (s *source) eval(pos token.Pos, expr string) (types.TypeAndValue, error) {
	value, err := types.Eval(s.fset, s.pkg, pos, expr)
	for _, f := range s.files {
		if err == nil {
			break
		}
		if other, failed := types.Eval(s.fset, s.pkg, f.Name.Pos(), expr); failed == nil {
			return other, nil
		}
	}
	if typed, ok := err.(types.Error); ok {
		err = fmt.Errorf("%s", typed.Msg)
	}
	return value, err
}

func (s *source) where(pos token.Pos) string {
	p := s.fset.Position(pos)
	if filepath.Dir(p.Filename) == s.dir {
		p.Filename = filepath.Base(p.Filename)
	}
	return fmt.Sprintf("%s:%d", p.Filename, p.Line)
}
