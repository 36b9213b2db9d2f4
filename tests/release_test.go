package tests

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"moongate/host/hosttest/bot"
	"moongate/host/hosttest/tool"
)

// released holds what an owner of 0.1.0 wrote. That release's saves are in testdata/saves.
const released = "testdata/release-0.1.0"

func releasedFiles(t *testing.T, folder string) map[string]string {
	dir, files := filepath.Join(released, folder), map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = textOf(t, dir, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestAReleasedPackAndConfigStillRun(t *testing.T) {
	t.Parallel()
	program := sharedProgram(t)
	dir := program.Init(releasedFiles(t, "shard"))
	if out := program.Run("check", "--dir", dir); !strings.Contains(out, "0 errors, 0 warnings") {
		t.Error(out)
	}
	if out := program.Run("test", "--dir", dir, "swamp"); !strings.Contains(out, "3 passed, 0 failed") {
		t.Error(out)
	}
	shard := program.Launch(dir)
	for name, protocol := range map[string]bot.Protocol{"Ann": bot.UO, "Bob": bot.Sync} {
		p := shard.Join(protocol, name)
		if err := p.Say("bank"); err != nil {
			t.Fatal(err)
		}
		if err := p.Await(func() bool { return strings.Contains(fmt.Sprint(p.Lines), "no bank here") }); err != nil {
			t.Error(err)
		}
	}
	shard.Stop()
}

func TestAReleasedGoModuleNeedsOnlyGoGenerate(t *testing.T) {
	t.Parallel()
	if out := goModule(t, releasedFiles(t, "module")); !strings.Contains(out, "2 passed, 0 failed") {
		t.Error(out)
	}
}

func TestSyncnetConformsToTheReleasedSchema(t *testing.T) {
	t.Parallel()
	flatc := exec.Command(tool.Find(t, "flatc"), "--conform", filepath.Join(released, "syncnet.fbs"), "../host/wire/syncnet/syncnet.fbs")
	if out, err := flatc.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}
