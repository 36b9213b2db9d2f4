// Package reload reads a shard's scripts and content, and puts them in force: at the start, and again when they change.
package reload

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"

	"moongate/host/diag"
	"moongate/host/internal/load/config"
	"moongate/host/internal/load/placed"
	"moongate/host/internal/load/terrain"
	"moongate/host/pack"
	"moongate/host/script"
)

// The folders of a shard that are reloaded.
const (
	LuaFolder     = "lua"
	ContentFolder = "content"
)

// Options say where a shard's files are.
type Options struct {
	Dir    string
	Config config.Config
	Log    *slog.Logger
	// Lua and Content stand in for the folders of those names when Dir has none.
	Lua, Content fs.FS
	// EnablePacks are loaded even if they say enabled = false.
	EnablePacks []string
	Compiler    *script.Compiler // may be nil
}

// PanicMessage begins the log record of a panic that the shard has outlived.
const PanicMessage = "the host has a bug; the shard goes on"

// Reader reads a shard's folders, off the tick. It keeps the last reading, so that a part
// whose files are as they were is the same object again and costs the world nothing.
type Reader struct {
	opts     Options
	compiler *script.Compiler
	builtin  map[string]bool // by folder, from the first reading on

	configFiles [2]config.File // those that opts.Config.Packs come from
	last        Files
	contentSums map[string]digest
	ground      *terrain.Terrain // the last maps, without their multis
	mapDigest   digest
	multis      multis
	warnings    diag.List // about the last content
	mapWarnings diag.List
}

// Files is one consistent reading of the folders.
type Files struct {
	Terrain *terrain.Terrain
	Content *pack.Content
	Plan    *placed.Plan
	Program *script.Program
	Sources []script.Source
	sums    map[string]digest // of each file, by its path
}

// NewReader makes a reader that has read nothing yet.
func NewReader(opts Options) *Reader {
	return &Reader{opts: opts, compiler: cmp.Or(opts.Compiler, new(script.Compiler)), builtin: map[string]bool{}, configFiles: opts.Config.Files()}
}

// folder is the shard's own folder of that name if the first reading found one, and else the built-in one.
// A running shard never switches, since a folder that is being moved or copied is no wish for another game.
func (f *Reader) folder(name string, builtin fs.FS) (fs.FS, diag.List) {
	dir := filepath.Join(f.opts.Dir, name)
	_, err := os.Stat(dir)
	missing := errors.Is(err, fs.ErrNotExist)
	if _, chosen := f.builtin[name]; !chosen {
		_, err := os.Lstat(dir) // a broken link is the owner's folder too
		if f.builtin[name] = missing && err != nil && builtin != nil; f.builtin[name] {
			f.opts.Log.Info(fmt.Sprintf("There is no folder %s, so the built-in one is used.", dir))
		}
	}
	switch {
	case f.builtin[name] && !missing:
		return builtin, diag.List{{
			File: name, Severity: diag.Warning, Message: "this folder is not in use, since the shard started with the built-in one",
			Hint: "Restart the shard to use it.",
		}}
	case f.builtin[name]:
		return builtin, nil
	case missing:
		return os.DirFS(dir), diag.List{{
			File: name, Message: "this folder is missing", Hint: "Put it back. The built-in one is used only by a shard that starts without it.",
		}}
	}
	return os.DirFS(dir), nil
}

// Read returns all the problems that it can find. The files are of no use if any is an error.
func (f *Reader) Read(afresh bool) (next Files, problems diag.List) {
	// This runs outside the loop's guard, and a file that trips up a parser must cost one reload, not the shard.
	defer func() {
		if cause := recover(); cause != nil {
			f.opts.Log.Error(fmt.Sprintf("%s: %v\n%s", PanicMessage, cause, debug.Stack()))
			problems = diag.List{{Message: fmt.Sprintf("the host failed while reading the shard's files: %v", cause)}}
		}
	}()
	content, problems := f.folder(ContentFolder, f.opts.Content)
	lua, found := f.folder(LuaFolder, f.opts.Lua)
	if problems = append(problems, found...); problems.HasErrors() {
		return next, problems
	}
	sums := f.digests(content, lua)
	next, found = f.readContent(content, lua, sums, afresh)
	sources, unread := script.Sources(lua, next.Content)
	program, uncompiled := f.compiler.Compile(sources)
	next.Program, next.Sources, next.sums = program, sources, maps.Clone(sums)
	delete(next.sums, listing)
	for _, source := range sources {
		next.sums[source.Name] = sha256.Sum256([]byte(source.Text))
	}
	return next, slices.Concat(problems, found, unread, uncompiled)
}

