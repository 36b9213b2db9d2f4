package tests

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// refusedRestore returns what a restore that must fail has printed.
func refusedRestore(t *testing.T, n *clusterNode, args ...string) string {
	t.Helper()
	program, _ := buildOnce()
	out, err := exec.Command(program, append([]string{"restore", "--dir", n.Dir}, args...)...).CombinedOutput()
	if err == nil {
		t.Fatalf("the restore went ahead:\n%s", out)
	}
	return string(out)
}

// carriedGold counts what the characters of all worlds have.
func carriedGold(t *testing.T, c *clusterRig) (total int) {
	for _, n := range c.Nodes {
		var gold int
		_, err := fmt.Sscan(saved(t, n, "SELECT ifnull(sum(amount), 0) FROM item_list WHERE template = 'gold' AND parent != 0"), &gold)
		noError(t, err)
		total += gold
	}
	return total
}

func awaitJoined(t *testing.T, c *clusterRig) {
	c.Await("the worlds to join", func() bool {
		return saved(t, c.Nodes[0], "SELECT count(*) FROM cluster_worlds") == fmt.Sprint(len(c.Nodes)-1)
	})
}

func TestClusterIsRestoredTogether(t *testing.T) {
	t.Parallel()
	c := startCluster(t, travelFiles, "first", "west", "east")
	first, west, east := c.Nodes[0], c.Nodes[1], c.Nodes[2]
	rich, mule := enterWorld(t, west, bot.Sync, "Rich"), enterWorld(t, west, bot.Sync, "Mule")
	rich.run("mint 10000")
	awaitJoined(t, c)
	file, partial := filepath.Join(t.TempDir(), "all.zip"), filepath.Join(t.TempDir(), "partial.zip")
	if out := c.Program.Run("backup", "--dir", first.Dir, file); strings.Contains(out, "does not hold") {
		t.Error(out)
	}
	gold, poor := carriedGold(t, c), savedBelongings(t, west, "Mule")
	rich.run("pay Mule")
	laden := savedBelongings(t, west, "Mule")
	mule.leave(east)
	awaitOnly(t, c, east, "Mule", laden)

	west.Stop()
	wantParts(t, c.Program.Run("backup", "--dir", first.Dir, partial), `does not hold the world "west"`)
	wantParts(t, refusedRestore(t, west, file), "Mule (account Mule) went from west to east with 10200 gold, ", "--with", "Nothing was restored")
	east.Stop()
	wantParts(t, refusedRestore(t, east, file), "Mule (account Mule) went from west to east with 10200 gold, ")
	wantParts(t, refusedRestore(t, west, file, "--with", east.Dir), "Mule") // the login node's record would move him again
	wantParts(t, refusedRestore(t, west, file, "--with", east.Dir, "--with", first.Dir), "in use")
	first.Stop()
	wantParts(t, refusedRestore(t, first, partial, "--with", west.Dir), `this folder is "west"`)
	awaitOnly(t, c, east, "Mule", laden)

	// With its file damaged, a world cannot say who has crossed.
	hosttest.WriteFile(t, west.Dir, "save/world.db", "rubbish")
	hosttest.WriteFile(t, west.Dir, "moongate.toml", "[cluster]\nrole = \"world\"\nworld = \"west\"\n")
	wantParts(t, refusedRestore(t, west, file), "nobody can tell")

	wantParts(t, c.Program.Run("restore", "--dir", first.Dir, file, "--with", west.Dir, "--with", east.Dir, "--with", first.Dir), west.Dir, east.Dir)
	c.AwaitLive(first.Start(), west.Start(), east.Start())
	mule = enterWorld(t, west, bot.Sync, "Mule")
	awaitOnly(t, c, west, "Mule", poor)
	mule.leave(east)
	awaitOnly(t, c, east, "Mule", poor)
	if got := carriedGold(t, c); got != gold {
		t.Errorf("%d gold has become %d", gold, got)
	}
}

// Each traveller carries the gold that the other has just given him, so copies from different moments would not add up.
func TestClusterBackupsAgreeWhileCharactersTravel(t *testing.T) {
	t.Parallel()
	c := startCluster(t, travelFiles, "first", "west", "east")
	first, west, east := c.Nodes[0], c.Nodes[1], c.Nodes[2]
	enterWorld(t, east, bot.Sync, "Banker").run("mint 1")
	mule := enterWorld(t, west, bot.Sync, "Mule")
	enterWorld(t, west, bot.Sync, "Rich").run("mint 10000")
	awaitJoined(t, c)
	gold := carriedGold(t, c)

	program, _ := buildOnce()
	file := filepath.Join(t.TempDir(), "all.zip")
	backup := exec.Command(program, "backup", "--dir", first.Dir, file)
	// With its file locked, east cannot make its copy, so the backup stays under way after west has made its own.
	db := openSave(t, east)
	lock, err := db.Begin()
	noError(t, err)
	noError(t, backup.Start())
	c.Await("west's copy", func() bool {
		_, err := os.Stat(filepath.Join(west.Dir, "save", ".for-login-node.db"))
		return err == nil
	})
	enterWorld(t, west, bot.Sync, "Rich").run("pay Mule")
	laden := savedBelongings(t, west, "Mule")
	mule.leave(first)
	c.Await("the departure", func() bool { return savedBelongings(t, west, "Mule") == "" })
	noError(t, lock.Rollback())
	noError(t, db.Close())
	noError(t, backup.Wait())
	awaitOnly(t, c, first, "Mule", laden)

	west.Stop()
	east.Stop()
	first.Stop()
	c.Program.Run("restore", "--dir", first.Dir, file, "--with", west.Dir)
	if got, moves := carriedGold(t, c), saved(t, first, "SELECT count(*) FROM whereabouts"); got != gold || moves != "0" {
		t.Errorf("%d gold has become %d, and the record has %s moves", gold, got, moves)
	}
}

