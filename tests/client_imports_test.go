package tests

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// An import of a type counts too: it costs nothing when run, but neither file can then be read without the other.
func TestTheBrowserClientHasNoImportCycle(t *testing.T) {
	t.Parallel()
	src, relative := os.DirFS("../host/internal/web/client/src"), regexp.MustCompile(`\b(?:from|import)\s*\(?["'](\.[^"']*)`)
	imports := map[string][]string{}
	err := fs.WalkDir(src, ".", func(name string, _ fs.DirEntry, err error) error {
		if name == "wire" { // generated
			return fs.SkipDir
		} else if err != nil || !strings.HasPrefix(path.Ext(name), ".ts") {
			return err
		}
		text, err := fs.ReadFile(src, name)
		for _, found := range relative.FindAllStringSubmatch(string(text), -1) {
			module := strings.TrimSuffix(name, path.Ext(name))
			imports[module] = append(imports[module], path.Join(path.Dir(name), found[1]))
		}
		return err
	})
	if err != nil || len(imports) == 0 {
		t.Fatal("found no imports:", err)
	}
	done := map[string]bool{}
	var visit func(trail []string, module string)
	visit = func(trail []string, module string) {
		if i := slices.Index(trail, module); i >= 0 {
			t.Errorf("a cycle: %s -> %s", strings.Join(trail[i:], " -> "), module)
		} else if !done[module] {
			for _, next := range imports[module] {
				visit(append(trail, module), next)
			}
			done[module] = true
		}
	}
	for module := range imports {
		visit(nil, module)
	}
}
