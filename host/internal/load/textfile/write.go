package textfile

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Write makes or replaces a file in one step, so that a running shard never sees half of it.
// A file that the owner has linked in stays linked, and keeps its permissions.
func Write(file string, data []byte) error {
	return write(file, data, func(*os.File) error { return nil })
}

// ErrEdited is what Replace returns for a file that does not hold what was expected.
var ErrEdited = errors.New("the file was edited meanwhile")

// Replace is Write for a file that people edit too, which must still read as old, or be absent if that is "".
// It keeps Windows line ends, and returns the bytes once they are on the disk.
func Replace(file, old, text string) ([]byte, error) {
	if before, _ := os.ReadFile(file); bytes.Contains(before, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return []byte(text), write(file, []byte(text), func(draft *os.File) error {
		if err := draft.Sync(); err != nil {
			return err
		}
		now, err := Read(os.DirFS(filepath.Dir(file)), filepath.Base(file)) // as late as can be
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		} else if now != old {
			return ErrEdited
		}
		return nil
	})
}

func write(file string, data []byte, ready func(draft *os.File) error) error {
	mode := fs.FileMode(0o666)
	if target, err := filepath.EvalSymlinks(file); err == nil {
		if info, err := os.Stat(target); err == nil {
			file, mode = target, info.Mode().Perm()
		}
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return err
	}
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(file), "."+filepath.Base(file)+".new"), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if _, err = draft.Write(data); err == nil {
		err = ready(draft)
	}
	if err = errors.Join(err, draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), file)
}
