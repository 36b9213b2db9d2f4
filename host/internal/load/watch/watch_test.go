package watch

import (
	"fmt"
	"log/slog"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
)

// shard is a folder whose lua/ is watched. Each report carries the files as they were at that moment.
type shard struct {
	*testing.T
	dir     string
	watcher *Watcher
	reports chan map[string]string
}

func newShard(t testing.TB) *shard {
	s := &shard{dir: t.TempDir(), reports: make(chan map[string]string, 1000)}
	s.T, _ = t.(*testing.T)
	s.watcher = New(Options{Dirs: []string{s.path("lua")}, Log: slog.Default(), Changed: func() {
		files := map[string]string{}
		for name := range s.watcher.latest {
			if text, err := os.ReadFile(name); err == nil {
				rel, _ := filepath.Rel(s.dir, name)
				files[filepath.ToSlash(rel)] = string(text)
			}
		}
		s.reports <- files
	}})
	t.Cleanup(s.watcher.Stop)
	return s
}

func (s *shard) path(name string) string { return filepath.Join(s.dir, name) }

func (s *shard) must(err error) {
	if err != nil {
		panic(err)
	}
}

func (s *shard) write(name, text string) {
	s.must(os.MkdirAll(filepath.Dir(s.path(name)), 0o755))
	s.must(os.WriteFile(s.path(name), []byte(text), 0o644))
}

func (s *shard) rename(from, to string) { s.must(os.Rename(s.path(from), s.path(to))) }

// expect waits for a report of exactly these names and texts.
func (s *shard) expect(pairs ...string) {
	s.Helper()
	want := map[string]string{}
	for i := 0; i < len(pairs); i += 2 {
		want[pairs[i]] = pairs[i+1]
	}
	var got map[string]string
	for deadline := time.After(2 * time.Minute); ; {
		select {
		case got = <-s.reports:
			if maps.Equal(got, want) {
				return
			}
		case <-deadline:
			s.Fatalf("no report of %v; the last was %v", want, got)
		}
	}
}

func TestChangesAreReported(t *testing.T) {
	const a = "lua/items/a.lua"
	cases := map[string]func(*shard){
		"a write in place": func(s *shard) {
			s.write(a, "new")
			s.expect(a, "new")
		},
		"an atomic rename, twice": func(s *shard) {
			for _, text := range []string{"one", "two"} {
				s.write(a+".tmp", text)
				s.rename(a+".tmp", a)
				s.expect(a, text)
			}
		},
		"new folders": func(s *shard) {
			s.write("lua/x/y/z.lua", "1")
			s.expect(a, "old", "lua/x/y/z.lua", "1")
			s.write("lua/x/y/z.lua", "2")
			s.expect(a, "old", "lua/x/y/z.lua", "2")
		},
		"a renamed folder": func(s *shard) {
			s.rename("lua/items", "lua/things")
			s.expect("lua/things/a.lua", "old")
			s.write("lua/things/a.lua", "new")
			s.expect("lua/things/a.lua", "new")
		},
		"the root deleted and made again": func(s *shard) {
			s.must(os.RemoveAll(s.path("lua")))
			s.expect()
			for _, text := range []string{"one", "two"} {
				s.write(a, text)
				s.expect(a, text)
			}
		},
		"the root swapped for another": func(s *shard) {
			s.write("next/items/a.lua", "next")
			s.rename("lua", "previous")
			s.rename("next", "lua")
			s.expect(a, "next")
			s.write(a, "newer")
			s.expect(a, "newer")
		},
		"a linked folder with a loop": func(s *shard) {
			s.write("elsewhere/b.lua", "1")
			if os.Symlink(s.path("elsewhere"), s.path("elsewhere/loop")) != nil {
				s.Skip("no symbolic links here")
			}
			s.must(os.Symlink(s.path("elsewhere"), s.path("lua/linked")))
			s.expect(a, "old", "lua/linked/b.lua", "1")
			s.write("elsewhere/b.lua", "2")
			s.expect(a, "old", "lua/linked/b.lua", "2")
		},
		"a linked file, replaced and then edited": func(s *shard) {
			s.write("elsewhere/b.lua", "1")
			if os.Symlink(s.path("elsewhere/b.lua"), s.path("lua/b.lua")) != nil {
				s.Skip("no symbolic links here")
			}
			s.expect(a, "old", "lua/b.lua", "1")
			s.write("elsewhere/next", "22")
			s.rename("elsewhere/next", "elsewhere/b.lua")
			s.expect(a, "old", "lua/b.lua", "22")
			s.write("elsewhere/b.lua", "333")
			s.expect(a, "old", "lua/b.lua", "333")
		},
		"a git checkout": func(s *shard) {
			if _, err := exec.LookPath("git"); err != nil {
				s.Skip("git is not installed")
			}
			git := func(args ...string) {
				if out, err := exec.Command("git", append([]string{"-C", s.dir}, args...)...).CombinedOutput(); err != nil {
					s.Fatalf("git %v: %s", args, out)
				}
			}
			git("init")
			git("add", "lua")
			s.must(os.RemoveAll(s.path("lua/items")))
			s.expect()
			git("checkout", "--", "lua")
			s.expect(a, "old")
		},
	}
	for name, run := range cases {
		t.Run(name, func(t *testing.T) {
			eachMechanism(t, func(s *shard) {
				s.write(a, "old")
				s.must(s.watcher.Start())
				run(s)
			})
		})
	}
}

