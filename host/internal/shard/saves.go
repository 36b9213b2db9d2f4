package shard

import (
	"time"

	"moongate/host/internal/load/reload"
	"moongate/host/internal/save/backup"
	"moongate/host/internal/save/live"
	"moongate/host/internal/save/mailbox"
	"moongate/host/world"
)

// saves is the shard's side of its save folder.
type saves struct {
	*live.Folder
	shard  *Shard
	folder string
	lost   error // why the last changes could not be written at the end
}

func (s *Shard) newSaves(folder string) *saves {
	held := live.New(live.Options{
		Folder: folder, Settings: s.opts.Config.Save, CloseTimeout: s.opts.SaveTimeout, Log: s.log, Post: s.loop.Post,
		TellStaff: func(good bool, text string) {
			if good {
				s.report.TellStaff(reload.GoodHue, text)
			} else {
				s.report.TellStaff(reload.ErrorHue, text)
			}
		},
	})
	return &saves{Folder: held, shard: s, folder: folder}
}

// close leaves the file as it was unless the shard really ran.
func (v *saves) close() {
	if v.shard.running {
		v.lost = v.Close()
	} else {
		v.Abandon()
	}
}

// backups leaves out the check of every item's place, which would hold a second world in the shard's memory.
func (s *Shard) backups() backup.Save {
	return backup.Save{Folder: s.saves.folder, Cut: s.node.Cut, Warn: func(text string) { s.log.Warn(text) }}
}

func (s *Shard) newSnapshots() *backup.Snapshots {
	settings := s.opts.Config.Save
	return backup.NewSnapshots(backup.SnapshotOptions{
		Save:   s.backups(),
		Period: time.Duration(settings.SnapshotMinutes) * time.Minute, Keep: settings.SnapshotsKept, Done: s.saves.SnapshotTaken,
	})
}

// mailboxService lists what commands may ask of the running shard.
func (s *Shard) mailboxService() service {
	verbs := map[string]mailbox.Handler{
		mailbox.Save:       func(string) (string, error) { return "", s.Save() },
		backup.ClusterVerb: s.backups().ServeCluster,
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
