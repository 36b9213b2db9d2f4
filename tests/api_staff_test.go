package tests

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func kickRequest(t *testing.T, staff hosttest.Caller, account string) string {
	t.Helper()
	var page struct{ Items []struct{ ID uint64 } }
	if staff.Ask("GET /sessions?q="+account, nil).Into(&page); len(page.Items) != 1 {
		t.Fatalf("%s has the sessions %v", account, page.Items)
	}
	return fmt.Sprintf("POST /sessions/%d/kick", page.Items[0].ID)
}

func TestAPIStaffActOnlyDownwards(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	gm, admin := s.NewAccount("gwen", "gm"), s.LogIn("admin")
	boss, alice, bob := s.Join(bot.Sync, "admin"), s.Join(bot.UO, "alice"), s.Join(bot.WebSocket, "bob")
	gm.Ask("GET /sessions?limit=1&offset=1", nil).Want(200, `"total":3`, `"account":"alice"`, `"client":"uo"`, `"address":"127.0.0.1:`, `"connected":true`, `"serial":`)

	gm.Ask(kickRequest(t, gm, "admin"), `{}`).Want(403, "higher role")
	gm.Ask("POST /accounts/ADMIN/ban", `{}`).Want(403, "higher role")
	gm.Ask("DELETE /accounts/admin/ban", nil).Want(403, "higher role")
	admin.Ask("POST /accounts/Admin/ban", `{}`).Want(403, "your own")
	admin.Ask("PUT /accounts/admin/role", `{"role":"player"}`).Want(403, "your own")
	admin.Ask("PUT /accounts/admin/password", `{"password":"x"}`).Want(403, "your own")

	gm.Ask(kickRequest(t, gm, "alice"), `{"reason":"spam"}`).Want(204)
	if alice.Connected() || !alice.Heard("You were kicked: spam") {
		t.Errorf("alice is still there, or was not told why: %v", alice.Lines)
	}
	gm.Ask("POST /accounts/bob/ban", `{}`).Want(200, `"ban":{`)
	eventually(t, "the ban ends bob's session", func() bool { return !bob.Connected() })
	gm.Ask("DELETE /accounts/bob/ban", nil).Want(200)
	s.Join(bot.Sync, "bob")
	if !boss.Connected() {
		t.Error("the admin was put out")
	}

	admin.Ask("PUT /accounts/gwen/role", `{"role":"player"}`).Want(200, `"role":"player"`)
	gm.Ask("GET /sessions", nil).Want(403)
}

func TestAPIListsAccountsInPages(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	admin := s.LogIn("admin")
	for _, name := range []string{"Éowyn of Rohan", "rowan", "Owen", "bob"} {
		admin.Ask("POST /accounts", credentials(name, "x")).Want(200, `"role":"player"`)
	}
	admin.Ask("GET /accounts/%C3%A9owyn%20of%20rohan", nil).Want(200, "Éowyn of Rohan")
	var page struct {
		Items []struct{ Name string }
		Total int
	}
	answer := admin.Ask("GET /accounts?q=OW&offset=1&limit=1", nil)
	if answer.Into(&page); fmt.Sprint(page) != "{[{rowan}] 3}" || strings.Contains(answer.Body, "argon") {
		t.Error(answer.Body)
	}
}

func TestAPIAuditOutlastsARestoreAndHoldsNoSecret(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	const secret = "swordfish"
	admin := s.LogIn("admin")
	admin.Ask("POST /accounts", map[string]string{"name": "gwen", "password": secret, "role": "gm"}).Want(200)
	admin.Ask("PUT /accounts/gwen/password", map[string]string{"password": secret + "2"}).Want(200)
	gm := s.Stranger().Ask("POST /login", credentials("gwen", secret+"2")).Caller()
	gm = gm.Ask("POST /me/password", map[string]string{"old_password": secret + "2", "new_password": secret + "3"}).Caller()
	s.Stranger().Ask("POST /register", credentials("eve", secret)).Want(200)
	s.Stranger().Ask("POST /login", credentials("eve", secret+"4")).Want(401)
	s.Join(bot.Sync, "alice")
	gm.Ask(kickRequest(t, gm, "alice"), `{"reason":"spam"}`).Want(204)
	gm.Ask("POST /save", nil).Want(204)

	var made struct {
		File  string
		Bytes int
	}
	admin.Ask("POST /backups", nil).Into(&made)
	admin.Ask("GET /backups", nil).Want(200, `"total":1`, made.File, fmt.Sprint(`"bytes":`, made.Bytes))
	gm.Ask("POST /accounts/admin/ban", `{}`).Want(403)
	gm.Ask("POST /accounts/eve/ban", `{"reason":"Duping"}`).Want(200)

	s.Stop()
	sharedProgram(t).Run("--dir", s.Dir, "restore", filepath.Join(s.Dir, made.File))
	s.Restart()
	admin.Ask("GET /me", nil).Want(401)
	s.Stranger().Ask("POST /login", credentials("eve", secret)).Want(403) // her ban outlasts the restore

	var page struct {
		Items []struct{ Account, Role, Action, Target, Detail, Outcome string }
	}
	reader := s.LogIn("admin")
	reader.Ask("GET /audit?offset=1", nil).Into(&page)
	var got []string
	for _, entry := range slices.Backward(page.Items) {
		got = append(got, strings.Join(strings.Fields(fmt.Sprint(entry)), " "))
	}
	if want := []string{
		"{admin admin login admin ok}",
		"{admin admin create-account gwen gm ok}",
		"{admin admin set-password gwen ok}",
		"{gwen gm login gwen ok}",
		"{gwen gm change-password gwen ok}",
		"{eve player register eve ok}",
		"{gwen gm kick-session alice spam ok}",
		"{gwen gm save ok}",
		"{admin admin make-backup ok}",
		"{gwen gm ban-account admin banned that account has a higher role than yours}",
		"{gwen gm ban-account eve banned: Duping ok}",
		"{(command line) admin restore " + filepath.Join(s.Dir, made.File) + " ok}",
	}; !slices.Equal(got, want) {
		t.Errorf("the log is:\n%s", strings.Join(got, "\n"))
	}
	reader.Ask("GET /audit?q=dUPING", nil).Want(200, `"total":1`, `"address":"127.0.0.1"`)

	s.Stop()
	file, err := os.ReadFile(filepath.Join(s.Dir, "save", "audit.db"))
	if err != nil || !strings.Contains(string(file), "Duping") {
		t.Fatalf("the file lacks the entries: %v", err)
	}
	for _, hidden := range []string{secret, hosttest.Password, admin.Token, gm.Token} {
		if strings.Contains(string(file)+s.Log(), hidden) {
			t.Errorf("a log holds %q", hidden)
		}
	}
}

func TestAPIChangesNothingThatItCannotAudit(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	alice := s.NewAccount("alice", "player")
	db, err := sql.Open("sqlite", filepath.Join(s.Dir, "save", "audit.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec("CREATE TRIGGER broken BEFORE INSERT ON audit BEGIN SELECT raise(FAIL, 'no room'); END"); err != nil {
		t.Fatal(err)
	}
	s.LogIn("admin").Ask("POST /accounts/alice/ban", `{}`).Want(503, "nothing was changed")
	alice.Ask("GET /me", nil).Want(200)
	awaitLog(t, s, "no room")
}
