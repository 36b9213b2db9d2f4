package tests

import (
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// brawls starts and ends a fight as the shipped logout rule counts one, and says which world it is.
const brawls = `
command.register { name = "brawl", help = "Starts a fight.", role = "player", run = function(ctx)
  state.get("logout.fighting")[ctx.player.id] = 600
end }
command.register { name = "peace", help = "Ends every fight.", role = "player", run = function()
  local fighting = state.get("logout.fighting")
  for id in pairs(fighting) do fighting[id] = nil end
end }`

func TestClusterLogins(t *testing.T) {
	t.Parallel()
	c := startCluster(t, map[string]string{"lua/commands/brawls.lua": brawls}, "first", "north", "south")
	first, north, south := c.Nodes[0], c.Nodes[1], c.Nodes[2]
	t.Run("a client that ignores the relay reaches a world at that world's port", func(t *testing.T) {
		b := dialNode(t, north, bot.UO)
		b.IgnoreRelay = true
		noError(t, b.JoinWorld("North", "tunnelled", hosttest.Password))
		awaitLine(t, b, "Welcome to North")
	})
	for _, protocol := range []bot.Protocol{bot.UO, bot.Sync, bot.WebSocket} {
		step := func(name string, run func(t *testing.T, account string)) {
			t.Run(string(protocol)+"/"+name, func(t *testing.T) { run(t, name+" "+string(protocol)) })
		}
		step("tour", func(t *testing.T, account string) {
			var last *bot.Bot
			for i, name := range []string{"North", "South", "First"} {
				b := joinVia(t, c.Nodes[i], protocol, name, account)
				shown(t, "the list", strings.Join(b.Worlds, " "), "First North South")
				awaitLine(t, b, "Welcome to "+name)
				if last != nil {
					closedWith(t, last, "logged in somewhere else")
					refusedWith(t, dialNode(t, c.Nodes[i], bot.Sync).Resume(account, last.ResumeToken), "expired", "")
				}
				last = b
			}
		})
		step("spent", func(t *testing.T, account string) {
			b := dialNode(t, first, protocol)
			noError(t, b.LoginTo("North", account, hosttest.Password))
			refusedWith(t, b.Redeem(), "expired", "3")
		})
		step("race", func(t *testing.T, account string) {
			for range 3 {
				shown(t, "sessions left standing", raceLogins(t, first, protocol, account), 1)
			}
		})
		step("fight", func(t *testing.T, account string) {
			fighter := joinVia(t, first, protocol, "North", account)
			noError(t, fighter.Say(".brawl"))
			refusedWith(t, dialNode(t, first, protocol).LoginTo("South", account, hosttest.Password), "cannot leave it yet", "1")
			noError(t, fighter.AwaitClose())
			if list := askNode(t, north, tokenAt(t, north, "admin"), "GET /sessions", nil, http.StatusOK); !strings.Contains(list, account) {
				t.Fatalf("the fighter has left: %s", list)
			}
			noError(t, joinVia(t, first, protocol, "North", account).Say(".peace"))
			joinVia(t, first, protocol, "South", account)
		})
	}

	joinVia(t, first, bot.UO, "South", "resident")
	c.Await("the list to count South's players", func() bool {
		b := dialNode(t, north, bot.Sync)
		noError(t, b.ListWorlds("counter", hosttest.Password))
		return b.Crowds[2] > 0
	})

	late := []*bot.Bot{dialNode(t, first, bot.UO), dialNode(t, first, bot.Sync)}
	for _, b := range late {
		noError(t, b.ListWorlds("resident", hosttest.Password))
	}
	south.Kill()
	for _, b := range late {
		refusedWith(t, b.Choose("South"), "does not answer", "8")
	}
	c.AwaitLive(first, north)
	shown(t, "the list without a dead world", strings.Join(joinVia(t, first, bot.UO, "North", "resident").Worlds, " "), "First North")
}

// raceLogins redeems a ticket for each world at the same moment, and counts the connections that last.
func raceLogins(t *testing.T, at *clusterNode, protocol bot.Protocol, account string) (standing int) {
	var racers []*bot.Bot
	for _, name := range []string{"First", "North", "South"} {
		b := dialNode(t, at, protocol)
		noError(t, b.ListWorlds(account, hosttest.Password))
		noError(t, b.Choose(name))
		racers = append(racers, b)
	}
	var racing sync.WaitGroup
	for _, b := range racers {
		racing.Go(func() { _ = b.Redeem() }) // a loser may be closed before its list comes
	}
	racing.Wait()
	for _, b := range racers {
		if b.Sync() == nil {
			standing++
		}
	}
	return standing
}

func TestClusterSendsPlayersToPublicAddresses(t *testing.T) {
	t.Parallel()
	c := newCluster(t, nil)
	first := c.Add("first").Start()
	// Each cable stands for a port that a router forwards.
	doors := map[bot.Protocol]*breakableLink{}
	north := c.Add("north")
	for protocol, key := range map[bot.Protocol]string{bot.UO: "uo", bot.Sync: "sync", bot.WebSocket: "http"} {
		inside := lastingAddress(t)
		doors[protocol], north.Set = newBreakableLink(t, inside), append(north.Set, "network."+key+"="+inside)
	}
	_, port, _ := net.SplitHostPort(doors[bot.UO].Address)
	north.Set = append(north.Set, "network.public_address=localhost:"+port,
		"cluster.public_sync="+doors[bot.Sync].Address, "cluster.public_http="+doors[bot.WebSocket].Address)
	c.AwaitLive(first, north.Start())
	for protocol, door := range doors {
		b := joinVia(t, first, protocol, "North", string(protocol))
		door.Cut(true)
		noError(t, b.AwaitClose())
	}
}

func TestClusterLoginsThroughOutages(t *testing.T) {
	t.Parallel()
	c := newCluster(t, map[string]string{"lua/commands/brawls.lua": brawls})
	line := newBreakableLink(t, c.Hub)
	first, north, south := c.Add("first").Start(), c.Add("north", "cluster.url="+line.Address).Start(), c.Add("south").Start()
	c.AwaitLive(c.Nodes...)
	cutNorth := func() {
		line.Cut(true)
		c.Await("North to lose the hub", func() bool { return north.Metrics()["moongate_cluster_connected"] == 0 })
	}
	playing := map[string]*bot.Bot{}
	for i, name := range []string{"double", "fighter", "cheat", "helper", "steady"} {
		playing[name] = joinVia(t, first, []bot.Protocol{bot.Sync, bot.UO}[i%2], "North", name)
	}
	noError(t, playing["fighter"].Say(".brawl"))

	cutNorth()
	double := joinVia(t, first, bot.UO, "South", "double")
	joinVia(t, first, bot.Sync, "South", "fighter")
	c.Program.Run("--dir", first.Dir, "account", "ban", "cheat")
	c.Program.Run("--dir", first.Dir, "account", "role", "helper", "gm")
	noError(t, playing["double"].Sync())
	line.Cut(false)
	closedWith(t, playing["double"], "logged in somewhere else")
	closedWith(t, playing["fighter"], "logged in somewhere else")
	closedWith(t, playing["cheat"], "Your account is banned")
	awaitLine(t, playing["helper"], "Your role is now gm")
	noError(t, double.Sync())
	token := tokenAt(t, north, "admin")
	if list := askNode(t, north, token, "GET /sessions", nil, http.StatusOK); !strings.Contains(list, "fighter") || strings.Contains(list, "double") {
		t.Errorf("only the fighter should have stayed: %s", list)
	}

	// The login node forgets every claim, while an account is on two worlds.
	c.AwaitLive(c.Nodes...)
	cutNorth()
	helper := joinVia(t, first, bot.Sync, "South", "helper")
	first.Kill()
	for _, protocol := range []bot.Protocol{bot.UO, bot.Sync} {
		refusedWith(t, dialNode(t, south, protocol).Login("steady", hosttest.Password), "try again later", "8")
	}
	askNode(t, south, "", "POST /login", loginBody("admin"), http.StatusServiceUnavailable)
	askNode(t, north, token, "GET /me", nil, http.StatusServiceUnavailable)
	steady := dialNode(t, north, bot.Sync)
	noError(t, steady.Resume("steady", playing["steady"].ResumeToken))
	first.Start()
	line.Cut(false)
	closedWith(t, playing["helper"], "logged in somewhere else")
	c.AwaitLive(c.Nodes...)
	askNode(t, north, token, "GET /me", nil, http.StatusOK)
	for _, b := range []*bot.Bot{helper, steady, double} {
		noError(t, b.Sync())
	}
	joinVia(t, south, bot.UO, "First", "steady")
	closedWith(t, steady, "logged in somewhere else")
}

func TestClusterCountsFailedLoginsByThePlayersAddress(t *testing.T) {
	t.Parallel()
	c := newCluster(t, nil)
	limits := []string{"limits.failed_logins=3", "limits.registrations=1", "limits.exempt_loopback=false"}
	first, north, south := c.Add("first", limits...).Start(), c.Add("north", limits...).Start(), c.Add("south", limits...).Start()
	c.AwaitLive(c.Nodes...)
	joinVia(t, north, bot.Sync, "South", "alice")
	askNode(t, south, "", "POST /register", loginBody("bob"), http.StatusTooManyRequests)
	for i, n := range slices.Backward(c.Nodes) {
		refusedWith(t, dialNode(t, n, bot.Sync).Login("alice", fmt.Sprint("guess", i)), "Wrong account", "")
	}
	refusedWith(t, dialNode(t, north, bot.Sync).Login("alice", hosttest.Password), "Too many failed logins", "")
	askNode(t, first, "", "POST /login", loginBody("alice"), http.StatusTooManyRequests)
	askNode(t, south, "", "POST /login", loginBody("alice"), http.StatusTooManyRequests)
}
