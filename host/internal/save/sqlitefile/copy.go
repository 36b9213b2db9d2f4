package sqlitefile

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
)

// Copy writes a database, as of one moment, to a file of its own. Others may go on writing to it meanwhile.
func Copy(db *sql.DB, path string) error {
	return replace(path, func(draft string) error { return vacuumInto(db, draft) })
}

func vacuumInto(db *sql.DB, path string) error {
	_, err := db.Exec("VACUUM INTO ?", path)
	return err
}

// replace has write fill an empty draft, which takes the place of path only if all goes well.
func replace(path string, write func(draft string) error) error {
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.tmp")
	if err != nil {
		return err
	}
	for _, part := range append(parts[:], "-journal") {
		defer os.Remove(draft.Name() + part)
	}
	if err := errors.Join(write(draft.Name()), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return Move(draft.Name(), path)
}

// Move renames, and has the disk record that before anything that follows.
func Move(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(to)); err == nil {
		_ = folder.Sync() // Windows cannot sync a folder
		_ = folder.Close()
	}
	return nil
}
