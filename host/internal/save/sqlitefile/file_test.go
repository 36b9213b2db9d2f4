package sqlitefile

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var (
	first = Format{Name: "test file", ID: 7, Steps: []Step{Script(`
		CREATE TABLE notes (text TEXT);
		WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 500) INSERT INTO notes SELECT hex(randomblob(50)) FROM n`)}}
	second = Format{Name: "test file", ID: 7, Steps: []Step{first.Steps[0], Script("ALTER TABLE notes ADD stars INTEGER DEFAULT 5")}}
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func made(t *testing.T, f Format) (path string, data []byte) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "a b?#%é", "test.db")
	must(t, f.Prepare(path, true))
	data, err := os.ReadFile(path)
	must(t, err)
	return path, data
}

func ask(t *testing.T, f Format, path, query string) (version, answer int) {
	t.Helper()
	db, version, err := f.OpenReadOnly(path, false)
	must(t, err)
	defer db.Close()
	must(t, f.Verify(db, path))
	must(t, db.QueryRow(query).Scan(&answer))
	return version, answer
}

func TestBadFilesAreRefusedAndUntouched(t *testing.T) {
	_, good := made(t, first)
	_, newer := made(t, Format{ID: 7, Steps: append(second.Steps[:2:2], Script("SELECT 1"))})
	_, foreign := made(t, Format{ID: 8, Steps: first.Steps})
	scribbled := bytes.Clone(good)
	copy(scribbled[3*4096:], bytes.Repeat([]byte{0xFF}, 4096))
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"newer":     {newer, "from a newer Moongate"},
		"foreign":   {foreign, "another kind of file"},
		"empty":     {nil, "it is empty"},
		"text":      {[]byte(strings.Repeat("not a database\n", 99)), "damaged"},
		"truncated": {good[:len(good)/2], "damaged"},
		"scribbled": {scribbled, "damaged"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			path := filepath.Join(dir, "test.db")
			must(t, os.WriteFile(path, c.data, 0o600))
			for _, quiet := range []bool{true, false} {
				if err := second.Prepare(path, quiet); err == nil || !strings.Contains(err.Error(), c.want) || !strings.HasPrefix(err.Error(), path) {
					t.Errorf("got %v, want %q", err, c.want)
				}
				if after, _ := os.ReadFile(path); !bytes.Equal(after, c.data) {
					t.Error("the file was changed")
				}
				if entries, _ := os.ReadDir(dir); quiet && len(entries) != 1 {
					t.Errorf("the folder now holds %v", entries)
				}
			}
		})
	}
}

func TestMigrationKeepsACopy(t *testing.T) {
	path, _ := made(t, first)
	must(t, second.Prepare(path, true))
	if version, stars := ask(t, second, path, "SELECT sum(stars) FROM notes"); version != 2 || stars != 2500 {
		t.Errorf("version %d with %d stars", version, stars)
	}
	if version, notes := ask(t, first, path+".v1", "SELECT count(*) FROM notes"); version != 1 || notes != 500 {
		t.Errorf("the copy is version %d with %d notes", version, notes)
	}
}

func TestFailedMigrationChangesNothing(t *testing.T) {
	path, _ := made(t, first)
	broken := Format{ID: 7, Steps: []Step{first.Steps[0], Script("DELETE FROM notes"), func(*sql.Tx) error { return errors.New("no") }}}
	if broken.Prepare(path, true) == nil {
		t.Error("the failure was not reported")
	}
	if version, notes := ask(t, first, path, "SELECT count(*) FROM notes"); version != 1 || notes != 500 {
		t.Errorf("version %d with %d notes", version, notes)
	}
}

func TestLogWithoutItsFileIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	must(t, os.WriteFile(path+"-wal", []byte("changes"), 0o600))
	if err := first.Prepare(path, true); err == nil || Exists(path) {
		t.Errorf("got %v", err)
	}
}

func TestCopyHoldsWhatIsCommittedAndNoMore(t *testing.T) {
	path, _ := made(t, first)
	writer, err := OpenWritable(path)
	must(t, err)
	defer writer.Close()
	_, err = writer.Exec("INSERT INTO notes VALUES ('still in the log')")
	must(t, err)
	must(t, Transact(writer, func(tx *sql.Tx) error {
		_, err := tx.Exec("DELETE FROM notes")
		must(t, err)
		reader, _, err := first.OpenReadOnly(path, false)
		must(t, err)
		defer reader.Close()
		return Copy(reader, path+".copy")
	}))
	if _, notes := ask(t, first, path+".copy", "SELECT count(*) FROM notes"); notes != 501 {
		t.Errorf("the copy has %d notes", notes)
	}
}
