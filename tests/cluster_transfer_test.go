package tests

import (
	"crypto/rand"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/pack"
	"moongate/host/world"
)

func TestClusterTransfers(t *testing.T) {
	t.Parallel()
	const relicHue = 77
	c := newCluster(t, travelFiles)
	first, west, east := c.Add("first"), c.Add("west"), c.Add("east")
	hosttest.WriteFile(t, west.Dir, "content/relics/pack.toml", "name = \"relics\"\nversion = \"1.0.0\"\n")
	hosttest.WriteFile(t, west.Dir, "content/relics/items.json", `{"type": "item", "id": "relic", "name": "a relic", "itemId": "0x0F0E", "hue": `+fmt.Sprint(relicHue)+"}")
	hosttest.WriteFile(t, west.Dir, "content/base/more.json", `{"type": "item", "id": "novelty", "name": "a novelty", "itemId": "0x0F0E"}`)
	var noise strings.Builder // so that it does not compress
	for noise.Len() < 2<<20 {
		noise.WriteString(rand.Text())
	}
	hosttest.WriteFile(t, west.Dir, "lua/travel.lua", "local hoard = '"+noise.String()+"'"+travelFiles["lua/travel.lua"])
	ageWorld(t, west, 30*24*time.Hour)
	c.AwaitLive(first.Start(), west.Start(), east.Start())

	for _, protocol := range []bot.Protocol{bot.UO, bot.Sync} {
		t.Run("there and back over "+string(protocol), func(t *testing.T) {
			thereAndBack(t, protocol, first, east)
		})
	}
	t.Run("a parcel larger than a message", func(t *testing.T) {
		const hoard = "SELECT ifnull(max(vars ->> 'hoard'), '') FROM mobiles WHERE account = 'Hoarder'"
		p := enterWorld(t, west, bot.Sync, "Hoarder")
		p.run("hoard")
		want := saved(t, west, hoard)
		p.leave(east)
		c.Await("the hoard", func() bool { return saved(t, east, hoard) == want })
		if size, _ := strconv.Atoi(saved(t, first, "SELECT length(parcel) FROM whereabouts WHERE account = 'Hoarder'")); size <= 1<<20 {
			t.Errorf("the parcel has only %d bytes", size)
		}
	})
	t.Run("cooldowns between an old world and a new one", func(t *testing.T) {
		p := enterWorld(t, west, bot.Sync, "Weary")
		p.run("kit")
		p.run("tire")
		for _, to := range []*clusterNode{east, west} {
			p.leave(to)
			p.must(p.Follow())
			p.want("tired", "10 10 10")
		}
	})
	t.Run("a pet waits for its master", func(t *testing.T) {
		p := enterWorld(t, west, bot.Sync, "Rider")
		p.run("stable")
		for _, to := range []*clusterNode{east, west} {
			p.leave(to)
			p.must(p.Follow())
		}
		p.want("stabled", "true")
	})
	t.Run("in the middle of a trade", func(t *testing.T) {
		p, partner := enterWorld(t, west, bot.WebSocket, "Trader"), enterWorld(t, west, bot.Sync, "Partner")
		p.run("kit")
		belongings := savedBelongings(t, west, "Trader")
		backpackShown(p)
		offer := p.Inside(p.Worn(pack.LayerBackpack).Serial)[0]
		p.must(p.Lift(offer.Serial, offer.Amount))
		p.must(p.DropOn(offer.Serial, partner.Self))
		partner.must(partner.Await(func() bool { return partner.Trade != nil }))
		p.leave(first)
		p.must(p.Follow())
		partner.must(partner.Await(func() bool { return partner.Trade == nil }))
		awaitOnly(t, c, first, "Trader", belongings)
	})
	t.Run("a pet waits off the map for its master", func(t *testing.T) {
		p := enterWorld(t, west, bot.Sync, "Keeper")
		p.run("pet")
		for _, to := range []*clusterNode{east, west} {
			p.leave(to)
			p.must(p.Follow())
		}
		p.want("pets", "1 on the map, after 1 journey")
	})
	t.Run("a rider crosses on foot, and the horse waits", func(t *testing.T) {
		p := enterWorld(t, west, bot.Sync, "Knight")
		p.run("ride")
		p.want("riding", "true, 1 slots")
		p.leave(east)
		p.must(p.Follow())
		p.want("riding", "false, 0 slots")
		p.leave(west)
		p.must(p.Follow())
		p.want("riding", "false, 1 slots")
		p.want("pets", "1 on the map, after 1 journey")
	})
	t.Run("refusals", func(t *testing.T) {
		p := enterWorld(t, west, bot.Sync, "Stayer")
		p.want("cross west", "You are in West already. Fares 0")
		p.want("cross mars", `No world with the id "mars" is running. Fares 0`)
		p.want("cross east moon", `East has no such place: there is no location "moon". Fares 0`)
		p.run("jail")
		p.want("cross east", "No transfer to east for you. Fares 0")
		p.run("jail")
		p.run("brawl")
		p.want("cross east", "You cannot leave this world in the heat of a fight. Fares 0")
		p.run("take relic")
		p.want("cross east", `East lacks the pack "relics", which your item "relic" is from. Fares 0`)
		backpackShown(p)
		for _, it := range p.Inside(p.Worn(pack.LayerBackpack).Serial) {
			if it.Hue == relicHue {
				p.must(p.Lift(it.Serial, 1))
			}
		}
		p.want("packed relic", "0") // it is on the cursor
		p.want("cross east", `East lacks the pack "relics", which your item "relic" is from. Fares 0`)
		p.run("take novelty")
		p.want("cross east", `East has no item "novelty" in its pack "base", and you have one. Fares 0`)
	})
	t.Run("a full list", func(t *testing.T) {
		for i := range world.MaxCharacters {
			p := chooseWorld(t, east, bot.Sync, "Crowd")
			p.must(p.Create(fmt.Sprint("Twin ", i)))
			p.must(p.Logout())
		}
		enterWorld(t, west, bot.Sync, "Crowd").want("cross east", "East has no room for another of your characters. Fares 0")
	})

	p := enterWorld(t, west, bot.Sync, "Late")
	east.Stop()
	p.want("cross east", "East cannot be reached just now. Fares 0")
	first.Stop()
	c.Await("the link to go", func() bool { return west.Metrics()["moongate_cluster_connected"] == 0 })
	p.want("cross east", "Travel between worlds is closed just now: the login server cannot be reached. Fares 0")
}

