package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// succeeds runs a command line on a shard's folder, and returns its output.
func succeeds(t *testing.T, dir string, args ...string) string {
	t.Helper()
	status, stdout, stderr := runToEnd(append(args, "--dir", dir)...)
	if status != exitOK {
		t.Fatalf("%v: status %d\n%s%s", args, status, stdout, stderr)
	}
	return stdout
}

func fails(t *testing.T, dir string, wantStatus int, want string, args ...string) {
	t.Helper()
	status, stdout, stderr := runToEnd(append(args, "--dir", dir)...)
	if status != wantStatus || !regexp.MustCompile(want).MatchString(stdout+stderr) {
		t.Errorf("%v: status %d, want %d and /%s/\n%s%s", args, status, wantStatus, want, stdout, stderr)
	}
}

// eventually waits for the shard's next look at the accounts, which follows the real clock.
func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("never happened: " + what)
		}
	}
}

func TestAccountChangesReachARunningShard(t *testing.T) {
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Set: []string{"accounts.auto_create=false"}})
		typed := testProgram(io.Discard, io.Discard)
		typed.stdin = strings.NewReader(hosttest.Password + "\r\n")
		if status := typed.execute(context.Background(), []string{"account", "add", "Alice", "--dir", s.Dir}); status != exitOK {
			t.Fatalf("status %d", status)
		}
		alice, admin := s.Join(protocol, "alice"), s.Join(protocol, "admin")

		succeeds(t, s.Dir, "account", "role", "alice", "gm")
		eventually(t, "the promotion", func() bool { return alice.Connected() && alice.Heard("role is now gm") })
		before := len(alice.Backpack())
		alice.Command(".item dagger")
		if s.Tick(1); len(alice.Backpack()) != before+1 {
			t.Errorf("a gm's command did nothing: %v", alice.Lines)
		}

		succeeds(t, s.Dir, "account", "ban", "ALICE", "--reason", "duping", "--for", "7d")
		eventually(t, "the ban", func() bool { return !alice.Connected() })
		err := s.Dial(protocol).Login("alice", hosttest.Password)
		if wrong := s.Dial(protocol).Login("alice", "guess"); err == nil || wrong == nil || err.Error() == wrong.Error() {
			t.Errorf("a banned login got %v, and a wrong password %v", err, wrong)
		}
		var listed []listedAccount
		alice.Must(json.Unmarshal([]byte(succeeds(t, s.Dir, "account", "list", "--json")), &listed))
		if len(listed) != 2 || listed[0].Ban != nil || listed[1].Role != "gm" || listed[1].Ban.Until.Sub(listed[1].Ban.Since).Round(time.Hour) != 7*24*time.Hour {
			t.Errorf("lists %+v", listed)
		}

		succeeds(t, s.Dir, "account", "unban", "alice")
		alice = s.Join(protocol, "alice")
		succeeds(t, s.Dir, "account", "password", "alice", "--password", "new")
		eventually(t, "the new password", func() bool { return !alice.Connected() })
		if s.Dial(bot.Sync).Resume("alice", alice.ResumeToken) == nil {
			t.Error("a resume token outlived the password")
		}
		alice.Must(s.Dial(protocol).Login("alice", "new"))
		if !admin.Connected() {
			t.Error("another account's session ended")
		}
	})
}

func TestAccountMistakes(t *testing.T) {
	dir := t.TempDir()
	fails(t, dir, exitFailure, "no accounts yet", "account", "list")
	fails(t, dir, exitFailure, "no save to back up", "backup")
	succeeds(t, dir, "account", "add", "bob", "--password", "x")
	fails(t, dir, exitFailure, "exists", "account", "add", "BOB")
	fails(t, dir, exitFailure, "1 to 16", "account", "password", "bob", "--password", "")
	fails(t, dir, exitFailure, `"rob": there is no account`, "account", "ban", "rob")
	fails(t, dir, exitUsage, "player, counselor, builder, gm, admin", "account", "role", "bob", "king")
	fails(t, dir, exitUsage, "30m, 12h or 7d", "account", "ban", "bob", "--for", "7")
	fails(t, dir, exitUsage, "unknown command", "account", "delete")
	if got := succeeds(t, dir, "account", "list"); !regexp.MustCompile(`bob +player +\S+ +active`).MatchString(got) {
		t.Error(got)
	}
}

func TestAdminPasswordComesWithTheFirstGoodStart(t *testing.T) {
	t.Setenv(adminPasswordVariable, "")
	dir := shardWith(t, map[string]string{"lua/a.lua": "error('not yet')"})
	fails(t, dir, exitFailure, "not yet", anyPorts...)
	if err := os.RemoveAll(filepath.Join(dir, "lua")); err != nil {
		t.Fatal(err)
	}
	if first, second := succeeds(t, dir, anyPorts...), succeeds(t, dir, anyPorts...); !strings.Contains(first, "password") || strings.Contains(second, "password") {
		t.Errorf("first:\n%ssecond:\n%s", first, second)
	}
}

func TestBadAccountsFileStopsTheStart(t *testing.T) {
	dir := t.TempDir()
	succeeds(t, dir, anyPorts...)
	path := filepath.Join(dir, "save", "accounts.db")
	whole, _ := os.ReadFile(path)
	half := whole[:len(whole)/2]
	if err := os.WriteFile(path, half, 0o600); err != nil {
		t.Fatal(err)
	}
	fails(t, dir, exitFailure, "accounts file is damaged", anyPorts...)
	fails(t, dir, exitFailure, "accounts file is damaged", "check", "--save")
	if after, _ := os.ReadFile(path); !bytes.Equal(after, half) {
		t.Error("the file was changed")
	}
	os.Remove(path)
	fails(t, dir, exitFailure, "accounts file is missing", anyPorts...)
}

func TestBackupWhileRunningAndRestore(t *testing.T) {
	s := hosttest.Start(t, hosttest.Options{})
	alice := s.Join(bot.Sync, "alice")
	alice.Must(s.Save())
	saved := func(dir string) string {
		return regexp.MustCompile(`The save is sound.*`).FindString(succeeds(t, dir, "check", "--save"))
	}
	then := saved(s.Dir)
	succeeds(t, s.Dir, "backup")
	s.Join(bot.Sync, "bob")
	alice.Must(s.Save())
	file := regexp.MustCompile(`backup +(.*\.zip)`).FindStringSubmatch(succeeds(t, s.Dir, "restore"))[1]
	fails(t, s.Dir, exitFailure, "in use by another", "restore", file)
	fails(t, s.Dir, exitFailure, "in use by another", anyPorts...)
	if now := saved(s.Dir); now == then || !strings.Contains(now, "3 accounts") {
		t.Errorf("then:\n%snow:\n%s", then, now)
	}
	s.Stop()
	for _, dir := range []string{t.TempDir(), s.Dir} {
		succeeds(t, dir, "restore", "--accounts", file)
		if now := saved(dir); now != then {
			t.Errorf("then:\n%snow:\n%s", then, now)
		}
	}
	s.Restart()
	if again := s.Join(bot.Sync, "alice"); again.Self != alice.Self {
		t.Errorf("alice is %v, and was %v", again.Self, alice.Self)
	}
}
