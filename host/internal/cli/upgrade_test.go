package cli

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"moongate/host/internal/load/upgrade"
)

// nextRelease runs a program whose game is this one's with some files changed. An empty text drops a file.
func nextRelease(t *testing.T, changes map[string]string) func(status int, args []string, wants ...string) string {
	game := testProgram(nil, nil).Options
	release, err := releaseOf(game)
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{}
	for name, data := range release.Files {
		// The optional systems would only slow these tests down. The scenarios upgrade to the whole game.
		folders := strings.Split(name, "/")
		if manifest := release.Files[strings.Join(folders[:min(2, len(folders))], "/")+"/pack.toml"]; !strings.Contains(string(manifest), "system = true") {
			files[name] = &fstest.MapFile{Data: data}
		}
	}
	for name, text := range changes {
		if files[name] = (&fstest.MapFile{Data: []byte(text)}); text == "" {
			delete(files, name)
		}
	}
	game.Lua, _ = fs.Sub(files, "lua")
	game.Content, _ = fs.Sub(files, "content")
	return func(status int, args []string, wants ...string) string {
		t.Helper()
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		var out strings.Builder
		if got := (&program{Options: game, stdout: &out, stderr: &out}).execute(ctx, args); got != status {
			t.Fatalf("%v: status %d\n%s", args, got, &out)
		}
		for _, want := range wants {
			if !strings.Contains(out.String(), want) {
				t.Errorf("%v does not say %q:\n%s", args, want, &out)
			}
		}
		return out.String()
	}
}

// editedShard is made by a release that has the given files, and then edited by its owner.
func editedShard(t *testing.T, given, edits map[string]string) string {
	dir := t.TempDir()
	nextRelease(t, given)(exitOK, []string{"init", dir})
	editFiles(t, dir, edits)
	return dir
}

