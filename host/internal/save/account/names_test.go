package account

import (
	"path/filepath"
	"testing"
	"time"

	"moongate/host/internal/save/sqlitefile"
	"moongate/host/world"
)

func TestStoredNamesThatFoldToOneStayApart(t *testing.T) {
	dir, cost := t.TempDir(), Cost{MemoryKiB: 8, Passes: 1}
	first := Format()
	first.Steps = first.Steps[:1]
	want(t, first.Prepare(filepath.Join(dir, File), true), nil)
	db, err := sqlitefile.OpenWritable(filepath.Join(dir, File))
	want(t, err, nil)
	stored := []string{"straße", "strasse", "ｂob", "bｏb", "οδυσσέας"}
	for i, name := range stored {
		_, err := db.Exec("INSERT INTO accounts (key, name, hash, role, created_at) VALUES (?1, ?1, ?2, 'player', ?3)", name, cost.hash(name), i)
		want(t, err, nil)
	}
	want(t, db.Close(), nil)

	b := open(t, dir, time.Now)
	for _, name := range stored {
		if a, err := b.Verify(name, name, true); err != nil || a.Name != name {
			t.Errorf("%s logs in as %q, %v", name, a.Name, err)
		}
	}
	want(t, failure(b.Verify("ΟΔΥΣΣΈΑΣ", "οδυσσέας", false)), nil)
	want(t, failure(b.Add("BOB", "x", world.RolePlayer)), ErrTaken)
	want(t, failure(b.Verify("ſtrasse", "a newcomer", true)), ErrBadCredentials)
	want(t, b.Ban("Straße", "", time.Time{}), nil)
	want(t, failure(b.Verify("straße", "straße", false)), ErrBanned)
	want(t, failure(b.Verify("strasse", "strasse", false)), nil)
}
