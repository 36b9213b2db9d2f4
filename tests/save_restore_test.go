package tests

import (
	"os"
	"path/filepath"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestARestoreKeepsTodaysAccounts(t *testing.T) {
	t.Parallel()
	program := sharedProgram(t)
	dir, file := program.Init(nil), filepath.Join(t.TempDir(), "old.zip")
	run := func(args ...string) string { return program.Run(append(args, "--dir", dir)...) }
	shard := program.Launch(dir)
	for _, name := range []string{"Ann", "Bob"} {
		shard.Join(bot.Sync, name)
	}
	run("backup", file)
	shard.Join(bot.Sync, "Cy")
	run("account", "ban", "Ann")
	run("account", "password", "Bob", "--password", "changed")
	// wantLogins restarts the shard after a command, and tries some names with their passwords.
	wantLogins := func(command []string, says string, want map[[2]string]bool) {
		t.Helper()
		shard.Stop()
		wantParts(t, run(command...), says)
		shard = program.Launch(dir)
		for login, admitted := range want {
			b, err := bot.Dial(bot.Sync, shard.Address(bot.Sync))
			noError(t, err)
			if err := b.Login(login[0], login[1]); (err == nil) != admitted {
				t.Errorf("after %v, logging in as %v gives %v", command, login, err)
			}
			_ = b.Close()
		}
	}
	const old = hosttest.Password
	wantLogins([]string{"restore", file}, "were kept", map[[2]string]bool{
		{"Ann", old}: false, {"Bob", old}: false, {"Bob", "changed"}: true, {"Cy", "stranger"}: false, {"Cy", old}: true,
	})

	// The accounts are lost and begun again. A restore then brings back those that are missing.
	shard.Stop()
	noError(t, os.Remove(filepath.Join(dir, "save", "accounts.db")))
	run("account", "add", "admin", "--role", "admin", "--password", "new")
	shard = program.Launch(dir)
	wantLogins([]string{"account", "list"}, "reserved", map[[2]string]bool{{"ann", "stranger"}: false, {"Dee", old}: true})
	wantLogins([]string{"account", "add", "Bob", "--password", "again"}, "Added", map[[2]string]bool{{"Bob", "again"}: true})
	wantLogins([]string{"restore", file}, "were kept", map[[2]string]bool{{"Ann", old}: true, {"Bob", "again"}: true, {"admin", "new"}: true})

	wantLogins([]string{"restore", file, "--accounts"}, "those of the copy", map[[2]string]bool{{"Bob", "again"}: false, {"Bob", old}: true})
	shard.Stop()
	hosttest.WriteFile(t, dir, "save/accounts.db", "rubbish")
	wantParts(t, run("restore", file), "could not be kept", "damaged")
	program.Launch(dir).Join(bot.Sync, "Bob")
}
