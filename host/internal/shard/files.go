package shard

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"

	"moongate/host/ai"
	"moongate/host/diag"
	"moongate/host/internal/terrain"
	"moongate/host/internal/textfile"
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
	compiler script.Compiler
	builtin  map[string]bool // the folders that the last reading did not find

	last          release
	contentDigest digest
	mapDigest     digest
	warnings      diag.List // about the last content
	mapWarnings   diag.List
}

// release is one consistent reading of the folders.
type release struct {
	terrain *terrain.Terrain
	content *pack.Content
	program *script.Program
}

func newFiles(opts Options) *files { return &files{opts: opts, builtin: map[string]bool{}} }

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
	next, problems = f.readContent(afresh)
	sources, unread := script.Sources(f.folder(luaFolder, f.opts.Lua), next.content)
	program, uncompiled := f.compiler.Compile(sources)
	next.program = program
	return next, append(append(problems, unread...), uncompiled...)
}

func (f *files) readContent(afresh bool) (release, diag.List) {
	folder := f.folder(contentFolder, f.opts.Content)
	sum := digestOf(folder)
	if !afresh && f.last.content != nil && sum == f.contentDigest {
		return f.last, append(diag.List{}, f.warnings...)
	}
	options := pack.Options{Terrain: pack.TerrainBuiltin, Enable: f.opts.EnablePacks}
	if f.opts.Config.UO.Directory != "" {
		options.Terrain = pack.TerrainUO
	}
	content, problems := pack.Load(folder, options)
	next := release{content: content}
	if problems = append(problems, ai.Check(content)...); problems.HasErrors() {
		return next, problems
	}
	var found diag.List
	next.terrain, found = f.readTerrain(content)
	if problems = append(problems, found...); !problems.HasErrors() {
		f.last, f.contentDigest, f.warnings = next, sum, append(diag.List{}, problems...)
	}
	return next, problems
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

// digestOf covers the names of a folder's files, and the bytes of all but scripts, which are read at every reload.
func digestOf(folder fs.FS) digest {
	h := sha256.New()
	packs, _ := fs.ReadDir(folder, ".") // an empty pack folder earns a warning, and Walk reports only files
	for _, entry := range packs {
		if entry.IsDir() {
			fmt.Fprintln(h, entry.Name())
		}
	}
	textfile.Walk(folder, func(name string, err error) {
		fmt.Fprintln(h, name, err)
		if info, err := fs.Stat(folder, name); err == nil && info.Mode().IsRegular() && !textfile.HasExt(name, ".lua") {
			fmt.Fprintln(h, info.Size())
			copyFile(h, folder, name)
		}
	})
	return digest(h.Sum(nil))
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
