//go:build unix

package tests

import (
	"context"
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/hosttest/tool"
)

// runShell runs a line of shell, as an owner would type it in the shard's folder.
func runShell(t *testing.T, dir, line string) string {
	t.Helper()
	cmd := exec.Command("sh", "-ec", line)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL=/dev/null", "GIT_AUTHOR_NAME=owner", "GIT_AUTHOR_EMAIL=owner@example.com",
		"GIT_COMMITTER_NAME=owner", "GIT_COMMITTER_EMAIL=owner@example.com")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", line, err, out)
	}
	return string(out)
}

func TestGitStashUnderALiveShardLosesNothing(t *testing.T) {
	t.Parallel()
	tool.Find(t, "git")
	program := sharedProgram(t)
	dir := program.Init(map[string]string{"lua/prize.lua": prizeScript})
	shard := program.Launch(dir)
	admin := shard.Join(bot.Sync, "admin")
	if status := runShell(t, dir, "git init -q; git add .; git commit -qm start; git ls-files save; git status -s"); status != "" {
		t.Errorf("git does not ignore the save:\n%s", status)
	}
	// A folder from 0.1.0 has no .gitignore of its own.
	runShell(t, dir, "git rm -q .gitignore; git commit -qm slip; echo edit >notes; git stash -u; git clean -fd; test -s save/world.db")
	mustAsk(t, admin, ".save", "is saved")
	if status := runShell(t, dir, "git stash pop >/dev/null; git status -s; rm notes"); status != "?? notes\n" || strings.Contains(shard.Log(), "while the shard ran") {
		t.Errorf("git touched the save:\n%s%s", status, shard.Log())
	}
	// The shard is held still, so that it cannot write the files again before git does.
	runShell(t, dir, fmt.Sprintf("kill -STOP %d; git stash --all; git stash pop", shard.Pid()))
	if out := program.Refuse(dir); !strings.Contains(out, "in use by another") {
		t.Errorf("a second shard said:\n%s", out)
	}
	runShell(t, dir, fmt.Sprint("kill -CONT ", shard.Pid()))

	mustAsk(t, shard.Join(bot.UO, "alice"), ".prize", "You have 1100")
	program.Run("backup", "--dir", dir, filepath.Join(dir, "now.zip"))
	mustAsk(t, admin, ".save", "is saved")
	shard.Kill()
	if aside := runShell(t, dir, "ls save/replaced/*/world.db save/replaced/*/accounts.db save/replaced/*/audit.db"); !strings.Contains(shard.Log(), "was replaced while") {
		t.Errorf("set aside:\n%sand logged:\n%s", aside, shard.Log())
	}
	elsewhere := program.Init(map[string]string{"lua/prize.lua": prizeScript})
	program.Run("restore", "--dir", elsewhere, filepath.Join(dir, "now.zip"))
	for _, dir := range []string{dir, elsewhere} {
		mustAsk(t, program.Launch(dir, "accounts.auto_create=false").Join(bot.Sync, "alice"), ".prize", "You have 2100")
	}
}

func TestSlipsUnderALiveShardLoseNothing(t *testing.T) {
	t.Parallel()
	// old/ is an earlier copy of save/. cp writes into the files that it finds, and the others replace them.
	for _, c := range []struct {
		slip        string
		keepsLedger bool
	}{
		{"rm -r save", true},
		{"mv save save.moved", true},
		{"rm -r save; mv old save", true},
		{"rm save/lock save/*-wal", true},
		{"rm save/*-shm", true},
		{"mv old/*.db save", true},
		{"cp old/* save", false},
		{"cp old/*.db save", false},
		{"cp old/*-wal save", false},
		{"cp old/*-shm save", false},
		{"for f in save/*.db*; do : >$f; done", false},
	} {
		t.Run(c.slip, func(t *testing.T) {
			t.Parallel()
			s := hosttest.Start(t, hosttest.Options{Wildlife: true})
			s.Join(bot.Sync, "early").Must(s.Save())
			slip := c.slip + " || true" // the shard may be making files in a folder that is being removed
			runShell(t, s.Dir, "cp -r save old")
			fillWorld(s)
			s.NewAccount("audited", "gm")
			admin := s.Join(bot.Sync, "admin")
			admin.Must(s.Save())
			before := dumpSave(t, s.Dir, c.keepsLedger)

			runShell(t, s.Dir, slip)
			admin.Must(s.Save())
			wantSameWorld(t, dumpSave(t, s.Dir, c.keepsLedger), before)
			eventually(t, "word to staff", func() bool { s.Sync(); return admin.Heard("while the shard ran") })
			s.Join(bot.Sync, "late").Must(s.Save())
			free, _ := flock.New(filepath.Join(s.Dir, "save", "lock")).TryLock()
			if n := strings.Count(s.Log(), "world.db was"); n != 1 || free {
				t.Errorf("the world was put back %d times, or the lock was not taken again", n)
			}

			// The last save, at a stop, is the first to notice this time.
			runShell(t, s.Dir, "rm -rf old save.moved; cp -r save old")
			s.Eval(`pack.vars().last = "word"`)
			admin.Must(s.Save())
			s.LogIn("admin").Ask("POST /accounts", map[string]string{"name": "last", "password": hosttest.Password}).Want(200)
			runShell(t, s.Dir, slip)
			s.Restart()
			if s.LogIn("last"); s.Eval(`return pack.vars().last`) != "word" {
				t.Error("the world went back")
			}
		})
	}
}

