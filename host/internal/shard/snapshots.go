package shard

import (
	"time"

	"moongate/host/internal/load/reload"
	"moongate/host/internal/save/backup"
)

// finishRestore completes a restore that was cut short.
func (s *Shard) finishRestore() error {
	save := backup.Save{Folder: s.saves.folder}
	if save.Ready() != nil {
		s.log.Warn("Finishing a restore that was cut short.")
	}
	_, err := save.Resume(time.Now())
	return err
}

// newSnapshots leaves out the check of every item's place, which would hold a second world in the shard's memory.
func (s *Shard) newSnapshots() *backup.Snapshots {
	settings := s.opts.Config.Save
	return backup.NewSnapshots(backup.SnapshotOptions{
		Save:   backup.Save{Folder: s.saves.folder},
		Period: time.Duration(settings.SnapshotMinutes) * time.Minute, Keep: settings.SnapshotsKept, Done: s.snapshotTaken,
	})
}

func (s *Shard) snapshotTaken(path string, err error) {
	if path != "" {
		s.log.Info("took a snapshot", "file", path)
	}
	if err != nil {
		s.log.Error("An automatic snapshot went wrong. " + err.Error())
		s.loop.Post(func() {
			s.report.TellStaff(reload.ErrorHue, "An automatic snapshot went wrong. The shard's console has the reason.")
		})
	}
}
