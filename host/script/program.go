package script

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
	"moongate/host/pack"
	"moongate/host/script/internal/vm"
)

// Source is one Lua file.
type Source struct {
	Name string // "lua/items/x.lua", or "content/PACK/lua/x.lua"
	Pack string // "" for the shard's own lua folder
	Text string
}

// inner returns the path below the file's lua folder.
func (s Source) inner() string {
	if s.Pack == "" {
		return strings.TrimPrefix(s.Name, "lua/")
	}
	_, name, _ := strings.Cut(strings.TrimPrefix(s.Name, "content/"), "/lua/")
	return name
}

func (s Source) stem() string { return strings.TrimSuffix(s.inner(), path.Ext(s.Name)) }

// Sources reads the scripts of a shard in the order in which they load: its
// lua folder by name, then each pack's.
func Sources(lua fs.FS, content *pack.Content) (sources []Source, problems diag.List) {
	fail := func(file string, err error) {
		problems = append(problems, textfile.Problem(file, err))
	}
	read := func(fsys fs.FS, name, dir, pack string) {
		text, err := textfile.Read(fsys, name)
		if err != nil {
			fail(path.Join(dir, name), err)
			return
		}
		sources = append(sources, Source{Name: path.Join(dir, name), Pack: pack, Text: text})
	}
	textfile.Walk(lua, func(name string, err error) {
		if err != nil {
			fail(path.Join("lua", name), err)
		} else if textfile.HasExt(name, ".lua") {
			read(lua, name, "lua", "")
		}
	})
	for _, p := range content.Packs {
		for _, name := range p.Lua {
			read(p.FS, name, p.Dir, p.Name)
		}
	}
	return sources, problems
}

// Program is a compiled set of files. It never changes, and can be loaded many times.
type Program struct {
	main []*unit
	libs map[libName]*unit
}

// libName is a file in a lib folder: {"", "text.wrap"} is lua/lib/text/wrap.lua.
type libName struct{ pack, name string }

type unit struct {
	Source
	chunk *vm.Chunk
}

// Compiler compiles sources, and keeps the last set so that a reload pays only
// for the files that changed. The zero Compiler is ready, on any goroutine.
type Compiler struct {
	mu    sync.Mutex
	cache map[Source]*unit
}

// Compile leaves out *_test.lua files. The Program is nil if any other has an error.
func (c *Compiler) Compile(sources []Source) (*Program, diag.List) {
	c.mu.Lock()
	defer c.mu.Unlock()
	program := &Program{libs: map[libName]*unit{}}
	cache := make(map[Source]*unit, len(sources))
	var problems diag.List
	sources = slices.DeleteFunc(slices.Clone(sources), func(s Source) bool { return strings.HasSuffix(s.stem(), "_test") })
	units, errs := c.compileAll(sources)
	for i, s := range sources {
		if errs[i] != nil {
			problems = append(problems, failureOf(errs[i]).Problem)
			continue
		}
		u := units[i]
		cache[s] = u
		if name, ok := strings.CutPrefix(s.stem(), "lib/"); ok {
			program.libs[libName{s.Pack, strings.ReplaceAll(name, "/", ".")}] = u
		} else {
			program.main = append(program.main, u)
		}
	}
	c.cache = cache
	if problems.HasErrors() {
		return nil, problems
	}
	return program, nil
}

// compileAll uses every core, since a checkout may change every file at once.
func (c *Compiler) compileAll(sources []Source) ([]*unit, []error) {
	units, errs := make([]*unit, len(sources)), make([]error, len(sources))
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	var running sync.WaitGroup
	for i, s := range sources {
		if units[i] = c.cache[s]; units[i] != nil {
			continue
		}
		slots <- struct{}{}
		running.Go(func() {
			defer func() {
				if cause := recover(); cause != nil { // the caller's guard does not reach this goroutine
					errs[i] = fmt.Errorf("the host failed while compiling %s: %v", s.Name, cause)
				}
				<-slots
			}()
			chunk, err := vm.Compile(s.Name, []byte(s.Text))
			units[i], errs[i] = &unit{s, chunk}, err
		})
	}
	running.Wait()
	return units, errs
}

func failureOf(err error) Failure {
	e, ok := errors.AsType[*vm.Error](err)
	if !ok {
		return Failure{Problem: diag.Problem{Message: err.Error()}}
	}
	return Failure{
		Problem:    diag.Problem{File: e.File, Line: e.Line, Message: e.Message, Hint: e.Hint},
		Traceback:  e.Traceback,
		OverBudget: e.OverBudget,
	}
}
