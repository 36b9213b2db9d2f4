package sqlitefile

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// ErrOverwritten fails a use of a file that another program has written into. Unless the format is Mirrored,
// every use fails so until Rebuild.
var ErrOverwritten = errors.New("another program has overwritten the file")

// Guard keeps the files of a running shard at their paths, whatever is done to the folder meanwhile.
type Guard struct {
	// Claim makes the folder if it is gone, and fails unless this process holds it.
	Claim func() error
	// Aside names a folder, which need not exist, that has room for what was found under a file's name.
	Aside func(name string) string
	// PutBack is told of a file that has been written again. aside is "" if nothing was found in its place.
	PutBack func(path, aside string)

	files []*File // they are all opened before the first Check
}

// Check claims the folder and looks at every mirrored file, since those may go unused for a long time.
func (g *Guard) Check() error {
	if err := g.Claim(); err != nil {
		return err
	}
	for _, f := range g.files {
		if !f.format.Mirrored {
			continue
		}
		if err := f.use(func() error { f.tidy(true); return nil }); err != nil && err != os.ErrClosed {
			return fmt.Errorf("%s: %w", f.path, err)
		}
	}
	return nil
}

// keep puts the file back at its path, if it is not there.
func (f *File) keep() error {
	if f.guard == nil {
		return nil
	}
	found := overwritten
	if f.db != nil {
		found = f.look()
	}
	switch {
	case found == intact:
		return nil
	case found == replaced:
		return f.putBack(func(draft string) error { return vacuumInto(f.db, draft) })
	case f.mirror != nil:
		return f.putBack(func(draft string) error { return os.WriteFile(draft, f.mirror, 0o600) })
	}
	if err := f.setAside(); err != nil {
		return err
	}
	return ErrOverwritten
}

// Rebuild replaces a file that was overwritten with a new one, which fill is given empty.
// found is where the overwritten one is now, for what can be saved from it.
func (f *File) Rebuild(fill func(db *sql.DB, found string) error) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.setAside(); err != nil {
		return err
	}
	return f.putBack(func(draft string) error {
		if err := f.format.migrate(draft, 0); err != nil {
			return err
		}
		db, err := OpenWritable(draft)
		if err != nil {
			return err
		}
		return errors.Join(fill(db, filepath.Join(f.aside, filepath.Base(f.path))), db.Close())
	})
}

// putBack changes nothing at the path until write has filled a whole draft.
func (f *File) putBack(write func(draft string) error) error {
	err := f.guard.Claim()
	if err == nil {
		err = replace(f.path, func(draft string) error {
			if err := write(draft); err != nil {
				return err
			}
			return f.setAside()
		})
	}
	if err == nil {
		err = f.connect()
	}
	if err != nil {
		return fmt.Errorf("the file was replaced or removed, and cannot be written back: %w", err)
	}
	f.guard.PutBack(f.path, f.aside)
	f.aside = ""
	return nil
}

// setAside moves what is at the path out of the way, unopened, and only then disconnects: a connection that closes
// while its main file is in place writes its log into that file, and deletes whichever log is at the path.
func (f *File) setAside() error {
	if err := f.guard.Claim(); err != nil {
		return err
	}
	if f.format.Mirrored || f.db != nil && f.look() == overwritten {
		defer f.disconnect() // even after a failure, since Windows moves no file that is open
	}
	to := f.guard.Aside(filepath.Base(f.path))
	moved, err := MoveAll(f.path, to)
	if moved {
		f.aside = to
	}
	if err == nil {
		f.disconnect()
	}
	return err
}

// MoveAll moves whichever of a database's files there are into a folder, which it makes if need be.
func MoveAll(path, folder string) (moved bool, err error) {
	for _, part := range append(parts[:], "-journal") {
		if !Exists(path + part) {
			continue
		}
		if err := os.MkdirAll(folder, 0o700); err != nil {
			return moved, err
		}
		if err := Move(path+part, filepath.Join(folder, filepath.Base(path)+part)); err != nil {
			return moved, err
		}
		moved = true
	}
	return moved, nil
}
