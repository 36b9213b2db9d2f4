package shard

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"

	"moongate/host/diag"
	"moongate/host/internal/load/placed"
	"moongate/host/internal/load/terrain"
	"moongate/host/internal/load/textfile"
	"moongate/host/pack"
	"moongate/host/script"
)

// The folders of a shard that are reloaded.
const (
	luaFolder     = "lua"
	contentFolder = "content"
)

// files reads a shard's folders, off the tick. It keeps the last reading, so that a part
// whose files are as they were is the same object again and costs the world nothing.
type files struct {
	opts     Options
	compiler *script.Compiler
	builtin  map[string]bool // the folders that the last reading did not find

	last        release
	contentSums map[string]digest
	mapDigest   digest
	warnings    diag.List // about the last content
	mapWarnings diag.List
}

// release is one consistent reading of the folders.
type release struct {
	terrain *terrain.Terrain
	content *pack.Content
	plan    *placed.Plan
	program *script.Program
	sources []script.Source
	sums    map[string]digest // of each file, by its path
}

func newFiles(opts Options) *files {
	return &files{opts: opts, compiler: cmp.Or(opts.Compiler, new(script.Compiler)), builtin: map[string]bool{}}
}

type digest [sha256.Size]byte

// folder is the shard's own folder of that name if there is one, and else the built-in one.
func (f *files) folder(name string, builtin fs.FS) fs.FS {
	dir := filepath.Join(f.opts.Dir, name)
	_, err := os.Lstat(dir)
	missing := errors.Is(err, fs.ErrNotExist) && builtin != nil
	if missing && !f.builtin[name] {
		f.opts.Log.Info(fmt.Sprintf("There is no folder %s, so the built-in one is used.", dir))
	} else if !missing && f.builtin[name] {
		f.opts.Log.Info(fmt.Sprintf("The folder %s now replaces all of the built-in one.", dir))
	}
	if f.builtin[name] = missing; missing {
		return builtin
	}
	return os.DirFS(dir)
}

// read returns all the problems that it can find. The release is of no use if any is an error.
func (f *files) read(afresh bool) (next release, problems diag.List) {
	// This runs outside the loop's guard, and a file that trips up a parser must cost one reload, not the shard.
	defer func() {
		if cause := recover(); cause != nil {
			f.opts.Log.Error(fmt.Sprintf("%s: %v\n%s", PanicMessage, cause, debug.Stack()))
			problems = diag.List{{Message: fmt.Sprintf("the host failed while reading the shard's files: %v", cause)}}
		}
	}()
	content := f.folder(contentFolder, f.opts.Content)
	sums := digestsOf(content)
	next, problems = f.readContent(content, sums, afresh)
	sources, unread := script.Sources(f.folder(luaFolder, f.opts.Lua), next.content)
	program, uncompiled := f.compiler.Compile(sources)
	next.program, next.sources, next.sums = program, sources, maps.Clone(sums)
	delete(next.sums, listing)
	for _, source := range sources {
		next.sums[source.Name] = sha256.Sum256([]byte(source.Text))
	}
	return next, append(append(problems, unread...), uncompiled...)
}

func (f *files) readContent(folder fs.FS, sums map[string]digest, afresh bool) (release, diag.List) {
	if !afresh && f.last.content != nil && f.last.content.Builtin == f.builtin[contentFolder] && maps.Equal(sums, f.contentSums) {
		return f.last, append(diag.List{}, f.warnings...)
	}
	content, problems := f.loadPacks(folder)
	next := release{content: content}
	if problems.HasErrors() {
		return next, problems
	}
	content.Builtin = f.builtin[contentFolder]
	var found diag.List
	next.terrain, found = f.readTerrain(content)
	if problems = append(problems, found...); !problems.HasErrors() {
		next.plan, found = placed.NewPlan(next.terrain, content)
		problems = append(problems, found...)
		f.last, f.contentSums, f.warnings = next, sums, append(diag.List{}, problems...)
	}
	return next, problems
}

func (f *files) loadPacks(folder fs.FS) (*pack.Content, diag.List) {
	options := pack.Options{Terrain: pack.TerrainBuiltin, Enable: f.opts.EnablePacks, Overrides: f.opts.Config.Packs, ScriptTypes: true}
	if f.opts.Config.UO.Directory != "" {
		options.Terrain = pack.TerrainUO
	}
	return pack.Load(folder, options)
}

// ReadPacks reads a shard's packs, but not its maps or scripts.
func ReadPacks(opts Options) (*pack.Content, diag.List) {
	f := newFiles(opts)
	return f.loadPacks(f.folder(contentFolder, opts.Content))
}

func (f *files) readTerrain(content *pack.Content) (*terrain.Terrain, diag.List) {
	if dir := f.opts.Config.UO.Directory; dir != "" {
		if f.last.terrain != nil {
			return f.last.terrain, nil // client files are read once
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
	if f.last.terrain != nil && sum == f.mapDigest {
		return f.last.terrain, f.mapWarnings
	}
	t, problems := terrain.LoadPacks(content.Maps)
	if !problems.HasErrors() {
		f.mapDigest, f.mapWarnings = sum, problems
	}
	return t, problems
}

// listing is the key of the digest of a folder's names.
const listing = "."

// digestsOf covers the names of the content's files, and the bytes of all but scripts, which are read at every reload.
func digestsOf(folder fs.FS) map[string]digest {
	h, sums := sha256.New(), map[string]digest{}
	packs, _ := fs.ReadDir(folder, ".") // an empty pack folder earns a warning, and Walk reports only files
	for _, entry := range packs {
		if entry.IsDir() {
			fmt.Fprintln(h, entry.Name())
		}
	}
	textfile.Walk(folder, func(name string, err error) {
		fmt.Fprintln(h, name, err)
		if info, err := fs.Stat(folder, name); err == nil && info.Mode().IsRegular() && !textfile.HasExt(name, ".lua") {
			file := sha256.New()
			copyFile(file, folder, name)
			sums[contentFolder+"/"+name] = digest(file.Sum(nil))
		}
	})
	sums[listing] = digest(h.Sum(nil))
	return sums
}

// copyFile leaves it to the loader to report a file that cannot be read.
func copyFile(to io.Writer, fsys fs.FS, name string) {
	file, err := fsys.Open(name)
	if err == nil {
		defer file.Close()
		_, err = io.Copy(to, file)
	}
	fmt.Fprintln(to, err)
}
