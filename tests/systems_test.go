package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/pack"
)

var playerSystems = []string{"pets", "guilds", "housing", "boats"}

// The Lua tests in testdata/together need several packs, so they can be in none of them.
func TestTheSystemsWorkTogetherAsZips(t *testing.T) {
	if testing.Short() {
		t.Skip("it shares nothing between goroutines")
	}
	t.Parallel()
	program := sharedProgram(t)
	dir := program.Init(nil)
	if err := os.CopyFS(filepath.Join(dir, "lua/together"), os.DirFS("testdata/together")); err != nil {
		t.Fatal(err)
	}
	for _, name := range playerSystems {
		folder := filepath.Join(dir, "content", name)
		data, err := (&pack.Pack{FS: os.DirFS(folder)}).Zip()
		if err != nil {
			t.Fatal(err)
		} else if err := os.RemoveAll(folder); err != nil {
			t.Fatal(err)
		}
		hosttest.WriteFile(t, dir, "content/"+name+".zip", string(data))
	}
	program.Run("test", "--dir", dir, "lua/together")
}

func TestEachSystemCanBeSwitchedOffAlone(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true})
	s.Join(bot.UO, "ann")
	for _, off := range playerSystems {
		s.Write("moongate.toml", "[packs."+off+"]\nenabled = false\n")
		if problems := s.Reload(); len(problems) > 0 {
			t.Errorf("without %s: %v", off, problems)
		}
		s.Join(bot.Sync, "no"+off)
		for _, name := range playerSystems {
			shown(t, name+" is on without "+off, s.Eval(`return pack.version("`+name+`")`) != "nil", name != off)
		}
	}
	if strings.Contains(s.Log(), "ERROR") {
		t.Error(s.Log())
	}
}