func editFiles(t *testing.T, dir string, edits map[string]string) {
	for name, text := range edits {
		err := os.RemoveAll(filepath.Join(dir, name))
		if err == nil && text != "" {
			err = createFile(filepath.Join(dir, name), []byte(text))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func filesIn(t *testing.T, dir string) map[string]string {
	files, texts := upgrade.Files{}, map[string]string{}
	if err := files.Add(".", os.DirFS(dir)); err != nil {
		t.Fatal(err)
	}
	for name, data := range files {
		texts[name[2:]] = string(data)
	}
	return texts
}

func expectFiles(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	got := filesIn(t, dir)
	for name, text := range want {
		if got[name] != text {
			t.Errorf("%s is %q, not %q", name, got[name], text)
		}
	}
}

func packManifest(name string, more ...string) string {
	return "name = \"" + name + "\"\nversion = \"1.0\"\n" + strings.Join(more, "\n")
}

func TestUpgradeMergesThreeWays(t *testing.T) {
	t.Parallel()
	const old, changed, edited = "-- a\n-- b\n-- c\n", "-- a\n-- b\n-- new\n", "-- mine\n-- b\n-- c\n"
	given := map[string]string{"content/gone/pack.toml": packManifest("gone"), "content/dropped/pack.toml": packManifest("dropped")}
	for _, name := range []string{"untouched", "edited", "both", "deleted", "dropped", "dropped_edited", "windows", "resaved"} {
		given["lua/x/"+name+".lua"] = old
	}
	windows := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	dir := editedShard(t, given, map[string]string{
		"lua/x/edited.lua": edited, "lua/x/both.lua": edited, "lua/x/deleted.lua": "", "lua/x/dropped_edited.lua": edited, "lua/x/own.lua": "-- own",
		"lua/x/windows.lua": "\uFEFF" + windows(edited), "lua/x/resaved.lua": windows(old), "content/gone": "",
	})
	run := nextRelease(t, map[string]string{
		"lua/x/untouched.lua": changed, "lua/x/edited.lua": old, "lua/x/both.lua": changed, "lua/x/deleted.lua": changed, "lua/x/added.lua": changed,
		"lua/x/windows.lua": changed, "lua/x/resaved.lua": changed, "content/gone/pack.toml": packManifest("gone"), "content/gone/lua/more.lua": changed,
	})
	before := filesIn(t, dir)
	run(exitOK, []string{"upgrade", "--dir", dir, "--dry-run"}, "lua/x/untouched.lua: replaced", "Nothing was changed")
	if !maps.Equal(before, filesIn(t, dir)) {
		t.Error("the dry run changed the folder")
	}
	start := append([]string{"--dir", dir}, anyPorts...)
	if out := run(exitOK, start); strings.Count(out, "older than this program") != 1 {
		t.Errorf("an old shard's start says:\n%s", out)
	}

	out := run(exitOK, []string{"upgrade", "--dir", dir}, "1 added, 2 replaced, 2 removed, 2 merged", "lua/x/deleted.lua: left deleted")
	const merged = "-- mine\n-- b\n-- new\n"
	expectFiles(t, dir, map[string]string{
		"lua/x/untouched.lua": changed, "lua/x/edited.lua": edited, "lua/x/both.lua": merged, "lua/x/deleted.lua": "", "lua/x/added.lua": changed,
		"lua/x/dropped.lua": "", "lua/x/dropped_edited.lua": edited, "lua/x/own.lua": "-- own", "lua/x/windows.lua": windows(merged),
		"lua/x/resaved.lua": windows(changed), "content/gone/lua/more.lua": "",
	})
	expectFiles(t, regexp.MustCompile(`replaced is in (.*)\.\n`).FindStringSubmatch(out)[1], map[string]string{
		"lua/x/both.lua": edited, "lua/x/dropped.lua": old, upgrade.BaseFile: before[upgrade.BaseFile],
	})
	run(exitOK, []string{"check", "--dir", dir}, "0 warnings")
	run(exitOK, []string{"upgrade", "--dir", dir}, "already")
	if out := run(exitOK, start); strings.Contains(out, "older than") {
		t.Errorf("an upgraded shard's start says:\n%s", out)
	}
}

func TestUpgradeShowsAConflictAndTakesItsSettlement(t *testing.T) {
	t.Parallel()
	dir := editedShard(t, map[string]string{"lua/a.lua": "-- top\n-- old\n", "lua/b.lua": "-- old\n", "content/base/c.bin": "\x00old"},
		map[string]string{"lua/a.lua": "-- top\n-- mine\n", "lua/b.lua": "-- mine\n", "content/base/c.bin": "\x00mine"})
	run := nextRelease(t, map[string]string{"lua/a.lua": "-- top\n-- new\n", "lua/b.lua": "-- new\n", "content/base/c.bin": "\x00new", "lua/added.lua": "--"})
	args := []string{"upgrade", "--dir", dir}
	settle := func(text string) {
		out := run(exitFailure, args, "lua/a.lua:2: ", "yours\n-- mine\n", "||||||| before\n-- old\n=======\n-- new\n", "c.bin: you and the release")
		expectFiles(t, dir, map[string]string{"lua/b.lua": "-- mine\n", "lua/added.lua": ""})
		editFiles(t, dir, map[string]string{regexp.MustCompile(`upgrade.conflicts.*a\.lua`).FindString(out): text})
	}
	settle("-- settled too early\n")
	editFiles(t, dir, map[string]string{"lua/a.lua": "-- top\n-- mine\n-- edited since\n"})
	settle("-- settled\n")
	run(exitOK, append(args, "--prefer", "new"))
	expectFiles(t, dir, map[string]string{"lua/a.lua": "-- settled\n", "lua/b.lua": "-- new\n", "content/base/c.bin": "\x00new", "lua/added.lua": "--"})
}

func TestUpgradeChangesNothingIfTheResultDoesNotLoad(t *testing.T) {
	t.Parallel()
	const command = `command.register { name = "sing", run = function() end }`
	dir := editedShard(t, nil, map[string]string{"lua/mine.lua": command})
	before := filesIn(t, dir)
	run := nextRelease(t, map[string]string{"lua/new.lua": command, "content/fresh/pack.toml": packManifest("fresh")})
	run(exitFailure, []string{"upgrade", "--dir", dir}, `"sing" is already defined`, "would not load", "were not changed")
	after := filesIn(t, dir)
	maps.DeleteFunc(after, func(name, _ string) bool { return strings.HasPrefix(name, upgrade.TrialFolder) })
	if !maps.Equal(before, after) {
		t.Error("the folder was changed")
	}
}

func TestNewPacksThatClashArriveSwitchedOff(t *testing.T) {
	t.Parallel()
	const item = `{"type": "item", "id": "leash", "itemId": 1}`
	own := packManifest("dogs", "# mine")
	dir := editedShard(t, nil, map[string]string{"content/dogs/pack.toml": own, "content/dogs/items.json": item})
	release := map[string]string{
		"content/dogs/pack.toml": packManifest("dogs"), "content/dogs/lua/a.lua": "-- one\n",
		"content/tack/pack.toml": packManifest("tack"), "content/tack/items.json": item,
		"content/saddles/pack.toml": packManifest("saddles", `dependencies = ["tack"]`),
		"content/rafts/pack.toml":   packManifest("rafts", `dependencies = ["sea"]`), "content/sea/pack.toml": packManifest("sea"),
	}
	run := nextRelease(t, release)
	run(exitOK, []string{"upgrade", "--dir", dir}, "content/tack arrives switched off", `"leash"`, "content/dogs_shipped arrives", `depends on "tack"`)
	list := run(exitOK, []string{"pack", "list", "--dir", dir})
	for folder, state := range map[string]string{"dogs": "on", "rafts": "on", "sea": "on", "dogs_shipped": "off", "tack": "off", "saddles": "off"} {
		if !regexp.MustCompile(`content/` + folder + ` +` + state).MatchString(list) {
			t.Errorf("%s is not %s:\n%s", folder, state, list)
		}
	}

	release["content/dogs/lua/a.lua"], release["content/tack/pack.toml"] = "-- two\n", packManifest("tack", `description = "new"`)
	nextRelease(t, release)(exitOK, []string{"upgrade", "--dir", dir})
	expectFiles(t, dir, map[string]string{"content/dogs/pack.toml": own, "content/dogs/lua/a.lua": "", "content/dogs_shipped/lua/a.lua": "-- two\n"})
	if text := filesIn(t, dir)["content/tack/pack.toml"]; !strings.Contains(text, "enabled = false") || !strings.Contains(text, `"new"`) {
		t.Errorf("after a second upgrade the manifest is:\n%s", text)
	}
}

func TestAJoinedWorldUpgradesFromTheFirstWorldsBase(t *testing.T) {
	t.Parallel()
	first := editedShard(t, map[string]string{"lua/a.lua": "-- a\n-- b\n"}, map[string]string{"lua/a.lua": "-- mine\n-- b\n"})
	run, second := nextRelease(t, map[string]string{"lua/a.lua": "-- a\n-- new\n"}), filepath.Join(t.TempDir(), "north")
	run(exitOK, []string{"init", second, "--join", first})
	run(exitOK, []string{"upgrade", "--dir", second})
	expectFiles(t, second, map[string]string{"lua/a.lua": "-- mine\n-- new\n"})
}

func TestUpgradeRefusesABaseThatItCannotUse(t *testing.T) {
	t.Parallel()
	run, dir := nextRelease(t, nil), shardWith(t, map[string]string{"lua/a.lua": "", upgrade.BaseFile: "not a zip"})
	run(exitFailure, []string{"upgrade", "--dir", dir}, "base.zip: is damaged")
	if err := (upgrade.Release{Version: "99.0.0"}).Record(dir); err != nil {
		t.Fatal(err)
	}
	run(exitFailure, []string{"upgrade", "--dir", dir}, "Moongate 99.0.0")
	run(exitOK, []string{"upgrade", "--dir", t.TempDir()}, "built-in game")
}
