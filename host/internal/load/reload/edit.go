package reload

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"moongate/host/diag"
	"moongate/host/internal/load/placed"
	"moongate/host/internal/load/textfile"
	"moongate/host/pack"
)

const newManifest = `name = %q
version = "0.1.0"
description = "What was built in the game."
terrain = %q
`

// Edited returns the files as they are with an edit, and what is now doubtful in the edited one. It touches no disk.
func (f Files) Edited(e pack.Edit) (Files, diag.List, error) {
	content, warnings, err := f.Content.Edited(e)
	if err != nil {
		return f, nil, err
	}
	plan, found := placed.NewPlan(f.Terrain, content)
	plan.NoteEdit(e)
	f.Content, f.Plan = content, plan
	file := builtPath(f, e)
	return f, slices.DeleteFunc(slices.Concat(warnings, found), func(p diag.Problem) bool { return p.File != file }), nil
}

func builtPath(f Files, e pack.Edit) string {
	return path.Join(f.Content.Pack(e.Pack).Dir, pack.BuiltFile)
}

// InstallEdit puts in force what Edited returned. No script is loaded, and only what has changed is sent to the players.
func (in *Installer) InstallEdit(next Files) {
	in.World.Begin()
	next.Content.RedeclareParams()
	in.World.SetPlaces(next.Content)
	in.Placed.FollowEdit(next.Plan)
	in.World.Commit()
	in.inForce = next
	in.Installed(next)
	in.place()
}

// EditPack writes an edit and then puts it in force, so what has been shown is never lost.
// It never blocks, and done is called on the reloader's goroutine.
func (r *Reloader) EditPack(e pack.Edit, done func(diag.List, error)) {
	r.queue(func() {
		warnings, err := r.edit(e)
		if errors.Is(err, textfile.ErrEdited) {
			before, _ := r.Installer.inForce.Content.Built(e.Pack)
			r.reload()
			if after, _ := r.Installer.inForce.Content.Built(e.Pack); after != before {
				err = pack.ErrStale
			} else {
				err = fmt.Errorf("%s of the pack %s has been edited, and the reload failed. An admin can see why with .reload", pack.BuiltFile, e.Pack)
			}
		}
		done(warnings, err)
	})
}

func (r *Reloader) edit(e pack.Edit) (diag.List, error) {
	old := r.Installer.inForce
	if old.Content.Builtin {
		return nil, errors.New(`this shard has no content folder to write to. "moongate init" makes one`)
	}
	next, warnings, err := old.Edited(e)
	if err != nil {
		return nil, err
	}
	name := builtPath(next, e)
	written, err := r.write(name, old, next, e)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be written: %w", name, err)
	}
	next.sums = maps.Clone(old.sums)
	next.sums[name] = digestOf(written)
	if f := r.Reader; f.last.Content == old.Content && f.contentSums != nil { // so that the watcher's report costs no loading
		f.last, f.contentSums[name] = next, next.sums[name]
		f.warnings = append(slices.DeleteFunc(f.warnings, func(p diag.Problem) bool { return p.File == name }), warnings...)
	}
	r.wrote = true
	r.Call(func() { r.Installer.InstallEdit(next) })
	return warnings, nil
}

func (r *Reloader) write(name string, old, next Files, e pack.Edit) ([]byte, error) {
	file := filepath.Join(r.Reader.opts.Dir, filepath.FromSlash(name))
	if old.Content.Pack(e.Pack) == nil {
		manifest := fmt.Sprintf(newManifest, e.Pack, r.Reader.terrainKind())
		// A manifest that is there already has been made by hand, or by an edit that then failed.
		if _, err := textfile.Replace(filepath.Join(filepath.Dir(file), "pack.toml"), "", manifest); err != nil && !errors.Is(err, textfile.ErrEdited) {
			return nil, err
		}
	}
	text, _ := next.Content.Built(e.Pack)
	return textfile.Replace(file, e.Seen, text)
}