func TestClusterRefusesTravelBetweenVersionsOfAPack(t *testing.T) {
	t.Parallel()
	c := newCluster(t, travelFiles)
	wire := newInterceptor(t, c.Hub)
	first, west := c.Add("first"), c.Add("west", "cluster.url="+wire.address)
	setVersion := func(n *clusterNode, version string) {
		hosttest.WriteFile(t, n.Dir, "content/relics/pack.toml", "name = \"relics\"\nversion = \""+version+"\"\n")
	}
	setVersion(first, "1.0.0")
	setVersion(west, "1.0.0")
	c.AwaitLive(first.Start(), west.Start())

	// The pack changes while a traveller is on the way, and its migration fails on her.
	p := enterWorld(t, first, bot.Sync, "Ann")
	p.run("kit")
	belongings := savedBelongings(t, first, "Ann")
	reached, release := transferStep{message: "PUB moongate.transfer.fetch"}.set(t, c, wire)
	p.leave(west)
	c.Await("the parcel to be asked for", reached)
	west.Kill()
	release()
	setVersion(west, "2.0.0")
	hosttest.WriteFile(t, west.Dir, "content/relics/lua/up.lua", `pack.migration("2.0.0", function()
		for m in mobile.each() do assert(m.name ~= "Ann") end end)`)
	c.AwaitLive(first, west.Start())
	awaitOnly(t, c, first, "Ann", belongings)
	p = enterWorld(t, first, bot.Sync, "Ann")
	p.want("handles", "from west, fares 1")

	const closed = `%s has version %s of the pack "relics", and your world has %s, so travel is closed until they match. Fares %d`
	p.want("cross west", fmt.Sprintf(closed, "West", "2.0.0", "1.0.0", 1))
	enterWorld(t, west, bot.Sync, "Bob").want("cross first", fmt.Sprintf(closed, "First", "1.0.0", "2.0.0", 0))
}

func TestClusterKeepsOwnersNamesWhenAccountsAreLost(t *testing.T) {
	t.Parallel()
	c := startCluster(t, travelFiles, "first", "west", "east")
	first, west, east := c.Nodes[0], c.Nodes[1], c.Nodes[2]
	awaitJoined(t, c)
	file := filepath.Join(t.TempDir(), "all.zip")
	c.Program.Run("backup", "--dir", first.Dir, file)
	enterWorld(t, first, bot.Sync, "Ann")
	enterWorld(t, west, bot.Sync, "Bob")
	east.Stop()
	register := func(name string, status int) {
		t.Helper()
		askNode(t, first, "", "POST /register", loginBody(name), status)
	}
	for i, recover := range [][]string{{"account", "add", "admin", "--role", "admin", "--password", "new"}, {"restore", file}} {
		west.Stop()
		first.Stop()
		noError(t, os.Remove(filepath.Join(first.Dir, "save", "accounts.db")))
		c.Program.Run(append(recover, "--dir", first.Dir)...)
		wantParts(t, first.Start().Log(), `until the world "west" is up`)
		register("Bob", http.StatusServiceUnavailable)
		wantRefusal(t, "a stranger", dialNode(t, first, bot.UO).Login("Bob", "mine now"))
		c.Program.Run("account", "forget-world", "east", "--dir", first.Dir)
		west.Start()
		c.Await("west's names", func() bool {
			return saved(t, first, "ATTACH '"+filepath.Join(first.Dir, "save", "accounts.db")+"' AS a; SELECT count(*) FROM a.worlds WHERE awaited") == "0"
		})
		register(fmt.Sprint("Newcomer", i), http.StatusOK)
		register("bob", http.StatusConflict)
		askNode(t, west, "", "POST /register", loginBody("Bob"), http.StatusConflict)
		wantRefusal(t, "a stranger", dialNode(t, west, bot.Sync).Login("Bob", "mine now"))
		if i == 0 { // the backup is from before her character
			register("Ann", http.StatusConflict)
		}
	}
	c.Program.Run("account", "password", "Bob", "--password", hosttest.Password, "--dir", first.Dir)
	if p := chooseWorld(t, west, bot.Sync, "Bob"); len(p.Characters) != 1 {
		t.Errorf("Bob has %v", p.Characters)
	}
}
