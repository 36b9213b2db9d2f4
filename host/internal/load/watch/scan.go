package watch

import (
	"io/fs"
	"os"
	"path/filepath"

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

// scan lists the files, and subscribes to each folder before it reads it, so that a file made meanwhile shows in one or the other.
func (w *Watcher) scan() snapshot {
	w.events.dropStale()
	found := snapshot{}
	for _, root := range w.roots {
		w.events.subscribe(filepath.Dir(root)) // which tells when the root appears or is replaced
		if info, err := os.Stat(root); err == nil && !info.IsDir() {
			found[root] = stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}
			w.events.subscribeIfLink(root)
			continue
		}
		textfile.WalkAll(os.DirFS(root), func(name string, info fs.FileInfo, err error) {
			switch name = filepath.Join(root, name); {
			case err != nil: // the reload is the one to complain about it
			case info.IsDir():
				found[root] = stamp{}
				w.events.subscribe(name)
			default:
				found[name] = stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}
				w.events.subscribeIfLink(name)
			}
		})
	}
	return found
}
