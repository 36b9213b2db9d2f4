package textfile

import (
	"io/fs"
	"os"
	"path/filepath"
)

// Write makes or replaces a file in one step, so that a running shard never sees half of it.
// A file that the owner has linked in stays linked, and keeps its permissions.
func Write(file string, data []byte) error {
	mode := fs.FileMode(0o666)
	if target, err := filepath.EvalSymlinks(file); err == nil {
		if info, err := os.Stat(target); err == nil {
			file, mode = target, info.Mode().Perm()
		}
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return err
	}
	draft := filepath.Join(filepath.Dir(file), "."+filepath.Base(file)+".new")
	defer os.Remove(draft)
	if err := os.WriteFile(draft, data, mode); err != nil {
		return err
	}
	return os.Rename(draft, file)
}
