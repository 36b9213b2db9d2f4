package watch

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fsnotify/fsnotify"

	"moongate/host/internal/load/textfile"
)

// events are the system's reports of changes. Where the watcher polls they are nil, and their methods do nothing.
type events struct {
	notify *fsnotify.Watcher
	failed func(error)
}

// drain has a goroutine to itself, since fsnotify's Add can wait for an event to be taken. It ends when events are closed.
func (w *Watcher) drain(notify *fsnotify.Watcher) {
	for {
		select {
		case event, open := <-notify.Events:
			if !open {
				return
			}
			w.note(event)
		case <-notify.Errors: // events were lost, and a scan makes up for them
			w.wakeUp()
		}
	}
}

// note asks for a scan if an event concerns a root, or something below one that is not an editor's scrap.
func (w *Watcher) note(event fsnotify.Event) {
	if slices.ContainsFunc(w.roots, func(root string) bool {
		return event.Name == root || strings.HasPrefix(event.Name, root+string(filepath.Separator)) && !textfile.Ignored(filepath.Base(event.Name))
	}) {
		if event.Has(fsnotify.Write) {
			w.written.Store(true)
		}
		w.wakeUp()
	}
}

func (w *Watcher) wakeUp() {
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (e *events) subscribe(name string) {
	if e == nil {
		return
	}
	if err := e.notify.Add(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		e.failed(err)
	}
}

// subscribeIfLink is for a file, whose folder does not hear of an edit to what it links to.
func (e *events) subscribeIfLink(name string) {
	if e == nil {
		return
	}
	if info, err := os.Lstat(name); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		e.subscribe(name)
	}
}

// dropStale forgets folders that have moved, whose events would go on bearing the old name.
func (e *events) dropStale() {
	if e == nil {
		return
	}
	for _, dir := range e.notify.WatchList() {
		if _, err := os.Stat(dir); err != nil {
			_ = e.notify.Remove(dir) // the system may have dropped it already
		}
	}
}
