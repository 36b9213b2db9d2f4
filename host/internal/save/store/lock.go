package store

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"moongate/host/diag"
)

// The names of a shard's save folder, and of the world's file in it.
const (
	Folder    = "save"
	WorldFile = "world.db"
)

// Lock claims a save folder for this process, making it if need be. The system frees the claim if the process dies.
func Lock(folder string) (unlock func(), err error) {
	lock, held := flock.New(filepath.Join(folder, "lock")), false
	if err = os.MkdirAll(folder, 0o700); err == nil {
		held, err = lock.TryLock()
	}
	switch {
	case err != nil:
		return nil, diag.Problem{
			File: folder, Message: fmt.Sprintf("cannot use the save folder: %v", err),
			Hint: "Check that this user may write there, or choose another shard folder with --dir.",
		}
	case !held:
		return nil, diag.Problem{
			File: folder, Message: "this save is in use by another Moongate process",
			Hint: "Stop that one first, or give this one a folder of its own with --dir. The save was left as it is.",
		}
	}
	return func() { _ = lock.Unlock() }, nil
}
