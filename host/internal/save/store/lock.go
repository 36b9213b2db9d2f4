package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"moongate/host/diag"
)

// The names of a shard's save folder, and of the world's file in it.
const (
	Folder    = "save"
	WorldFile = "world.db"
)

// Claim is one process's hold on a save folder. The system frees it if the process dies.
//
// It locks save/lock, and also the shard's folder where the system can lock a folder: that one still holds when
// save/ has just been deleted or replaced.
type Claim struct {
	folder string
	locks  [2]*flock.Flock
}

func locksOf(folder string, options ...flock.Option) [2]*flock.Flock {
	return [2]*flock.Flock{flock.New(filepath.Dir(folder), flock.SetFlag(os.O_RDONLY)), flock.New(filepath.Join(folder, "lock"), options...)}
}

// NewClaim holds nothing until Renew.
func NewClaim(folder string) *Claim { return &Claim{folder, locksOf(folder)} }

// Lock claims a save folder for this process, making it if need be.
func Lock(folder string) (unlock func(), err error) {
	c := NewClaim(folder)
	if err := c.Renew(); err != nil {
		c.Release()
		return nil, err
	}
	return c.Release, nil
}

// Renew makes the folder if need be, and takes each lock that is not held on what is now at its path.
func (c *Claim) Renew() error {
	err := os.MkdirAll(c.folder, 0o700)
	for i := 0; i < len(c.locks) && err == nil; i++ {
		if err = take(c.locks[i]); errors.Is(err, context.DeadlineExceeded) {
			return diag.Problem{
				File: c.folder, Message: "this save is in use by another Moongate process",
				Hint: "Stop that one first, or give this one a folder of its own with --dir. The save was left as it is.",
			}
		} else if i == 0 {
			err = nil // Windows locks no folders, but nor does it let an open file be replaced
		}
	}
	if err != nil {
		return diag.Problem{
			File: c.folder, Message: fmt.Sprintf("cannot use the save folder: %v", err),
			Hint: "Check that this user may write there, or choose another shard folder with --dir.",
		}
	}
	return nil
}

func take(lock *flock.Flock) error {
	if lock.Locked() {
		held, _ := lock.Stat()
		if found, err := os.Stat(lock.Path()); err == nil && os.SameFile(held, found) {
			return nil
		}
		_ = lock.Unlock()
	}
	// InUse holds a lock for a moment, which must not turn a shard away.
	ctx, cancel := context.WithTimeout(context.Background(), 500*time.Millisecond)
	defer cancel()
	_, err := lock.TryLockContext(ctx, 10*time.Millisecond)
	return err
}

// Release gives the folder up.
func (c *Claim) Release() {
	for _, lock := range c.locks {
		_ = lock.Unlock()
	}
}

// InUse reports whether any process, this one included, has claimed a save folder. It makes no file.
func InUse(folder string) bool {
	for _, lock := range locksOf(folder, flock.SetFlag(os.O_RDONLY)) {
		free, err := lock.TryRLock()
		if _ = lock.Unlock(); err == nil && !free {
			return true
		}
	}
	return false
}
