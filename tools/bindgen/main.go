// Bindgen writes a package's registry_gen.go from its //moongate: directives,
// so that adding a packet handler, listener, loader or Lua function is one
// edit and no list is kept by hand. docs/go-modules.md describes the directives.
//
// Run it through a line in the package:
//
//	//go:generate go run moongate/tools/bindgen
//
// It uses only the standard library, so another module can run it without
// adding requirements.
package main

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

const outputName = "registry_gen.go"

type options struct {
	title string // of the reference
	docs  string // where to write the Lua reference
	stubs string // where to write the LuaLS stubs
}

func main() {
	var opt options
	flag.StringVar(&opt.docs, "docs", "", "write the Lua reference (Markdown) to this `file`")
	flag.StringVar(&opt.stubs, "stubs", "", "write the LuaLS stubs to this `file`, inside the package's folder, and embed them")
	flag.StringVar(&opt.title, "title", "", "the `heading` of the reference (default \"Lua reference\")")
	flag.Parse()
	if err := run(".", opt); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// run writes nothing unless every directive in dir is right.
func run(dir string, opt options) error {
	files, err := generate(dir, opt)
	if err != nil {
		return err
	}
	for name, text := range files {
		if !filepath.IsAbs(name) {
			name = filepath.Join(dir, name)
		}
		if old, err := os.ReadFile(name); err == nil && bytes.Equal(old, text) {
			continue
		}
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(name, text, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// generate returns the files to write, by their path from dir.
func generate(dir string, opt options) (map[string][]byte, error) {
	src, err := load(dir)
	if err != nil {
		return nil, err
	}
	g := &generator{source: src, out: newOutput(src.pkg)}
	g.scan()
	g.packets()
	g.loaders()
	g.listeners()
	lua := g.lua()
	if err := g.err(); err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	if opt.docs != "" {
		files[opt.docs] = lua.reference(cmp.Or(opt.title, "Lua reference"))
	}
	if opt.stubs != "" {
		if !filepath.IsLocal(opt.stubs) {
			return nil, fmt.Errorf("-stubs %s: Go can embed only a file inside the package's folder", opt.stubs)
		}
		files[opt.stubs] = lua.stubs()
		g.out.imports["embed"] = "_"
		g.out.line("//go:embed %q\nvar luaStubs string", filepath.ToSlash(opt.stubs))
	}
	files[outputName], err = g.out.bytes()
	return files, err
}