// eachMechanism tries polling on every platform, and events on those that use them.
func eachMechanism(t *testing.T, test func(*shard)) {
	t.Parallel()
	for _, polls := range slices.Compact([]bool{true, New(Options{}).polls}) {
		t.Run(fmt.Sprint("polls=", polls), func(t *testing.T) {
			t.Parallel()
			s := newShard(t)
			s.watcher.polls = polls
			test(s)
		})
	}
}

func TestAFolderThatDoesNotExistYet(t *testing.T) {
	eachMechanism(t, func(s *shard) {
		s.must(s.watcher.Start())
		s.write("lua/a.lua", "1")
		s.expect("lua/a.lua", "1")
	})
}

func TestABurstOfWritesAndNewFoldersDoesNotStopIt(t *testing.T) {
	eachMechanism(t, func(s *shard) {
		s.must(s.watcher.Start())
		for i := range 1000 {
			s.write(fmt.Sprintf("lua/burst/%d/%d.lua", i%100, i), "x")
		}
		s.rename("lua/burst", "gone")
		s.write("lua/a.lua", "last")
		s.expect("lua/a.lua", "last")
	})
}

// byHand readies a watcher whose look and note the test calls itself.
func byHand(t *testing.T) (*shard, *Watcher) {
	s := newShard(t)
	s.write("lua/a.lua", "old")
	w := s.watcher
	w.roots, w.maxDelay = w.opts.Dirs, time.Hour
	w.reported = w.scan()
	w.latest = w.reported
	return s, w
}

func TestAHalfWrittenFileIsWaitedFor(t *testing.T) {
	s, w := byHand(t)
	for _, step := range []struct {
		text string
		wait time.Duration
	}{{"", grace}, {"half", quiet}, {"half and half", quiet}} {
		s.write("lua/a.lua", step.text)
		if wait := w.look(); wait != step.wait || len(s.reports) > 0 {
			t.Fatalf("at %q: waits %v after %d reports", step.text, wait, len(s.reports))
		}
	}
	w.look()
	w.look()
	if len(s.reports) != 1 {
		t.Fatalf("%d reports", len(s.reports))
	}
}

func TestScrapsAreIgnored(t *testing.T) {
	s, w := byHand(t)
	for _, name := range []string{"lua/a.lua~", "lua/.a.lua.swp", "lua/#a.lua#", "lua/.git", "lua2/a.lua", "moongate.log"} {
		s.write(name, "x")
		if w.note(fsnotify.Event{Name: s.path(name), Op: fsnotify.Write}); len(w.wake) > 0 {
			t.Errorf("%s was noted", name)
		}
	}
	w.look()
	w.look()
	if len(s.reports) > 0 {
		t.Fatal(<-s.reports)
	}
}

func TestAnEventCountsWhenSizeAndTimeAreTheSame(t *testing.T) {
	s, w := byHand(t)
	w.note(fsnotify.Event{Name: s.path("lua/a.lua"), Op: fsnotify.Write})
	w.look()
	s.expect("lua/a.lua", "old")
}

func TestEndlessWritingDoesNotPutOffTheReport(t *testing.T) {
	s, w := byHand(t)
	w.pendingSince = time.Now().Add(-2 * w.maxDelay)
	s.write("lua/a.lua", "newer")
	w.look()
	s.expect("lua/a.lua", "newer")
}

func BenchmarkSaveToReport(b *testing.B) {
	s := newShard(b)
	for i := range 200 {
		s.write(fmt.Sprintf("lua/%d/%d.lua", i%10, i), "x")
	}
	s.must(s.watcher.Start())
	for b.Loop() {
		s.write("lua/0/0.lua", "y")
		<-s.reports
	}
}
