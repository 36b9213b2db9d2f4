// Package cut copies the saves of all of a cluster's worlds so that they agree with each other.
//
// A traveller arrives only after its source has saved its leaving and the login node has recorded it. So while the
// login node records nothing, no copy can hold an arrival whose departure another lacks, whenever each is made.
// A departure with no arrival is harmless: after a restore it finishes, as it does after a crash.
package cut

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"

	"moongate/host/internal/cluster/link"
	"moongate/host/internal/save/backup"
	"moongate/host/internal/save/sqlitefile"
	"moongate/host/internal/save/store"
)

const (
	subjectCopy = "cut.copy." // and a world's id
	subjectRead = "cut.read." // likewise

	pieceSize   = 256 << 10
	copyTimeout = 2 * time.Minute
	// copyFile is where a world node keeps its copy until the login node has read it.
	copyFile = ".for-login-node.db"
)

// Serve has a world node copy its save when the login node asks.
func Serve(l *link.Link, folder string, flush func() error) {
	path, format := filepath.Join(folder, copyFile), store.Format()
	var copying sync.Mutex // so that a copy which was given up on cannot land on a later one
	link.Serve(l, subjectCopy+l.World(), func(none struct{}) (struct{}, error) {
		copying.Lock()
		defer copying.Unlock()
		if err := flush(); err != nil {
			return none, err
		}
		db, _, err := format.OpenReadOnly(filepath.Join(folder, store.WorldFile), false)
		if err != nil {
			return none, err
		}
		return none, errors.Join(sqlitefile.Copy(db, path), db.Close())
	})
	link.Serve(l, subjectRead+l.World(), func(offset int64) ([]byte, error) {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		piece, err := io.ReadAll(io.NewSectionReader(file, offset, pieceSize))
		if err = errors.Join(err, file.Close()); len(piece) == 0 {
			_ = os.Remove(path) // or else the next copy replaces it
		}
		return piece, err
	})
}

// Taker is the login node's side.
type Taker struct {
	Link *link.Link
	Log  *slog.Logger
	// Recording is held for reading while a transfer is recorded.
	Recording sync.RWMutex

	taking sync.Mutex
}

// Take has each live world's file put in its place in a folder, and calls copyOwn for the login node's files.
// A world that fails is left out, so that it does not cost the others their backup.
func (t *Taker) Take(folder string, copyOwn func() error) error {
	t.taking.Lock()
	defer t.taking.Unlock()
	worlds := t.Link.Worlds()
	failures := make([]error, len(worlds))
	var copying sync.WaitGroup
	t.Recording.Lock()
	for i, w := range worlds {
		if w.Live && !w.Login {
			copying.Go(func() { failures[i] = t.askForCopy(w.ID) })
		}
	}
	copying.Wait()
	err := copyOwn() // last, so that every character has its account
	t.Recording.Unlock()
	for i, w := range worlds {
		if err != nil || !w.Live || w.Login {
			continue
		}
		path := filepath.Join(folder, backup.WorldEntry(w.ID))
		if failures[i] == nil {
			failures[i] = t.download(w.ID, path)
		}
		if failures[i] != nil {
			t.Log.Error("cannot copy a world's save", "id", w.ID, "error", failures[i])
			_ = os.Remove(path) // there may be none
		}
	}
	return err
}

// askForCopy gives up as soon as the world goes down, since travellers are waiting.
func (t *Taker) askForCopy(id string) error {
	ctx, cancel := context.WithTimeout(context.Background(), copyTimeout)
	defer cancel()
	go func() {
		defer cancel()
		for w, _ := t.Link.Find(id); w.Live && ctx.Err() == nil; w, _ = t.Link.Find(id) {
			time.Sleep(link.Heartbeat)
		}
	}()
	_, err := link.Call[struct{}, struct{}](ctx, t.Link, subjectCopy+id, struct{}{})
	return err
}

func (t *Taker) download(id, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	for offset := int64(0); ; offset += pieceSize {
		piece, err := link.Call[int64, []byte](context.Background(), t.Link, subjectRead+id, offset)
		if err == nil {
			_, err = file.Write(piece)
		}
		if err != nil || len(piece) == 0 {
			return errors.Join(err, file.Close())
		}
	}
}
