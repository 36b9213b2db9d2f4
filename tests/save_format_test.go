package tests

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

var newSave = flag.String("new-save", "", "write a save of today's format to testdata/saves/`NAME`, which must not exist")

// A save in testdata/saves is never made again: every later build must open it whole.
func TestEverySaveFormatOpensWhole(t *testing.T) {
	t.Parallel()
	if *newSave != "" {
		writeSaveFixture(t, filepath.Join("testdata", "saves", *newSave))
	}
	folders, _ := filepath.Glob("testdata/saves/*")
	if len(folders) == 0 {
		t.Fatal("there are no saves to open")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			want, err := os.ReadFile(filepath.Join(folder, "world.txt"))
			if err != nil {
				t.Fatal(err)
			}
			s := hosttest.Start(t, hosttest.Options{Files: saveFiles(t, folder)})
			// Today's packs may place more, so what was saved must be there, but need not be all.
			got := describeWorld(s, true) + describeTransfers(t, s)
			for line := range strings.Lines(string(want)) {
				if !strings.Contains(got, line) {
					t.Errorf("the world lacks\n%sand has\n%s", line, linesStarting(got, line[:min(len(line), 10)]))
				}
			}
			if check, err := os.ReadFile(filepath.Join(folder, "check.lua")); err == nil {
				s.Eval(string(check))
			}
			wantRefusal(t, "a wrong password", s.Dial(bot.Sync).Login("Zoë", "guess"))
			if p := s.Join(bot.Sync, "Zoë"); p.At != offset(start, 2, 0) || p.Status.Gold != 100 {
				t.Errorf("the character is at %v with %+v", p.At, p.Status)
			}
			if rows := queryText(t, openWorldFile(t, s), "SELECT count(*) FROM ledger WHERE action = 'destroyed' AND script LIKE 'eval:%'"); rows != "1" {
				t.Errorf("the ledger has %s rows for the destroyed dagger", rows)
			}
		})
	}
}

func describeTransfers(t *testing.T, s *hosttest.Shard) string {
	db := openWorldFile(t, s)
	defer db.Close()
	return queryText(t, db, `SELECT ifnull(group_concat(concat_ws(' ', 'passage', character, account, epoch, world, ifnull(length(parcel), 0)) || char(10), ''), '') FROM transfers`)
}

func linesStarting(text, prefix string) (found string) {
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, prefix) {
			found += line
		}
	}
	return found
}

// addTransfer gives a stopped shard's save the rows that a real transfer leaves on a login node.
func addTransfer(t *testing.T, s *hosttest.Shard) {
	c := startCluster(t, travelFiles, "first", "east")
	p := enterWorld(t, c.Nodes[0], bot.Sync, "Emigrant")
	p.run("kit")
	belongings := savedBelongings(t, c.Nodes[0], "Emigrant")
	p.leave(c.Nodes[1])
	awaitOnly(t, c, c.Nodes[1], "Emigrant", belongings)
	c.Nodes[0].Stop()
	db := openWorldFile(t, s)
	defer db.Close()
	mustExec(t, db, "ATTACH '"+filepath.Join(c.Nodes[0].Dir, "save", "world.db")+`' AS login;
		INSERT INTO transfers SELECT * FROM login.transfers; INSERT INTO crossings SELECT * FROM login.crossings;
		INSERT INTO whereabouts SELECT * FROM login.whereabouts;
		UPDATE main.world SET cluster_id = (SELECT cluster_id FROM login.world)`)
}

// These put into a new save what describeWorld does not show, and go into its folder to check that it is still there.
const (
	madeByScripts = `
local zoe, at = accounts.characters("Zoë")[1], { x = 150, y = 190 }
local pet, stabled, sword = mobile.spawn("orc", at), mobile.spawn("rabbit", at), item.spawn("dagger", at)
sword:set_param("damage", "2d8")
sword.decays_at = timer.now() + 3600
pet:join("oak")
team.relate("oak", "ash", "enemy")
pet:mark(zoe, "aggressor", 3600)
pet.concealed, pet.suffix, pet.pace = true, "[OAK]", 150
ai.set_master(pet, zoe)
ai.set_temperament(pet, "pet")
ai.order(pet, { kind = "stay" })
ai.set_flag(pet, "hungry", true)
stabled:stow()
region.add { id = "made", name = "Made", area = { { x1 = 10, y1 = 10, x2 = 12, y2 = 12 } }, barred = { "ash" } }
spawner.add { id = "made", location = at, count = 1, entries = { "rabbit" } }
pack.vars().made = { zoe = zoe, pet = pet, stabled = stabled, sword = sword }`
	checkOfScripts = `local made = pack.vars().made
local pet, sword = made.pet, made.sword
assert(sword:param("damage") == "2d8" and sword.decays_at)
assert(pet:in_team("oak") and team.relation("oak", "ash") == "enemy" and pet:marked(made.zoe, "aggressor"))
assert(pet.concealed and pet.suffix == "[OAK]" and pet.pace == 150)
assert(ai.master(pet) == made.zoe and ai.order_of(pet).kind == "stay" and ai.flag(pet, "hungry"))
assert(made.stabled.stowed)
assert(region.get("made").barred[1] == "ash" and spawner.get("made"))
`
)

func writeSaveFixture(t *testing.T, folder string) {
	s := hosttest.Start(t, hosttest.Options{})
	fillWorld(s)
	s.Eval(madeByScripts)
	s.Stop()
	addTransfer(t, s)
	s = hosttest.Start(t, hosttest.Options{Files: saveFiles(t, filepath.Join(s.Dir, "save"))})
	want := describeWorld(s, true) + describeTransfers(t, s)
	s.Stop()
	if err := os.Mkdir(folder, 0o777); err != nil {
		t.Fatal(err)
	}
	hosttest.WriteFile(t, folder, "world.txt", want)
	hosttest.WriteFile(t, folder, "check.lua", checkOfScripts)
	for name, data := range saveFiles(t, filepath.Join(s.Dir, "save")) {
		if strings.HasSuffix(name, ".db") && filepath.Base(name) != "audit.db" {
			hosttest.WriteFile(t, folder, filepath.Base(name), data)
		}
	}
}
