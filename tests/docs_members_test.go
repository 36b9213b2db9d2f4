package tests

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

var (
	luaFunction = regexp.MustCompile(`(?m)^(?:function )?(\w+)[.:](\w+)`)
	luaExport   = regexp.MustCompile(`(?m)^  (\w+) = `) // in the table that a library returns
	luaMember   = regexp.MustCompile(`(?m)^(?:function \w+:|---@field )(\w+)`)
)

// readSources learns Go's declarations, and what the stubs and the game's Lua declare.
func (p *product) readSources() {
	root := os.DirFS("..")
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		} else if slices.Contains([]string{".git", "node_modules", "testdata"}, entry.Name()) && entry.IsDir() {
			return fs.SkipDir
		} else if strings.Contains(name, "_test.") || !strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, ".lua") {
			return nil
		}
		text, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		} else if strings.HasSuffix(name, ".go") {
			return p.readGo(name, text)
		}
		for _, m := range luaFunction.FindAllStringSubmatch(string(text), -1) {
			p.add(m[1], m[2])
		}
		if dir, file := path.Split(name); dir == "lua/lib/" {
			for _, m := range luaExport.FindAllStringSubmatch(string(text), -1) {
				p.add(strings.TrimSuffix(file, ".lua"), m[1])
			}
		}
		for _, m := range luaMember.FindAllStringSubmatch(string(text), -1) {
			p.add(anyClass, m[1])
		}
		return nil
	})
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *product) readGo(name string, text []byte) error {
	file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	owner := "go " + file.Name.Name
	ast.Inspect(file, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.FuncDecl:
			if n.Recv == nil {
				p.add(owner, n.Name.Name)
			} else {
				receiver, _, _ := strings.Cut(types.ExprString(n.Recv.List[0].Type), "[")
				p.add("go "+strings.TrimPrefix(receiver, "*"), n.Name.Name)
			}
			return false
		case *ast.Field:
			if owner == "go config" && n.Tag != nil {
				p.add("config", reflect.StructTag(strings.Trim(n.Tag.Value, "`")).Get("key"))
			}
		case *ast.ValueSpec:
			for _, name := range n.Names {
				p.add(owner, name.Name)
			}
		case *ast.TypeSpec:
			p.add(owner, n.Name.Name)
			if s, ok := n.Type.(*ast.StructType); ok {
				for _, field := range s.Fields.List {
					for _, name := range field.Names {
						p.add("go "+n.Name.Name, name.Name)
					}
				}
			}
		}
		return true
	})
	return nil
}

// anyClass owns the members of every Lua class, since the manual does not say which class an `e` or a `ctx` has.
const anyClass = "any class"

var (
	handleNames    = strings.Fields("player mobile monster item entity session account ctx e h Mobile Item Session")
	fileExtensions = strings.Fields("json toml lua db zip go ts mul uop cfg map")
)

// hasMember passes a name whose owner is nothing of Moongate's, such as example.com.
func (p *product) hasMember(owner, member string) bool {
	isHandle := slices.Contains(handleNames, owner)
	if p.names[owner+"."+member] || slices.Contains(fileExtensions, member) || isHandle && p.names[anyClass+"."+member] {
		return true
	} else if ast.IsExported(member) {
		return p.names["go "+owner+"."+member] || p.names["go syncnet."+owner+member] || !p.names["go "+owner+"."]
	} else if !p.names["config."+owner] {
		return !isHandle && !p.names[owner+"."]
	}
	// The program says whether a section has a key. The empty level stops it before it loads the game.
	path, _ := buildOnce()
	out, _ := exec.Command(path, "check", "--dir", p.t.TempDir(), "--set", owner+"."+member+"=", "--set", "log.level=").CombinedOutput()
	return !strings.Contains(string(out), "unknown key")
}
