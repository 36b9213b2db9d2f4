package tests

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// hostMethods calls visit with each method of the host, its folder, and its receiver as "*package.Type".
func hostMethods(t *testing.T, visit func(dir, receiver string, method *ast.FuncDecl)) {
	err := filepath.WalkDir("../host", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "node_modules" {
			return fs.SkipDir
		} else if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && f.Recv != nil {
				name := strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*")
				visit(filepath.ToSlash(filepath.Dir(path)), "*"+file.Name.Name+"."+name, f)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// Go does not check that a type switch is complete, and a notice with no case would be dropped in silence.
func TestEveryEncoderHasACaseForEveryNotice(t *testing.T) {
	t.Parallel()
	var notices []string
	cases := map[[2]string][]string{} // by folder and receiver
	hostMethods(t, func(dir, receiver string, method *ast.FuncDecl) {
		if method.Name.Name == "IsNotice" {
			notices = append(notices, receiver)
		}
		if !slices.ContainsFunc(method.Type.Params.List, func(p *ast.Field) bool { return types.ExprString(p.Type) == "world.Notice" }) {
			return
		}
		ast.Inspect(method, func(n ast.Node) bool {
			if clause, ok := n.(*ast.CaseClause); ok {
				for _, each := range clause.List {
					cases[[2]string{dir, receiver}] = append(cases[[2]string{dir, receiver}], types.ExprString(each))
				}
			}
			return true
		})
	})
	if !slices.Contains(notices, "*world.Message") || !slices.Contains(notices, "*view.Hide") {
		t.Fatalf("the search for notices found only %v", notices)
	}
	for _, encoder := range []struct {
		dir, receiver string
		noSender      bool // so the sender's own notices never reach it
	}{
		{dir: "../host/internal/net/gateway/uo/outbound", receiver: "*outbound.gameEncoder"},
		{dir: "../host/internal/net/gateway/syncnet/outbound", receiver: "*outbound.encoder"},
		{dir: "../host/internal/cli/luatest", receiver: "*luatest.player", noSender: true},
	} {
		for _, notice := range notices {
			if !slices.Contains(cases[[2]string{encoder.dir, encoder.receiver}], notice) && !(encoder.noSender && strings.HasPrefix(notice, "*view.")) {
				t.Errorf("%s has no case for %s: handle it, or list it among those that are ignored, with the reason", encoder.dir, notice)
			}
		}
	}
}
