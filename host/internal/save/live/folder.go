// Package live keeps the save folder of a running shard: it holds the lock, loads and saves the world,
// puts back files that are replaced, and tells staff when any of that goes wrong.
package live

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"moongate/host/diag"
	"moongate/host/internal/load/config"
	"moongate/host/internal/save/backup"
	"moongate/host/internal/save/sqlitefile"
	"moongate/host/internal/save/store"
	"moongate/host/world"
)

const (
	// defaultCloseTimeout is how long a shard that is stopping keeps trying a failing disk.
	defaultCloseTimeout = time.Minute
	// reminderPeriod is how often staff are told that saving still fails.
	reminderPeriod = time.Minute
	// sameFolderWithin is how close together files must be found replaced to be set aside in one folder.
	sameFolderWithin = 10 * time.Second
)

// Options configure a Folder.
type Options struct {
	Folder   string
	Settings config.Save
	// CloseTimeout is how long Close keeps trying a failing disk; 0 is a minute.
	CloseTimeout time.Duration
	Log          *slog.Logger
	// Post queues work for the world's goroutine, and TellStaff is called on it.
	Post      func(func())
	TellStaff func(good bool, text string)
}

// Folder is a shard's hold on its save folder. Until Load, its Saver only lets requests wait.
type Folder struct {
	*store.Saver
	// Guard is for every database that the shard opens in the folder.
	Guard *sqlitefile.Guard

	opts       Options
	remindedAt time.Time

	mu      sync.Mutex
	claim   *store.Claim
	aside   string
	asideAt time.Time
}

// New makes a Folder that does nothing until Lock.
func New(o Options) *Folder {
	f := &Folder{Saver: &store.Saver{}, opts: o, claim: store.NewClaim(o.Folder)}
	f.Guard = &sqlitefile.Guard{Claim: f.renew, Aside: f.asideFor, PutBack: f.putBack}
	return f
}

// Lock claims the folder, and refuses one in which no file can be made.
func (f *Folder) Lock() error {
	if err := f.renew(); err != nil {
		f.Unlock()
		return err
	}
	f.hideFromGit()
	// A full disk is let through: the shard runs, and says so.
	if probe, err := os.CreateTemp(f.opts.Folder, store.WorldFile+".*.tmp"); err == nil {
		_, _ = probe.Close(), os.Remove(probe.Name())
	} else if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) {
		f.Unlock()
		return diag.Problem{
			File: f.opts.Folder, Message: fmt.Sprintf("cannot write to the save folder: %v", errors.Unwrap(err)),
			Hint: "Check that this user owns the folder, and that the disk is not read-only.",
		}
	}
	return nil
}

// hideFromGit keeps "git stash -u", "git clean" and "git add" off the save, whatever the shard's own .gitignore says.
// It names only the shard's files, and leaves a .gitignore that is there as it is.
func (f *Folder) hideFromGit() {
	const rules = "/.gitignore\n/lock\n/world.db*\n/accounts.db*\n/audit.db*\n/audit/\n/snapshots/\n/backups/\n/replaced/\n/restoring/\n/.draft-*\n/.request-*\n"
	if path := filepath.Join(f.opts.Folder, ".gitignore"); !sqlitefile.Exists(path) {
		_ = os.WriteFile(path, []byte(rules), 0o644) // saving reports a disk that cannot be written
	}
}

// Unlock gives the folder up.
func (f *Folder) Unlock() { f.claim.Release() }

// Recover finishes or clears away what a killed process left, and refuses a save that has lost its world.
func (f *Folder) Recover() error {
	save := backup.Save{Folder: f.opts.Folder}
	if save.Ready() != nil {
		f.opts.Log.Warn("Finishing a restore that was cut short.")
	}
	if _, err := save.Resume(time.Now()); err != nil {
		return err
	}
	save.Sweep()
	return save.CheckNotMissing()
}

// Load fills a world that has no entities yet.
func (f *Folder) Load(w *world.World) error {
	o, began := f.opts, time.Now()
	saver, summary, err := store.Open(w, store.Options{
		Path: filepath.Join(f.opts.Folder, store.WorldFile), Guard: f.Guard, Log: o.Log, Post: o.Post, Failing: f.failing,
		NewestCopy: backup.Save{Folder: o.Folder}.NewestWorld,
		Ledger:     store.Retention{Age: time.Duration(o.Settings.LedgerDays) * 24 * time.Hour, Rows: o.Settings.LedgerRows},
	})
	if err != nil {
		return err
	}
	if f.Saver = saver; summary.Tick > 0 {
		o.Log.Info("loaded the save", "items", summary.Items, "mobiles", summary.Mobiles,
			"saved_at", summary.SavedAt.Format(time.DateTime), "took", time.Since(began).Round(time.Millisecond))
	}
	return nil
}

// Close writes the last changes, once the world's goroutine has stopped.
func (f *Folder) Close() error {
	return f.Saver.Close(cmp.Or(f.opts.CloseTimeout, defaultCloseTimeout))
}

func (f *Folder) renew() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.claim.Renew()
}

func (f *Folder) asideFor(name string) string {
	f.mu.Lock()
	defer f.mu.Unlock()
	if used, _ := fs.Glob(os.DirFS(f.aside), name+"*"); len(used) > 0 || time.Since(f.asideAt) > sameFolderWithin {
		f.aside, f.asideAt = backup.Save{Folder: f.opts.Folder}.ReplacedFolder(time.Now()), time.Now()
	}
	return f.aside
}

func (f *Folder) putBack(path, aside string) {
	f.hideFromGit()
	text := path + " was deleted or moved while the shard ran, so the shard has written it again."
	if aside != "" {
		text = fmt.Sprintf("%s was replaced while the shard ran, so the shard has written its own back. What was there is now in %s.", path, aside)
	}
	f.opts.Log.Warn(text)
	go f.opts.Post(func() { f.opts.TellStaff(false, text) }) // the file is held, and must not wait for the world
}

func (f *Folder) failing(err error) {
	if err == nil {
		const text = "Saving works again, and nothing was lost."
		f.remindedAt = time.Time{}
		f.opts.Log.Info(text)
		f.opts.TellStaff(true, text)
	} else if time.Since(f.remindedAt) >= reminderPeriod {
		text := fmt.Sprintf("Saving has failed since %s: %v. The changes are kept in memory and tried again every second. Check the disk, and do not stop the shard.",
			f.Status().SavedAt.Format(time.DateTime), err)
		f.remindedAt = time.Now()
		f.opts.Log.Error(text)
		f.opts.TellStaff(false, text)
	}
}

// SnapshotTaken reports an attempt at an automatic snapshot. The world's goroutine must not call it.
func (f *Folder) SnapshotTaken(path string, err error) {
	if path != "" {
		f.opts.Log.Info("took a snapshot", "file", path)
	}
	if err != nil {
		f.opts.Log.Error("An automatic snapshot went wrong. " + err.Error())
		f.opts.Post(func() {
			f.opts.TellStaff(false, "An automatic snapshot went wrong. The shard's console has the reason.")
		})
	}
}