// ageWorld gives a world node that has not yet run a save whose clock is well on.
func ageWorld(t *testing.T, n *clusterNode, age time.Duration) {
	n.Start().Stop()
	db := openSave(t, n)
	defer db.Close()
	mustExec(t, db, fmt.Sprintf("UPDATE world SET tick = %d", age/world.TickLength))
}

func thereAndBack(t *testing.T, protocol bot.Protocol, home, away *clusterNode) {
	account := "Ann" + string(protocol)
	p := enterWorld(t, home, protocol, account)
	p.run("kit")
	listed, belongings, shown := p.run("list"), savedBelongings(t, home, account), backpackShown(p)
	for trip, ends := range [][2]*clusterNode{{home, away}, {away, home}} {
		from, to := ends[0], ends[1]
		gate, _ := strconv.Atoi(p.run("gate " + to.ID))
		held := p.Inside(p.Worn(pack.LayerBackpack).Serial)[0]
		p.must(p.Lift(held.Serial, held.Amount)) // what is on the cursor comes too
		if trip == 0 {
			p.must(p.SendStep(geo.North, false)) // a turn
			p.must(p.SendStep(geo.North, false))
		} else if err := p.Use(world.Serial(gate)); !bot.Disconnected(err) {
			p.must(err)
		}
		if protocol == bot.UO {
			p.must(p.AwaitClose())
			if !slices.ContainsFunc(p.Lines, func(l bot.Line) bool { return strings.Contains(l.Text, "Log in to that world") }) {
				t.Errorf("the player was told only %v", p.Lines)
			}
			awaitOnly(t, home.rig, to, account, belongings)
			p = enterWorld(t, to, protocol, account)
		} else {
			p.must(p.Follow())
		}
		p.want("list", listed)
		p.want("handles", fmt.Sprintf("from %s, fares %d", from.ID, trip+1))
		p.want("near inn", "0")
		if got := backpackShown(p); !maps.Equal(got, shown) || len(got) < 2 {
			t.Errorf("the backpack shows %v, want %v", got, shown)
		}
		awaitOnly(t, home.rig, to, account, belongings)
		count := strconv.Itoa(strings.Count(belongings, ",") + 1)
		left := saved(t, from, "SELECT count(*) FROM ledger WHERE action = 'departed' AND source LIKE '"+account+" %'")
		came := saved(t, to, "SELECT count(*) FROM ledger WHERE action = 'arrived' AND holder LIKE '"+account+" %'")
		if left != count || came != count {
			t.Errorf("the ledgers have %s departures and %s arrivals for %s items", left, came, count)
		}
	}
}

