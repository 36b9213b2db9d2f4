package tests

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// layout says which groups each group may import, besides itself and those in common. A package
// is in the group of the nearest folder that is listed. host/ and host/internal/ are left off.
var layout = map[string]string{
	// The core, lowest first.
	"diag": "", "geo": "", "seal": "", "wire": "", "shard/tick": "", "net/limit": "", "load/textfile": "", "load/version": "",
	"pack":    "service load/textfile",
	"world":   "pack service",
	"ai":      "world pack",
	"script":  "world pack service load/textfile",
	"service": "world pack script",

	// The server's parts. Those that several need are groups of their own.
	"load/config":  "pack load/textfile",
	"load/terrain": "pack load/textfile",
	"cli/console":  "world script shard/tick",
	"session":      "world pack service net/limit",
	"net":          "world pack service wire session net/limit load/config load/terrain",
	"save":         "world pack service session net/limit load/config load/terrain",
	"load":         "world pack service script load/config load/terrain load/textfile",
	"cluster":      "world pack service session save net net/limit load/config shard/tick",
	"web":          "world pack service script ai session save cluster net net/limit load/config load/terrain cli/console shard/tick",

	// What puts them together.
	"shard":    "world pack service script ai session net net/limit save load load/config cluster web cli/console shard/tick bindings",
	"cli":      "shard world pack service script wire session net net/limit save load load/config load/terrain load/textfile cluster cli/console bindings",
	"hosttest": "shard world pack service script wire net save load load/config load/terrain cli/console bindings game",
	"host":     "cli script",

	// Outside the host.
	"bindings": "world pack service script ai wire",
	"game":     "",
	"moongate": "host script bindings game",
	"tools":    "world pack service wire hosttest",
	"tests":    "",
}

var common = []string{"diag", "geo", "seal", "load/version"}

// groupOf returns "" for a package that has no place in the layout.
func groupOf(name string) string {
	if name == "lua" || name == "content" {
		return "game"
	}
	for dir := strings.TrimPrefix(strings.TrimPrefix(name, "host/"), "internal/"); dir != "."; dir = path.Dir(dir) {
		if _, listed := layout[dir]; listed {
			return dir
		}
	}
	return ""
}

func checkLayout(t *testing.T, graph importGraph) {
	empty := maps.Clone(layout)
	for name, imports := range graph.own {
		group := groupOf(name)
		if delete(empty, group); group == "" {
			t.Errorf("%s is in no group: move it into one, or add one here and in docs/architecture.md", name)
			continue
		}
		allowed := slices.Concat(strings.Fields(layout[group]), common, []string{group})
		for _, imported := range imports {
			if !slices.Contains(allowed, groupOf(imported)) {
				t.Errorf("%s imports %s, but the group %s may not import %s", name, imported, group, groupOf(imported))
			}
		}
	}
	for group := range empty {
		t.Errorf("the group %s has no package", group)
	}
}

func TestHostHoldsMainAndOptionsAlone(t *testing.T) {
	t.Parallel()
	var names []string
	files, _ := filepath.Glob("../host/*.go")
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.FuncDecl:
				names = append(names, n.Name.Name)
			case *ast.TypeSpec:
				names = append(names, n.Name.Name)
			case *ast.ValueSpec:
				names = append(names, n.Names[0].Name)
			default:
				return true
			}
			return false
		})
	}
	if slices.Sort(names); !slices.Equal(names, []string{"Main", "Options"}) {
		t.Errorf("package host declares %v", names)
	}
}
