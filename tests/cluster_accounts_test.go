package tests

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestClusterAccounts(t *testing.T) {
	t.Parallel()
	c := startCluster(t, nil, "first", "north", "south")
	first, north, south := c.Nodes[0], c.Nodes[1], c.Nodes[2]
	gm := joinVia(t, first, bot.Sync, "North", "admin")

	t.Run("commands", func(t *testing.T) {
		bob := joinVia(t, first, bot.UO, "South", "bob")
		noError(t, gm.Say(".role @bob gm"))
		awaitLine(t, bob, "Your role is now gm")
		waiting := dialNode(t, first, bot.Sync)
		noError(t, waiting.ListWorlds("bob", hosttest.Password))
		noError(t, waiting.Choose("North"))
		noError(t, gm.Say(".ban @bob forever duping"))
		closedWith(t, bob, "banned: duping")
		wantRefusal(t, "a ticket from before the ban", waiting.Redeem())
		refusedWith(t, dialNode(t, south, bot.UO).Login("bob", hosttest.Password), "blocked", "2")
		noError(t, gm.Say(".unban bob"))
		awaitLine(t, gm, "bob may log in")
		joinVia(t, south, bot.Sync, "First", "bob")
		noError(t, gm.Say(".unban nobody"))
		awaitLine(t, gm, "no account of that name")
	})

	t.Run("HTTP", func(t *testing.T) {
		token := tokenAt(t, north, "admin")
		askNode(t, south, "", "POST /register", loginBody("carol"), http.StatusOK)
		askNode(t, north, "", "POST /register", loginBody("Carol"), http.StatusConflict)
		askNode(t, north, "", "POST /register", loginBody("?"), http.StatusUnprocessableEntity)
		askNode(t, north, token, "GET /accounts/nobody", nil, http.StatusNotFound)
		if list := askNode(t, north, token, "GET /accounts?q=caro", nil, http.StatusOK); !strings.Contains(list, `"total":1`) {
			t.Errorf("the search gave %s", list)
		}
		carol, hers := joinVia(t, first, bot.Sync, "South", "carol"), tokenAt(t, first, "carol")
		askNode(t, north, token, "PUT /accounts/carol/password", map[string]string{"password": "another"}, http.StatusOK)
		closedWith(t, carol, "Your account has changed")
		askNode(t, first, hers, "GET /me", nil, http.StatusUnauthorized)
		askNode(t, south, "", "POST /login", loginBody("carol"), http.StatusUnauthorized)
		askNode(t, north, token, "POST /accounts/carol/ban", map[string]string{"reason": "rude"}, http.StatusOK)
		if why := askNode(t, south, "", "POST /login", map[string]string{"name": "carol", "password": "another"}, http.StatusForbidden); !strings.Contains(why, "rude") {
			t.Errorf("the refusal is %s", why)
		}
	})

	t.Run("a world node's folder", func(t *testing.T) {
		copied := filepath.Join(t.TempDir(), "south.zip")
		c.Program.Run("--dir", south.Dir, "backup", copied)
		if report := c.Program.Run("--dir", south.Dir, "check", "--save"); !strings.Contains(report, "The save is sound") || strings.Contains(report, "account") {
			t.Errorf("check --save said %s", report)
		}
		south.Stop()
		c.Program.Run("--dir", south.Dir, "restore", copied)
		moved := c.Add("moved") // as if to a new computer, with the wrong settings
		c.Program.Run("--dir", moved.Dir, "restore", copied)
		wantParts(t, moved.Refuse(), `this save belongs to the world "south", not "moved"`)
		wantParts(t, moved.Refuse("cluster.role=lone", "cluster.url="), `this is the save of the world node "south"`)
		north.Stop()
		program, _ := buildOnce()
		for want, args := range map[string][]string{
			"accounts are at the login node": {"--dir", south.Dir, "account", "add", "eve", "--password", "secret"},
			`a copy of the world "south"`:    {"--dir", north.Dir, "restore", copied},
		} {
			if out, err := exec.Command(program, args...).CombinedOutput(); err == nil || !strings.Contains(string(out), want) {
				t.Errorf("%q: %v\n%s", args, err, out)
			}
		}
		c.AwaitLive(first, north.Start(), south.Start())
		bob := dialNode(t, first, bot.Sync)
		noError(t, bob.LoginTo("South", "bob", hosttest.Password))
		shown(t, "the restored characters", strings.Join(bob.Characters, " "), "bob")
		if _, err := os.Stat(filepath.Join(south.Dir, "save", "accounts.db")); err == nil {
			t.Error("a world node has an accounts file")
		}
	})

	t.Run("a restored login node", func(t *testing.T) {
		copied := filepath.Join(t.TempDir(), "first.zip")
		kept := joinVia(t, first, bot.Sync, "South", "kept")
		c.Program.Run("--dir", first.Dir, "backup", copied)
		lost := joinVia(t, first, bot.Sync, "South", "lost")
		c.Program.Run("--dir", first.Dir, "account", "role", "kept", "admin")
		awaitLine(t, kept, "Your role is now admin")
		first.Stop()
		c.Program.Run("--dir", first.Dir, "restore", "--accounts", copied)
		first.Start()
		closedWith(t, lost, "Your account has changed")
		awaitLine(t, kept, "Your role is now player")
		c.Program.Run("--dir", first.Dir, "account", "ban", "kept") // with a revision that South has seen before
		closedWith(t, kept, "Your account is banned")
	})
}
