package watch

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"moongate/host/internal/load/textfile"
)

// snapshot has every watched file by its absolute path, and each root that exists:
// an empty folder means something other than a missing one.
type snapshot map[string]stamp

type stamp struct {
	size, modified int64
	mode           fs.FileMode
}

// lacksSomeOf reports whether a file of an earlier scan has gone or become empty.
func (s snapshot) lacksSomeOf(earlier snapshot) bool {
	for name, was := range earlier {
		if now, ok := s[name]; !ok || now.size == 0 && was.size > 0 {
			return true
		}
	}
	return false
}

// scan lists the files and subscribes to every folder that it passes.
func (w *Watcher) scan() snapshot {
	w.dropStaleWatches()
	found := snapshot{}
	for _, root := range w.roots {
		// The parent tells when the root itself appears or is replaced.
		_ = w.subscribe(filepath.Dir(root))
		if info, err := os.Stat(root); err == nil {
			found[root] = stamp{}
			w.walk(root, info, nil, found)
		}
	}
	return found
}

// walk follows symbolic links, except those that lead back to a folder above.
// What cannot be read is left out: the reload is the one to complain about it.
func (w *Watcher) walk(name string, info fs.FileInfo, above []fs.FileInfo, found snapshot) {
	if !info.IsDir() {
		found[name] = stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}
		return
	}
	if slices.ContainsFunc(above, func(dir fs.FileInfo) bool { return os.SameFile(dir, info) }) {
		return
	}
	// Before reading, so that a file made meanwhile shows in one or the other.
	if err := w.subscribe(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		w.warn(err)
	}
	entries, _ := os.ReadDir(name)
	for _, entry := range entries {
		if textfile.Ignored(entry.Name()) {
			continue
		}
		child := filepath.Join(name, entry.Name())
		if childInfo, err := os.Stat(child); err == nil {
			w.walk(child, childInfo, append(above, info), found)
		}
	}
}

func (w *Watcher) subscribe(dir string) error {
	if w.notify == nil {
		return nil
	}
	return w.notify.Add(dir)
}

// dropStaleWatches forgets folders that have moved, whose events would go on bearing the old name.
func (w *Watcher) dropStaleWatches() {
	if w.notify == nil {
		return
	}
	for _, dir := range w.notify.WatchList() {
		if _, err := os.Stat(dir); err != nil {
			_ = w.notify.Remove(dir) // the system may have dropped it already
		}
	}
}

// covers reports whether a path is a root, or below one and not an editor's scrap.
func (w *Watcher) covers(name string) bool {
	return slices.ContainsFunc(w.roots, func(root string) bool {
		return name == root || strings.HasPrefix(name, root+string(filepath.Separator)) && !textfile.Ignored(filepath.Base(name))
	})
}
