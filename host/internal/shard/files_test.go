package shard

import (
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
	f := newFiles(Options{Dir: t.TempDir(), Log: slog.New(slog.DiscardHandler), Lua: faultyFS{}, Content: content.Files})
	if _, problems := f.read(true); !problems.HasErrors() || !strings.Contains(problems.Error(), "a parser's bug") {
		t.Errorf("problems: %v", problems)
	}
}

func TestTheLogSaysWhenAFolderIsBuiltIn(t *testing.T) {
	var log strings.Builder
	dir := t.TempDir()
	f := newFiles(Options{Dir: dir, Log: slog.New(slog.NewTextHandler(&log, nil)), Lua: lua.Files, Content: content.Files})
	f.read(false)
	if err := os.Mkdir(filepath.Join(dir, luaFolder), 0o777); err != nil {
		t.Fatal(err)
	}
	f.read(false)
	f.read(false)
	if strings.Count(log.String(), "built-in one is used") != 2 || strings.Count(log.String(), "lua now replaces") != 1 {
		t.Errorf("log:\n%s", &log)
	}
}
