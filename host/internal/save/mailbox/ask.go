package mailbox

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"moongate/host/internal/save/sqlitefile"
	"moongate/host/internal/save/store"
)

// ErrNoShard means that no process holds the save, so its files are all there is.
var ErrNoShard = errors.New("no shard is running on this save")

// pickUpTimeout is how long a request may lie untaken. It covers a shard that is starting or stopping.
const pickUpTimeout = 30 * time.Second

// Ask sends a request to the shard that holds a save folder, and waits for its answer. The caller must not hold the lock.
func Ask(folder, verb, argument string) (string, error) {
	path := filepath.Join(folder, prefix+rand.Text())
	defer os.Remove(path + ".answer")
	defer os.Remove(path + ".taken")
	defer os.Remove(path + ".ask")
	for deadline, sent := time.Now().Add(pickUpTimeout), 0; ; time.Sleep(pollPeriod / 5) {
		// The files are looked for in the order that they are made, so that none is missed in passing.
		held, waiting, taken := store.InUse(folder), sqlitefile.Exists(path+".ask"), sqlitefile.Exists(path+".taken")
		var a answer
		switch answered := read(path+".answer", &a) == nil; {
		case answered && a.Error != "":
			return "", errors.New(a.Error)
		case answered:
			return a.Text, nil
		case !held:
			return "", ErrNoShard
		case taken:
		case time.Now().After(deadline) || !waiting && sent == 3:
			return "", errors.New("the process that is using the save does not answer; its disk may be full, or it may be an older Moongate")
		case !waiting: // at first, and again if the folder was replaced meanwhile
			sent++
			if err := errors.Join(os.MkdirAll(folder, 0o700), write(path, ".ask", request{verb, argument})); err != nil {
				return "", fmt.Errorf("cannot ask the running shard: %w", err)
			}
		}
	}
}
