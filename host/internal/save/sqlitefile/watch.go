package sqlitefile

import (
	"context"
	"os"
)

// parts are the endings of the names that make up one database.
var parts = [...]string{"", "-wal", "-shm"}

const (
	// checkpointFrames is the length of log that is moved into the main file. It is SQLite's own default.
	checkpointFrames = 1000
	// smallMirror is the size, in bytes, up to which a mirror follows every write at once, and not only each Check.
	smallMirror = 1 << 20
)

// sight is how a database's files were when they were last known to be its own.
type sight struct {
	files          [len(parts)]os.FileInfo
	frames, copied int64 // in the log, and how many of those are in the main file too
	mark           [logHeader + frameHeader]byte
}

// condition is what has become of an open database's files.
type condition int

const (
	intact      condition = iota
	replaced              // deleted or moved, as git and rsync do. The open ones are whole, but are no longer at the path.
	overwritten           // written into, as cp and scp do. What they held is gone.
)

// watch takes the files at the path as the database's own. Only the log may be opened here:
// closing either of the others would drop the locks that SQLite holds on it.
func (f *File) watch() (err error) {
	f.seen = sight{}
	for i, part := range parts {
		if f.seen.files[i], err = os.Stat(f.path + part); err != nil {
			return err
		}
	}
	if f.log, err = os.Open(f.path + "-wal"); err == nil && f.look() == intact {
		f.updateMirror()
	}
	return err
}

// look compares the files with the last sight of them. Another SQLite, such as "moongate account", only adds to the log.
func (f *File) look() condition {
	now, found, written := f.seen, intact, false
	for i, part := range parts {
		was := f.seen.files[i]
		info, err := os.Stat(f.path + part)
		switch {
		case err != nil || !os.SameFile(info, was):
			found = replaced
			continue
		case part == "":
			written = info.Size() != was.Size() || !info.ModTime().Equal(was.ModTime())
		case part == "-shm" && info.Size() < was.Size():
			return overwritten // SQLite has it mapped, and would crash on reading past its end
		}
		now.files[i] = info
	}
	var busy int
	err := f.db.QueryRow("PRAGMA wal_checkpoint(NOOP)").Scan(&busy, &now.frames, &now.copied)
	if err != nil || busy != 0 {
		now.frames, now.copied = f.seen.frames, f.seen.copied
	}
	// A log that is all in the main file starts again at the next write. Any other only grows.
	grows := f.seen.frames > f.seen.copied
	if written && now.copied <= f.seen.copied || grows && (now.frames < f.seen.frames || logMark(f.log, f.seen.frames) != f.seen.mark) {
		return overwritten
	}
	if now.mark = logMark(f.log, now.frames); now.mark != f.seen.mark {
		f.changes++
	}
	f.seen = now
	return found
}

// tidy keeps an intact file's log short, but never empty, since its last frame is how an overwritten log is known.
// What fails here is tried again the next time.
func (f *File) tidy(mirror bool) {
	if f.seen.frames >= checkpointFrames {
		var busy int
		seen := f.seen
		if f.db.QueryRow("PRAGMA wal_checkpoint(PASSIVE)").Scan(&busy, &seen.frames, &seen.copied) == nil && busy == 0 {
			f.seen.copied = seen.copied
		}
		if info, err := os.Stat(f.path); err == nil && os.SameFile(info, f.seen.files[0]) {
			f.seen.files[0] = info
		}
	}
	if f.seen.frames <= f.seen.copied {
		_, _ = f.db.Exec(f.emptyWrite())
		f.look()
	}
	if mirror {
		f.updateMirror()
	}
}

func (f *File) updateMirror() {
	if !f.format.Mirrored || f.mirror != nil && f.mirrored == f.changes {
		return
	}
	conn, err := f.db.Conn(context.Background())
	if err != nil {
		return
	}
	var data []byte
	changes := f.changes
	err = conn.Raw(func(raw any) (err error) {
		data, err = raw.(interface{ Serialize() ([]byte, error) }).Serialize()
		return err
	})
	if _ = conn.Close(); err == nil && f.look() != overwritten {
		f.mirror, f.mirrored = data, changes
	}
}
