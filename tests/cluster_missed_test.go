package tests

import (
	"path/filepath"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// writeRelics installs a pack whose second version counts favour in tenths.
func writeRelics(t *testing.T, n *clusterNode, version string) {
	hosttest.WriteFile(t, n.Dir, "content/relics/pack.toml", "name = \"relics\"\nversion = \""+version+"\"\n")
	hosttest.WriteFile(t, n.Dir, "content/relics/lua/up.lua", `
pack.migration("2.0.0", function()
  pack.vars().runs = (pack.vars().runs or 0) + 1
  for m in mobile.each() do
    if m.vars.favour then m.vars.favour = m.vars.favour * 10; item.spawn("apple", m.backpack) end
  end
  for it in item.each("dagger") do it.vars.edge = (it.vars.edge or 0) + 1 end
end)
command.register { name = "t_favour", role = "player", run = function(ctx)
  local vars = ctx.player.vars
  vars.favour = vars.favour or 7
  ctx:reply(("= favour %d, edge %d, runs %d"):format(vars.favour, vars.mine.heirloom.vars.edge or 0, pack.vars().runs or 0))
end }`)
}

func TestClusterMigratesATravellerWhoMissedAnUpgrade(t *testing.T) {
	t.Parallel()
	c := newCluster(t, travelFiles)
	wire := newInterceptor(t, c.Hub)
	first, west, east := c.Add("first"), c.Add("west", "cluster.url="+wire.address), c.Add("east")
	writeRelics(t, first, "1.0.0")
	writeRelics(t, west, "1.0.0")
	c.AwaitLive(first.Start(), west.Start(), east.Start())
	// A backup makes it save. Killed before that, it would take the second version for a first install.
	c.Program.Run("backup", "--dir", west.Dir, filepath.Join(t.TempDir(), "west.zip"))
	players := map[string]traveller{}
	for _, name := range []string{"Ann", "Bob", "Cay"} {
		players[name] = enterWorld(t, first, bot.Sync, name)
		players[name].run("kit")
		players[name].run("tire")
		players[name].want("favour", "favour 7, edge 0, runs 0")
	}
	arrives := func(name string, n *clusterNode) traveller {
		c.Await(name+" to arrive", func() bool { return savedBelongings(t, n, name) != "" })
		return enterWorld(t, n, bot.Sync, name)
	}

	// Ann is in a world that lacks the pack, Bob is on his way, and Cay stays at home.
	players["Ann"].leave(east)
	arrives("Ann", east)
	reached, release := transferStep{message: "PUB moongate.transfer.fetch"}.set(t, c, wire)
	players["Bob"].leave(west)
	c.Await("the parcel to be asked for", reached)
	west.Kill()
	release()
	first.Stop()
	writeRelics(t, first, "2.0.0")
	writeRelics(t, west, "2.0.0")
	c.AwaitLive(first.Start(), west.Start(), east)
	enterWorld(t, east, bot.Sync, "Ann").leave(first)

	ann, bob, cay := arrives("Ann", first), arrives("Bob", west), arrives("Cay", first)
	for _, p := range []traveller{ann, bob, cay} {
		p.want("favour", "favour 70, edge 1, runs 1")
		p.want("packed apple", cay.run("packed apple"))
		p.want("tired", "10 10 10")
	}
	ann.want("handles", "from east, fares 2")
	bob.want("handles", "from first, fares 1")
	bob.leave(first)
	arrives("Bob", first).want("favour", "favour 70, edge 1, runs 1")
	c.Program.Run("check", "--save", "--dir", first.Dir)
	if n := saved(t, first, "SELECT count(*) FROM ledger WHERE action = 'outdated'"); n != "0" {
		t.Errorf("the ledger has %s items as dropped", n)
	}
}

func TestClusterDropsAnOldCopyThatIsBeingPlayed(t *testing.T) {
	t.Parallel()
	c := startCluster(t, travelFiles, "first", "west")
	first, west := c.Nodes[0], c.Nodes[1]
	p, file := enterWorld(t, first, bot.Sync, "Ann"), filepath.Join(t.TempDir(), "before.zip")
	p.run("kit")
	belongings := savedBelongings(t, first, "Ann")
	c.Program.Run("backup", "--dir", first.Dir, file)
	p.leave(west)
	awaitOnly(t, c, west, "Ann", belongings)
	west.Stop()
	first.Stop()
	c.Program.Run("restore", "--force", "--dir", first.Dir, file)
	enterWorld(t, first.Start(), bot.Sync, "Ann")
	west.Start()
	awaitOnly(t, c, west, "Ann", belongings)
}
