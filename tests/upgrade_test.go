package tests

import (
	"archive/zip"
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// firstReleaseShard is a folder as 0.1.0 made it, with an owner's edits, pack, settings and played save.
func firstReleaseShard(t *testing.T) string {
	base, err := zip.OpenReader("../host/internal/load/upgrade/base-0.1.0.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer base.Close()
	dir := t.TempDir()
	if err := os.CopyFS(dir, base); err != nil {
		t.Fatal(err)
	}
	files := releasedFiles(t, "shard")
	maps.Copy(files, saveFiles(t, "testdata/saves/v3"))
	for _, edit := range []struct{ file, from, to string }{
		{"lua/rules/welcome.lua", "Welcome to %s, %s.", "%s greets you, %s."},
		{"lua/lib/combat.lua", "  local lost = ", "  dealt = dealt + 3\n  local lost = "},
	} {
		text := textOf(t, dir, edit.file)
		if files[edit.file] = strings.Replace(text, edit.from, edit.to, 1); files[edit.file] == text {
			t.Fatalf("%s has no %q", edit.file, edit.from)
		}
	}
	files["lua/commands/mine.lua"] = `command.register { name = "mine", role = "player", run = function(ctx)
		local me, combat = ctx.player, require("lib.combat")
		me.vars.visits, me.hits = (me.vars.visits or 0) + 1, me.max_hits
		ctx:reply(("visit %d, lost %d, gold %d, coins %d, at %d, new rules %s"):format(me.vars.visits, combat.damage(me, 2, nil, "fire"),
			me:count("gold"), item.get(0x40000027).amount, me.x, tostring(combat.hit_chance ~= nil)))
	end }`
	files["lua/hoard.lua"] = `events.on("login", function(e)
		if e.player.name == "Ann" and e.player:count("hides") == 0 then item.spawn("hides", e.player.backpack, 3000) end
	end)`
	for name, text := range files {
		hosttest.WriteFile(t, dir, name, text)
	}
	return dir
}

func TestAnEditedAndPlayedShardOfTheFirstReleaseUpgrades(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		program, dir := sharedProgram(t), firstReleaseShard(t)
		play := func(visit int, upgraded bool) {
			t.Helper()
			shard := program.Launch(dir)
			p := shard.Join(bot.Sync, "Zoë") // a UO client cannot type her account's name
			other := shard.Join(protocol, "Ann")
			for who, lines := range map[*bot.Bot][2]string{
				p:     {".mine", fmt.Sprintf("visit %d, lost 5, gold 100, coins 1234, at 142, new rules %t", visit, upgraded)},
				other: {".mine", fmt.Sprintf("visit %d, lost 5", visit)},
			} {
				err := who.Say(lines[0])
				if err == nil {
					err = who.Await(func() bool { return strings.Contains(fmt.Sprint(who.Lines), "new rules") })
				}
				if read := fmt.Sprint(who.Lines); err != nil || !strings.Contains(read, lines[1]) || !strings.Contains(read, "greets you") {
					t.Errorf("want %q and the edited greeting: %v\n%s", lines[1], err, read)
				}
			}
			from := other.At
			for range 2 { // the first may be a turn
				if err := other.SendStep(geo.South, false); err != nil {
					t.Error(err)
				}
			}
			if err := other.Sync(); err != nil || other.At == from {
				t.Errorf("her old load keeps Ann at %v: %v", from, err)
			}
			shard.Stop()
			if strings.Contains(shard.Log(), "older than this program") == upgraded {
				t.Errorf("upgraded is %t, and the log is:\n%s", upgraded, shard.Log())
			}
		}
		play(1, false)
		if out := program.Run("upgrade", "--dir", dir); !strings.Contains(out, "Upgraded from 0.1.0") {
			t.Error(out)
		}
		play(2, true)
		if out := program.Run("test", "--dir", dir, "swamp"); !strings.Contains(out, "3 passed, 0 failed") {
			t.Error(out)
		}
	})
}