func (f *Reader) readContent(folder, lua fs.FS, sums map[string]digest, afresh bool) (Files, diag.List) {
	if !afresh && f.last.Content != nil && maps.Equal(sums, f.contentSums) {
		return f.last, append(diag.List{}, f.warnings...)
	}
	content, problems := f.loadPacks(folder, lua)
	next := Files{Content: content}
	if problems.HasErrors() {
		return next, problems
	}
	content.Builtin = f.builtin[ContentFolder]
	var found diag.List
	if next.Terrain, found = f.readTerrain(content); !found.HasErrors() {
		problems, f.ground = append(problems, found...), next.Terrain
		next.Terrain, found = f.multis.add(f.ground, content)
	}
	if problems = append(problems, found...); !problems.HasErrors() {
		next.Plan, found = placed.NewPlan(next.Terrain, content)
		problems = append(problems, found...)
		if f.last.Content != nil && !maps.Equal(sums, f.digests(folder, lua)) {
			sums = nil // files came or went meanwhile, so the sums are not those of what was read
		}
		f.last, f.contentSums, f.warnings = next, sums, append(diag.List{}, problems...)
	}
	return next, problems
}

func (f *Reader) loadPacks(folder, lua fs.FS) (*pack.Content, diag.List) {
	options := pack.Options{Terrain: f.terrainKind(), Lua: lua, Enable: f.opts.EnablePacks, Overrides: f.opts.Config.Packs, ScriptTypes: true}
	options.NoSystems = f.builtin[ContentFolder] && !f.builtin[LuaFolder]
	return pack.Load(folder, options)
}

func (f *Reader) terrainKind() string {
	if f.opts.Config.UO.Directory != "" {
		return pack.TerrainUO
	}
	return pack.TerrainBuiltin
}

// ReadPacks reads a shard's packs, but not its maps or scripts.
func (f *Reader) ReadPacks() (*pack.Content, diag.List) {
	folder, _ := f.folder(ContentFolder, f.opts.Content) // loading reports one that is missing
	lua, _ := f.folder(LuaFolder, f.opts.Lua)
	return f.loadPacks(folder, lua)
}

// TestSources lists the scripts among which to look for the tests of what was read.
func (f *Reader) TestSources(read Files) []script.Source {
	if f.builtin[ContentFolder] && !f.builtin[LuaFolder] {
		// The built-in packs' tests are of the shipped game, which this lua folder replaces.
		return slices.DeleteFunc(slices.Clone(read.Sources), func(s script.Source) bool { return s.Pack != "" })
	}
	return read.Sources
}

func (f *Reader) readTerrain(content *pack.Content) (*terrain.Terrain, diag.List) {
	if dir := f.opts.Config.UO.Directory; dir != "" {
		if f.ground != nil {
			return f.ground, nil // client files are read once
		}
		t, err := terrain.LoadClient(dir)
		if err != nil {
			problem, ok := errors.AsType[diag.Problem](err)
			if !ok {
				problem.Message = err.Error()
			}
			return nil, diag.List{problem}
		}
		return t, nil
	}
	h := sha256.New()
	for _, m := range content.Maps {
		fmt.Fprintln(h, m.Index, m.Name, m.File)
		copyFile(h, m.Pack.FS, m.Path)
	}
	sum := digest(h.Sum(nil))
	if f.ground != nil && sum == f.mapDigest {
		return f.ground, f.mapWarnings
	}
	t, problems := terrain.LoadPacks(content.Maps)
	if !problems.HasErrors() {
		f.mapDigest, f.mapWarnings = sum, problems
	}
	return t, problems
}
