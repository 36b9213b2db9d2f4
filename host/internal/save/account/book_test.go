package account

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"moongate/host/world"
)

func want(t *testing.T, got, wanted error) {
	t.Helper()
	if !errors.Is(got, wanted) {
		t.Fatalf("got %v, want %v", got, wanted)
	}
}

func failure(_ Account, err error) error { return err }

func open(t *testing.T, dir string, now func() time.Time) *Book {
	b := NewBook(filepath.Join(dir, File), Cost{MemoryKiB: 8, Passes: 1}, now)
	want(t, b.Open(), nil)
	t.Cleanup(b.Close)
	return b
}

func TestNewAccountIsOnDiskAtOnce(t *testing.T) {
	dir := t.TempDir()
	want(t, failure(open(t, dir, time.Now).Verify(" Éowyn ", "shieldmaiden", true)), nil)
	other := open(t, dir, time.Now)
	if a, err := other.Verify("éOWYN", "shieldmaiden", false); err != nil || a.Name != "Éowyn" || a.Role != world.RolePlayer {
		t.Errorf("got %+v, %v", a, err)
	}
	want(t, failure(other.Verify("éowyn", "guess", true)), ErrBadCredentials)
	want(t, failure(other.Verify("nobody", "guess", false)), ErrBadCredentials)
	want(t, failure(other.Add("ÉOWYN", "x", world.RoleAdmin)), ErrTaken)
	want(t, failure(other.Add("a'; --", "x", world.RolePlayer)), ErrBadName)
	want(t, failure(other.Add("bob", "", world.RolePlayer)), ErrBadPassword)
	want(t, other.SetRole("nobody", world.RoleGM), ErrUnknown)
	for _, name := range []string{File, File + "-wal"} {
		if data, _ := os.ReadFile(filepath.Join(dir, name)); strings.Contains(string(data), "shieldmaiden") {
			t.Errorf("%s holds the password", name)
		}
	}
}

func TestOnlyOneOfRacingLoginsGetsANewName(t *testing.T) {
	dir := t.TempDir()
	books := []*Book{open(t, dir, time.Now), open(t, dir, time.Now)}
	results := make([]error, 8)
	var racers sync.WaitGroup
	for i := range results {
		racers.Go(func() { _, results[i] = books[i%2].Verify("alice", strings.Repeat("x", i+1), true) })
	}
	racers.Wait()
	results = slices.DeleteFunc(results, func(err error) bool { return errors.Is(err, ErrBadCredentials) })
	if len(results) != 1 || results[0] != nil {
		t.Errorf("besides wrong passwords: %v", results)
	}
}

func TestBansAndPasswordsVoidOlderLogins(t *testing.T) {
	now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	b := open(t, t.TempDir(), func() time.Time { return now })
	a, err := b.Add("alice", "one", world.RolePlayer)
	want(t, err, nil)
	want(t, b.SetRole("alice", world.RoleGM), nil)
	want(t, failure(b.Confirm("alice", a.Epoch)), nil)

	want(t, b.Ban("alice", strings.Repeat("x", 201), time.Time{}), ErrBadReason)
	want(t, b.Ban("alice", "duping\ngold", now.Add(time.Hour)), nil)
	want(t, failure(b.Verify("alice", "guess", true)), ErrBadCredentials)
	banned, err := b.Verify("alice", "one", true)
	want(t, err, ErrBanned)
	if got := banned.Ban.String(); got != "banned until 2030-01-01 01:00 UTC: duping gold" {
		t.Error(got)
	}
	now = now.Add(time.Hour)
	want(t, failure(b.Confirm("alice", a.Epoch)), ErrBadCredentials)
	a, err = b.Verify("alice", "one", false)
	want(t, err, nil)

	want(t, b.SetPassword("alice", "two"), nil)
	want(t, failure(b.Confirm("alice", a.Epoch)), ErrBadCredentials)
	want(t, failure(b.Verify("alice", "one", false)), ErrBadCredentials)

	want(t, b.Ban("alice", "", time.Time{}), nil)
	now = now.AddDate(100, 0, 0)
	want(t, failure(b.Verify("alice", "two", false)), ErrBanned)
	want(t, b.Unban("alice"), nil)
	want(t, failure(b.Verify("alice", "two", false)), nil)
}

func TestListIsPaged(t *testing.T) {
	b := open(t, t.TempDir(), time.Now)
	for _, name := range []string{"dan", "Bob", "eve", "alice", "Cy"} {
		want(t, failure(b.Add(name, "x", world.RolePlayer)), nil)
	}
	var names []string
	for after, pages := "", 0; pages < 3; pages++ {
		page, err := b.List(after, 2)
		want(t, err, nil)
		for _, a := range page {
			names, after = append(names, a.Name), a.Name
		}
		names = append(names, "|")
	}
	if got := strings.Join(names, " "); got != "alice Bob | Cy dan | eve |" {
		t.Error(got)
	}
}
