package shard

import (
	"cmp"
	"fmt"
	"path/filepath"
	"time"

	"moongate/host/internal/load/reload"
	"moongate/host/internal/save/mailbox"
	"moongate/host/internal/save/store"
	"moongate/host/world"
)

const (
	// defaultSavePatience is how long a shard that is stopping keeps trying a failing disk.
	defaultSavePatience = time.Minute
	// reminderPeriod is how often staff are told that saving still fails.
	reminderPeriod = time.Minute
)

// saves is the shard's side of its save folder.
type saves struct {
	*store.Saver
	shard      *Shard
	folder     string
	unlock     func()
	remindedAt time.Time
	lost       error // why the last changes could not be written at the end
}

func (v *saves) lock() (err error) {
	v.unlock, err = store.Lock(v.folder)
	return err
}

func (v *saves) load() (err error) {
	s, began := v.shard, time.Now()
	settings := s.opts.Config.Save
	var summary store.Summary
	v.Saver, summary, err = store.Open(s.world, store.Options{
		Path: filepath.Join(v.folder, store.WorldFile), Log: s.log, Post: s.loop.Post, Failing: v.failing,
		Ledger: store.Retention{Age: time.Duration(settings.LedgerDays) * 24 * time.Hour, Rows: settings.LedgerRows},
	})
	if err == nil && summary.Tick > 0 {
		s.log.Info("loaded the save", "items", summary.Items, "mobiles", summary.Mobiles,
			"saved_at", summary.SavedAt.Format(time.DateTime), "took", time.Since(began).Round(time.Millisecond))
	}
	return err
}

// close leaves the file as it was unless the shard really ran.
func (v *saves) close() {
	if v.shard.running {
		v.lost = v.Close(cmp.Or(v.shard.opts.SavePatience, defaultSavePatience))
	} else {
		v.Abandon()
	}
}

func (v *saves) failing(err error) {
	s := v.shard
	if err == nil {
		const text = "Saving works again, and nothing was lost."
		v.remindedAt = time.Time{}
		s.log.Info(text)
		s.report.TellStaff(reload.GoodHue, text)
	} else if time.Since(v.remindedAt) >= reminderPeriod {
		text := fmt.Sprintf("Saving has failed since %s: %v. The changes are kept in memory and tried again every second. Check the disk, and do not stop the shard.",
			v.Status().SavedAt.Format(time.DateTime), err)
		v.remindedAt = time.Now()
		s.log.Error(text)
		s.report.TellStaff(reload.ErrorHue, text)
	}
}

// mailboxService lists what commands may ask of the running shard.
func (s *Shard) mailboxService() service {
	verbs := map[string]mailbox.Handler{
		mailbox.Save: func(string) (string, error) { return "", s.Save() },
	}
	var stop func()
	return service{"mailbox", infallible(func() { stop = mailbox.Serve(s.saves.folder, verbs) }), func() { stop() }}
}

// Save waits until the world as it is now is on disk. The world's goroutine must not call it.
func (s *Shard) Save() error {
	outcome := make(chan error, 1)
	if !s.loop.Call(func() { s.saves.Save(func(err error) { outcome <- err }) }) {
		return errStopped
	}
	select {
	case err := <-outcome:
		return err
	case <-s.reloads.Stopped():
		return errStopped
	}
}

func (c control) Save(done func(error)) { c.shard.saves.Save(done) }

func (c control) Trace(item world.Serial, done func([]world.LedgerEntry, error)) {
	c.shard.saves.Trace(item, done)
}
