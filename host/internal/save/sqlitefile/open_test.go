package sqlitefile

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// guarded opens a new mirrored file, and counts how often it is put back.
func guarded(t *testing.T) (f *File, putBack *int) {
	format, putBack := first, new(int)
	format.Mirrored = true
	path, _ := made(t, format)
	f, err := format.Open(path, &Guard{
		Claim: func() error { return nil }, Aside: func(string) string { return t.TempDir() }, PutBack: func(string, string) { *putBack++ },
	})
	must(t, err)
	t.Cleanup(f.Close)
	return f, putBack
}

func note(t *testing.T, f *File, bytes int) {
	t.Helper()
	_, err := f.Exec("INSERT INTO notes VALUES (randomblob(?))", bytes)
	must(t, err)
}

func TestEveryDamagedByteOfALogIsFoundButATornEndIsNoDamage(t *testing.T) {
	f, _ := guarded(t)
	note(t, f, 10)
	note(t, f, 9000)
	log, err := os.ReadFile(f.path + "-wal")
	must(t, err)
	const frame = frameHeader + 4096
	path := filepath.Join(t.TempDir(), "log")
	damage := func(data []byte) int64 {
		must(t, os.WriteFile(path, data, 0o600))
		return logDamage(path)
	}
	for at := range log {
		if within := (at - logHeader) % frame; within > frameHeader && within%1000 != 0 {
			continue
		}
		if damage(log[:at]) >= 0 {
			t.Errorf("a log cut at %d is damaged", at)
		}
		log[at] ^= 0x10
		if last := at >= len(log)-frame; damage(log) >= 0 == last { // the last transaction is the empty one
			t.Errorf("byte %d of %d: damage at %d", at, len(log), damage(log))
		}
		log[at] ^= 0x10
	}
	torn := log[:len(log)-frame]
	clear(torn[len(torn)-2*frame:][:frame])
	if damage(torn) >= 0 {
		t.Error("a transaction that reached the disk out of order is damage")
	}
}

func TestOrdinaryUseIsNotTakenForAReplacement(t *testing.T) {
	f, putBack := guarded(t)
	other, err := first.Open(f.path, nil)
	must(t, err)
	defer other.Close()
	for i := range 30 {
		note(t, f, 400_000)
		note(t, other, 10)
		if _, err := f.Exec("DELETE FROM notes"); i%10 == 0 && err == nil {
			must(t, other.QueryRow("PRAGMA wal_checkpoint").Scan(new(int), new(int), new(int)))
		}
		must(t, f.guard.Check())
		must(t, first.checkLog(f.path))
	}
	var full int
	must(t, f.QueryRow("PRAGMA fullfsync").Scan(&full))
	if log, _ := os.Stat(f.path + "-wal"); *putBack != 0 || log.Size() > 6<<20 || full != 1 {
		t.Errorf("put back %d times, with a log of %d bytes and fullfsync %d", *putBack, log.Size(), full)
	}
}

func TestAnIndexCutShortInMidWriteIsSurvived(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let a mapped file be cut")
	}
	f, putBack := guarded(t)
	note(t, f, 10)
	err := f.Transact(func(tx *sql.Tx) error {
		must(t, os.Truncate(f.path+"-shm", 0))
		_, err := tx.Exec("DELETE FROM notes")
		return err
	})
	var notes int
	must(t, f.QueryRow("SELECT count(*) FROM notes").Scan(&notes))
	if !errors.Is(err, ErrOverwritten) || notes != 501 || *putBack != 1 {
		t.Errorf("got %v, with %d notes, put back %d times", err, notes, *putBack)
	}
}