// dumpSave prints every row of a save. An overwritten file takes the newest part of its ledger with it.
func dumpSave(t *testing.T, dir string, withLedger bool) string {
	var lines []string
	for _, file := range []string{"world.db", "accounts.db", "audit.db"} {
		db, err := sql.Open("sqlite", "file:"+(&url.URL{Path: filepath.Join(dir, "save", file)}).EscapedPath()+"?mode=ro&_pragma=busy_timeout(5000)")
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		for table := range strings.FieldsSeq(queryText(t, db, "SELECT group_concat(name, ' ') FROM sqlite_schema WHERE type = 'table'")) {
			// Templates are numbered as they are first written, and a wandering monster's place is saved only by chance.
			columns := queryText(t, db, `SELECT group_concat(CASE
				WHEN name = 'template' THEN '(SELECT name FROM templates WHERE id = template)'
				WHEN arg = 'mobiles' AND name IN ('x', 'y', 'z', 'facing') THEN 'iif(account IS NULL, 0, ' || name || ')'
				ELSE 'quote("' || name || '")' END) FROM pragma_table_info('`+table+`') WHERE name != 'saved_at'`)
			if table == "ledger" && !withLedger || table == "templates" {
				continue
			}
			lines = slices.AppendSeq(lines, strings.SplitSeq(queryText(t, db,
				fmt.Sprintf("SELECT ifnull(group_concat(concat_ws(' ', '%s', %s), char(10)), '') FROM %[1]s", table, columns)), "\n"))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

func TestAnOverwrittenWorldKeepsTheLedgerOfACopy(t *testing.T) {
	t.Parallel()
	for slip, backUp := range map[string]bool{"cp old.db save/world.db": false, "for f in save/world.db*; do : >$f; done": true} {
		s := hosttest.Start(t, hosttest.Options{})
		fillWorld(s)
		s.Restart()
		if runShell(t, s.Dir, "cp save/world.db old.db"); backUp {
			s.LogIn("admin").Ask("POST /backups", nil).Want(200)
		}
		s.Eval(`item.spawn("dagger", {x = 140, y = 190}):delete()`)
		runShell(t, s.Dir, slip)
		s.Restart()
		const destroyed = "SELECT count(*) FROM ledger JOIN templates ON templates.id = template WHERE action = 'destroyed' AND name = 'dagger'"
		if rows := queryText(t, openWorldFile(t, s), destroyed); rows != "2" {
			t.Errorf("%s: %s rows, want one from the copy and one that was not yet written", slip, rows)
		}
	}
}

func TestAHangUpSaves(t *testing.T) {
	t.Parallel()
	// Under nohup the shard would inherit an ignored signal. One that is caught here starts out as usual there.
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, syscall.SIGHUP)
	defer signal.Stop(caught)
	program := sharedProgram(t)
	dir := program.Init(map[string]string{"lua/prize.lua": prizeScript})
	shard := program.Launch(dir)
	mustAsk(t, shard.Join(bot.Sync, "alice"), ".prize", "You have 1100")
	runShell(t, dir, fmt.Sprintf("kill -HUP %d; kill -HUP %[1]d", shard.Pid()))
	eventually(t, "a clean stop", func() bool { return strings.Contains(shard.Log(), "stopped") })
	mustAsk(t, program.Launch(dir).Join(bot.Sync, "alice"), ".prize", "You have 2100")
}

func TestAReadOnlySaveIsRefusedAfterACrash(t *testing.T) {
	t.Parallel()
	program := sharedProgram(t)
	crashed := program.Init(nil)
	shard := program.Launch(crashed)
	mustAsk(t, shard.Join(bot.Sync, "admin"), ".save", "is saved")
	shard.Kill()
	// The folder is one that another user can reach, since no file is read-only to root.
	dir, err := os.MkdirTemp("", "moongate-read-only")
	if err != nil {
		t.Fatal(err)
	}
	defer runShell(t, dir, "chmod -R u+w .; rm -r $PWD")
	path, _ := buildOnce()
	runShell(t, dir, fmt.Sprintf("cp %q moongate", path))
	for _, target := range []string{"world.db", "world.db-wal", "accounts.db", "audit.db", "."} {
		runShell(t, dir, fmt.Sprintf("chmod -R u+w .; rm -rf save; cp -r %q .; chmod -R a+rwX .; chmod a-w save/%s", filepath.Join(crashed, "save"), target))
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		cmd := exec.CommandContext(ctx, "./moongate", "--set=network.uo=127.0.0.1:0", "--set=network.sync=127.0.0.1:0", "--set=network.http=127.0.0.1:0")
		if cmd.Dir = dir; os.Getuid() == 0 {
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		}
		if out, err := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), "Check that") {
			t.Errorf("with %s read-only: %v\n%s", target, err, out)
		}
	}
}
