package tests

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gofrs/flock"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

const prizeScript = `command.register { name = "prize", role = "player", run = function(ctx)
  ctx.player:give("gold", 1000)
  ctx:reply("You have " .. ctx.player:count("gold"))
end }`

func mustAsk(t *testing.T, b *bot.Bot, command, want string) {
	t.Helper()
	if _, err := askShard(b, command, want); err != nil {
		t.Fatalf("%s: no %q in %v: %v", command, want, b.Lines, err)
	}
}

func wantSaid(t *testing.T, out string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(out, want) {
			t.Errorf("no %q in:\n%s", want, out)
		}
	}
}

func mustRemove(t *testing.T, dir, pattern string) {
	names, _ := filepath.Glob(filepath.Join(dir, pattern))
	for _, name := range names {
		if err := os.Remove(name); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAMissingWorldIsRefusedAndAWipeCanBeUndone(t *testing.T) {
	t.Parallel()
	program := sharedProgram(t)
	dir := program.Init(map[string]string{"lua/prize.lua": prizeScript})
	program.Run("account", "add", "alice", "--password", hosttest.Password, "--dir", dir) // accounts alone are no sign of a world
	play := func(want string) {
		t.Helper()
		shard := program.Launch(dir, "accounts.auto_create=false")
		mustAsk(t, shard.Join(bot.Sync, "alice"), ".prize", want)
		shard.Stop()
	}
	play("You have 1100")
	play("You have 2100")
	kept := regexp.MustCompile(`is in (.*)\. To`).FindStringSubmatch(program.Run("wipe", "--dir", dir))[1]
	play("You have 1100")
	program.Run("restore", kept, "--dir", dir)
	play("You have 3100")

	mustRemove(t, dir, "save/world.db*")
	for range 2 {
		wantSaid(t, program.Refuse(dir), "is missing", "moongate restore", "moongate wipe")
	}
	program.Run("wipe", "--dir", dir)
	play("You have 1100")
}

func TestADamagedLogIsRefused(t *testing.T) {
	t.Parallel()
	program := sharedProgram(t)
	dir := program.Init(map[string]string{"lua/prize.lua": prizeScript})
	shard := program.Launch(dir)
	admin := shard.Join(bot.Sync, "admin")
	for _, want := range []string{"1100", "2100"} {
		mustAsk(t, admin, ".prize", want)
		mustAsk(t, admin, ".save", "is saved")
	}
	shard.Kill()
	crashed := saveFiles(t, filepath.Join(dir, "save"))
	for _, name := range []string{"save/world.db-wal", "save/accounts.db-wal"} {
		for _, at := range []int{1, 17, 32 + 100} {
			files, data := maps.Clone(crashed), []byte(crashed[name])
			data[at] ^= 0x10
			files[name] = string(data)
			for name, text := range files {
				hosttest.WriteFile(t, dir, name, text)
			}
			wantSaid(t, program.Refuse(dir), filepath.Base(name), "damaged", "moongate restore")
			if saveFiles(t, filepath.Join(dir, "save"))[name] != files[name] {
				t.Errorf("%s was changed", name)
			}
		}
	}
	mustRemove(t, dir, "save/accounts.db-*") // the other way on that the refusal names
	mustAsk(t, program.Launch(dir).Join(bot.Sync, "admin"), ".prize", "3100")
}

func TestABackupHoldsThePresentOrFails(t *testing.T) {
	t.Parallel()
	program := sharedProgram(t)
	path, _ := buildOnce()
	s := hosttest.Start(t, hosttest.Options{}) // its clock stands still, so it saves only when asked
	alice, api, db := s.Join(bot.Sync, "alice"), s.LogIn("admin"), openWorldFile(t, s)
	alice.Must(s.Save())
	mustExec(t, db, "CREATE TRIGGER full BEFORE INSERT ON ledger BEGIN SELECT raise(FAIL, 'the disk is full'); END")
	s.Eval(fmt.Sprintf(`mobile.get(%d):give("gold", 50000, { overfill = true })`, alice.Self))
	out, err := exec.Command(path, "backup", "--dir", s.Dir).CombinedOutput()
	wantSaid(t, string(out), "no copy was made", "the disk is full")
	if answer := api.Ask("POST /backups", nil); err == nil || answer.Status < 500 {
		t.Errorf("the command ended with %v, and the API answered %v", err, answer)
	}
	wantSaid(t, program.Run("restore", "--dir", s.Dir), "There are no backups")

	mustExec(t, db, "DROP TRIGGER full")
	file, elsewhere := filepath.Join(t.TempDir(), "now.zip"), t.TempDir()
	program.Run("backup", file, "--dir", s.Dir)
	program.Run("restore", file, "--dir", elsewhere)
	restored := hosttest.Start(t, hosttest.Options{Files: saveFiles(t, filepath.Join(elsewhere, "save"))})
	if gold := restored.Join(bot.Sync, "alice").Status.Gold; gold != 50100 {
		t.Errorf("the backup holds %d gold", gold)
	}
}

func TestTheDraftsOfKilledBackupsAreRemoved(t *testing.T) {
	t.Parallel()
	program := sharedProgram(t)
	s := hosttest.Start(t, hosttest.Options{})
	gone := []string{"save/.draft-1/world.db", "save/backups/.draft-2/archive", "save/snapshots/.draft-3/world.db", "save/world.db.4.tmp", "disk/.draft-5/moongate.lock"}
	stay := []string{"disk/.draft-novel/chapter1", "disk/.draft-6/moongate.lock", "save/.draft-novel/chapter1", "save/.draft-2nd/page", "save/notes.db.1.tmp"}
	for _, name := range append(gone, stay...) {
		s.Write(name, "")
	}
	underWay := flock.New(filepath.Join(s.Dir, stay[1]))
	if err := underWay.Lock(); err != nil {
		t.Fatal(err)
	}
	defer underWay.Unlock()
	s.Restart()
	program.Run("backup", filepath.Join(s.Dir, "disk"), "--dir", s.Dir)
	for i, name := range append(gone, stay...) {
		if _, err := os.Stat(filepath.Join(s.Dir, name)); (err != nil) != (i < len(gone)) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAnotherProgramsZipIsNoSignOfAWorld(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"save/games/chess.zip": "mine"}})
	if kept, err := os.ReadFile(filepath.Join(s.Dir, "save/games/chess.zip")); string(kept) != "mine" {
		t.Error(err)
	}
}

func TestADamagedAuditLogAsksForNoRestore(t *testing.T) {
	t.Parallel()
	program := sharedProgram(t)
	dir := program.Init(nil)
	program.Launch(dir).Kill()
	for _, name := range []string{"audit.db-wal", "audit.db"} {
		hosttest.WriteFile(t, dir, "save/"+name, strings.Repeat("damage", 1000))
		if out := program.Refuse(dir); !strings.Contains(out, "move audit.db") || strings.Contains(out, "moongate restore") {
			t.Errorf("%s: %s", name, out)
		}
		_ = os.Remove(filepath.Join(dir, "save", name))
	}
	program.Launch(dir)
}
