package backup

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"moongate/host/internal/save/account"
	"moongate/host/internal/save/sqlitefile"
	"moongate/host/internal/save/store"
)

// enrol makes a save that of a cluster's world.
func enrol(t *testing.T, s Save, id string, worldNode bool) Save {
	db, err := sqlitefile.OpenWritable(filepath.Join(s.Folder, store.WorldFile))
	must(t, err)
	_, err = db.Exec("UPDATE world SET cluster_id = ?, world_node = ?", id, worldNode)
	must(t, errors.Join(err, db.Close()))
	if worldNode {
		must(t, os.Remove(filepath.Join(s.Folder, account.File)))
	}
	return s
}

func TestRestoreTellsWorldsApart(t *testing.T) {
	lone := func() Save { return newSave(t, "") }
	empty := func(id string) Save { return Save{Folder: t.TempDir(), WorldID: id, WorldNode: id != ""} }
	first, north, south := enrol(t, lone(), "first", false), enrol(t, lone(), "north", true), lone()
	southAlone := backupOf(t, south)
	enrol(t, south, "south", true)
	ofFirst, ofNorth := backupOf(t, first), backupOf(t, north)
	ruined := enrol(t, lone(), "north", true)
	must(t, os.WriteFile(filepath.Join(ruined.Folder, store.WorldFile), []byte("ruined"), 0o600))

	for _, c := range []struct {
		name    string
		to      Save
		from    string
		refusal string
		want    string // the id of the save afterwards
	}{
		{"its own", north, ofNorth, "", "north"},
		{"a new computer", empty(""), ofNorth, "", "north"},
		{"a new computer with settings", empty("north"), ofNorth, "", "north"},
		{"over a damaged save", ruined, north.Folder, "", "north"},
		{"another world's settings", empty("south"), ofNorth, `copy of the world "north", and this folder is "south"`, ""},
		{"another world node", south, ofNorth, `copy of the world "north", and this folder is "south"`, "south"},
		{"the login node's", north, ofFirst, `copy of the world "first"`, "north"},
		{"over a lone shard", lone(), ofNorth, "has no accounts.db", ""},
		{"a lone shard's", north, southAlone, "copy of a lone shard", "north"},
		{"its own, from before it joined", south, southAlone, "", ""},
	} {
		_, err := restoreAll(c.to, c.from)
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.refusal)
		}
		if got := c.to.membership(); got.World != c.want || c.want != "" && c.to.HasAccounts() {
			t.Errorf("%s: the save is now %+v, want the world %q", c.name, got, c.want)
		}
	}
}

func TestOnlyAWorldNodesCopyMayLackAccounts(t *testing.T) {
	s := newSave(t, "")
	must(t, os.Remove(filepath.Join(s.Folder, account.File)))
	if _, err := s.Backup("", noon); err == nil || !strings.Contains(err.Error(), account.File) {
		t.Errorf("got %v", err)
	}
}
