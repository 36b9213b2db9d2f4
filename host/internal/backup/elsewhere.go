package backup

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"moongate/host/internal/store/sqlitefile"
)

// WorldNodeFile marks the save of a world node. The settings alone cannot tell, since another folder's cluster.also may run it.
const WorldNodeFile = "world-node.txt"

// MarkWorldNode records whether the save's accounts are at a login node.
func (s Save) MarkWorldNode(is bool) error {
	path := filepath.Join(s.Folder, WorldNodeFile)
	if is && sqlitefile.Exists(path) {
		return nil // a full disk must not stop the start
	} else if is {
		return cannotWrite(path, os.WriteFile(path, []byte("This world last ran as a world node, so its accounts are at the login node.\n"), 0o600))
	}
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return cannotWrite(path, err)
	}
	return nil
}

// HasAccounts is false for a world node's save, whose copies hold the world alone.
func (s Save) HasAccounts() bool {
	return !s.WorldNode && !sqlitefile.Exists(filepath.Join(s.Folder, WorldNodeFile))
}