// backpackShown counts what the client sees in its backpack, by look and position.
func backpackShown(p traveller) map[string]int {
	backpack, shown := p.Worn(pack.LayerBackpack).Serial, map[string]int{}
	p.must(p.Use(backpack))
	for _, it := range p.Inside(backpack) {
		shown[fmt.Sprint(it.Graphic, it.Hue, it.At.X, it.At.Y)] += it.Amount
	}
	return shown
}

func TestClusterForcedRestores(t *testing.T) {
	t.Parallel()
	c := startCluster(t, travelFiles, "first", "west", "east")
	first, west, east := c.Nodes[0], c.Nodes[1], c.Nodes[2]
	backups := t.TempDir()
	restore := func(n *clusterNode) {
		n.Stop()
		c.Program.Run("restore", "--force", "--dir", n.Dir, filepath.Join(backups, n.ID+".zip"))
		n.Start()
		c.AwaitLive(c.Nodes...)
	}
	travellers := []struct {
		account    string
		from, to   *clusterNode
		player     traveller
		belongings string
	}{
		{account: "Leaver", from: west, to: east},
		{account: "Comer", from: east, to: west},
		{account: "Doomed", from: east, to: west},
		{account: "Returner", from: west, to: east},
		{account: "Emigrant", from: first, to: east},
		{account: "Immigrant", from: east, to: first},
	}
	for i := range travellers {
		v := &travellers[i]
		v.player = enterWorld(t, v.from, bot.Sync, v.account)
		v.player.run("kit")
	}
	for _, n := range []*clusterNode{first, west} {
		c.Program.Run("backup", "--dir", n.Dir, filepath.Join(backups, n.ID+".zip"))
	}
	for i := range travellers {
		v := &travellers[i]
		v.player.run("take apple")
		v.player.run("kit")
		v.belongings = savedBelongings(t, v.from, v.account)
		v.player.leave(v.to)
	}
	check := func() {
		t.Helper()
		for _, v := range travellers {
			awaitOnly(t, c, v.to, v.account, v.belongings)
		}
	}
	check()
	enterWorld(t, east, bot.Sync, "Returner").leave(west)
	doomed := chooseWorld(t, west, bot.Sync, "Doomed")
	doomed.must(doomed.Delete(0))
	travellers[2].to, travellers[3].to = nil, west
	check()
	const recorded = "SELECT ifnull(group_concat(account || epoch || world || (parcel IS NULL), ' ' ORDER BY account), '') FROM whereabouts"
	const record = "Comer1west0 Doomed21 Emigrant1east0 Immigrant1first0 Leaver1east0 Returner2west0"
	c.Await("the record", func() bool { return saved(t, first, recorded) == record })

	restore(west)
	check()
	if n := saved(t, west, "SELECT count(*) FROM timers WHERE handler = 'buffs.end'"); n != "2" {
		t.Errorf("%s buffs run for the two characters", n)
	}

	// The worlds make the record again, less the parcels that only the restored saves had.
	restore(first)
	check()
	const rebuilt = "Comer1west0 Emigrant1east1 Immigrant1first0 Leaver1east1 Returner2west0"
	c.Await("the record to be made again", func() bool {
		return saved(t, first, recorded+" WHERE account != 'Doomed'") == rebuilt
	})
	check()
}
