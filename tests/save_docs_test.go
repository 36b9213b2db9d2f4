package tests

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	_ "modernc.org/sqlite"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestDocumentedQueriesAnswer(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	p := s.Join(bot.Sync, "alice")
	s.Eval(fmt.Sprintf("mobile.get(%d).vars.kills = 7", p.Self))
	p.Must(s.Save())
	page, err := os.ReadFile("../docs/saves.md")
	p.Must(err)
	db, err := sql.Open("sqlite", "file:"+filepath.ToSlash(filepath.Join(s.Dir, "save", "world.db"))+"?mode=ro")
	p.Must(err)
	defer db.Close()

	queries := strings.Split(regexp.MustCompile("(?s)```sql\n(.*?)```").FindStringSubmatch(string(page))[1], "\n\n")
	firstRows := []string{`^alice alice \d+ \d+ 0$`, `^gold 100$`, `^alice 100$`, `^alice 7$`, `^gold 100 `}
	if len(queries) != len(firstRows) {
		t.Fatalf("the page has %d queries", len(queries))
	}
	for i, query := range queries {
		rows, err := db.Query(query)
		p.Must(err)
		columns, _ := rows.Columns()
		values, into := make([]string, len(columns)), []any{}
		for i := range values {
			into = append(into, &values[i])
		}
		rows.Next()
		p.Must(rows.Scan(into...))
		rows.Close()
		if got := strings.Join(values, " "); !regexp.MustCompile(firstRows[i]).MatchString(got) {
			t.Errorf("%s\ngives %q, want /%s/", query, got, firstRows[i])
		}
	}
}
