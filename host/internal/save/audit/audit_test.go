package audit

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func open(t *testing.T, folder string, months int, now time.Time) *Log {
	t.Helper()
	l := &Log{Folder: folder, Months: months, Now: func() time.Time { return now }, Report: func(err error) { t.Error(err) }}
	if err := l.Open(nil); err != nil {
		t.Fatal(err)
	}
	return l
}

func found(t *testing.T, l *Log, part string, offset, limit int) string {
	t.Helper()
	page, total, err := l.Search(part, offset, limit)
	if err != nil {
		t.Fatal(err)
	}
	var words []string
	for _, e := range page {
		words = append(words, e.Detail+":"+e.Outcome)
	}
	return fmt.Sprint(total, words)
}

func want(t *testing.T, got, wanted string) {
	t.Helper()
	if got != wanted {
		t.Errorf("got %s, want %s", got, wanted)
	}
}

func files(l *Log) string {
	var names []string
	for _, path := range slices.Backward(l.pastFiles()) {
		names = append(names, filepath.Base(path))
	}
	return strings.Join(names, " ")
}

func day(month time.Month) time.Time { return time.Date(2026, month, 9, 0, 0, 0, 0, time.UTC) }

func TestPastMonthsMoveToFilesThatOnlyALimitDeletes(t *testing.T) {
	folder := t.TempDir()
	if err := Append(folder, Entry{Time: day(1), Detail: "setup", Outcome: OK}); err != nil {
		t.Fatal(err)
	} else if _, err := os.Stat(filepath.Join(folder, File)); err == nil {
		t.Error("an entry from before the first start made the file that is the sign of a world")
	}
	for month := time.January; month <= time.April; month++ {
		l := open(t, folder, 0, day(month))
		l.Begin(Entry{Time: day(month), Detail: month.String()})("Éowyn", OK)
		l.Close()
	}
	l := open(t, folder, 0, day(4))
	want(t, files(l), "2026-01-setup.db 2026-01.db 2026-02.db 2026-03.db")
	want(t, found(t, l, "", 0, 9), "5 [April:ok March:ok February:ok January:ok setup:ok]")
	want(t, found(t, l, "éowyn", 1, 2), "4 [March:ok February:ok]")
	l.Close()

	l = open(t, folder, 2, day(4))
	defer l.Close()
	want(t, files(l), "2026-02.db 2026-03.db")
}

func TestAnEntryThatEndsInTheNextMonthIsKeptOnce(t *testing.T) {
	l := open(t, t.TempDir(), 0, day(1))
	defer l.Close()
	finish := l.Begin(Entry{Time: day(1), Detail: "slow"})
	want(t, found(t, l, "", 0, 9), "1 [slow:unfinished]")
	l.Now = func() time.Time { return day(2) }
	l.Begin(Entry{Time: day(2), Detail: "next"})("", OK)
	want(t, found(t, l, "", 0, 9), "2 [next:ok slow:unfinished]")
	finish("", "too late")
	want(t, found(t, l, "", 0, 9), "2 [next:ok slow:too late]")
}

func TestWhatCannotBeWrittenWaits(t *testing.T) {
	l := open(t, t.TempDir(), 0, day(1))
	defer l.Close()
	reports := 0
	l.Report = func(error) { reports++ }
	if _, err := l.db.Exec("CREATE TRIGGER broken BEFORE INSERT ON audit BEGIN SELECT raise(FAIL, 'no room'); END"); err != nil {
		t.Fatal(err)
	}
	l.Begin(Entry{Time: day(1), Detail: "kick"})("", OK)
	want(t, found(t, l, "", 0, 9), "0 []")
	if _, err := l.db.Exec("DROP TRIGGER broken"); err != nil {
		t.Fatal(err)
	}
	if want(t, found(t, l, "", 0, 9), "1 [kick:ok]"); reports == 0 {
		t.Error("the failure was not reported")
	}
}
