package reload

import (
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"moongate/content"
	"moongate/lua"
)

type faultyFS struct{}

func (faultyFS) Open(string) (fs.File, error) { panic("a parser's bug") }

func TestAPanicWhileReadingOnlyFailsTheLoad(t *testing.T) {
	f := NewReader(Options{Dir: t.TempDir(), Log: slog.New(slog.DiscardHandler), Lua: faultyFS{}, Content: content.Files})
	if _, problems := f.Read(true); !problems.HasErrors() || !strings.Contains(problems.Error(), "a parser's bug") {
		t.Errorf("problems: %v", problems)
	}
}

func TestAShardThatStartsWithTheBuiltInGameKeepsIt(t *testing.T) {
	var log strings.Builder
	dir := t.TempDir()
	f := NewReader(Options{Dir: dir, Log: slog.New(slog.NewTextHandler(&log, nil)), Lua: lua.Files, Content: content.Files})
	first, _ := f.Read(false)
	if err := os.Mkdir(filepath.Join(dir, LuaFolder), 0o777); err != nil {
		t.Fatal(err)
	}
	next, problems := f.Read(true)
	if problems.HasErrors() || len(next.Sources) != len(first.Sources) || !strings.Contains(problems.String(), "Restart the shard to use it") {
		t.Errorf("%d scripts became %d: %v", len(first.Sources), len(next.Sources), problems)
	}
	if strings.Count(log.String(), "built-in one is used") != 2 {
		t.Errorf("log:\n%s", &log)
	}
}

func TestAFolderLinkedIntoLuaIsLoaded(t *testing.T) {
	dir, mod := t.TempDir(), t.TempDir()
	scripts := filepath.Join(dir, LuaFolder)
	if err := errors.Join(os.Mkdir(scripts, 0o777), os.WriteFile(filepath.Join(mod, "a.lua"), []byte("(("), 0o666)); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(os.Symlink(mod, filepath.Join(scripts, "mod")), os.Symlink(scripts, filepath.Join(mod, "loop"))); err != nil {
		t.Skip("links cannot be made here:", err)
	}
	f := NewReader(Options{Dir: dir, Log: slog.New(slog.DiscardHandler), Content: content.Files})
	if _, problems := f.Read(true); len(problems) != 1 || problems[0].File != "lua/mod/a.lua" {
		t.Errorf("want the syntax error of lua/mod/a.lua, got: %v", problems)
	}
}
