package tests

import (
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func credentials(name, password string) map[string]string {
	return map[string]string{"name": name, "password": password}
}

// startWithWallClock returns a shard, and a way to move its wall clock on.
func startWithWallClock(t *testing.T, sets ...string) (*hosttest.Shard, func(time.Duration)) {
	var passed atomic.Int64
	began := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	s := hosttest.Start(t, hosttest.Options{Set: sets, Now: func() time.Time { return began.Add(time.Duration(passed.Load())) }})
	return s, func(d time.Duration) { passed.Add(int64(d)) }
}

func TestAPITokensEnd(t *testing.T) {
	t.Parallel()
	s, wait := startWithWallClock(t, "accounts.token_minutes=60")
	alive := func(c hosttest.Caller) { t.Helper(); c.Ask("GET /me", nil).Want(http.StatusOK) }
	dead := func(c hosttest.Caller) { t.Helper(); c.Ask("GET /me", nil).Want(http.StatusUnauthorized) }

	first := s.Stranger().Ask("POST /register", credentials("Alice", hosttest.Password)).Want(200, `"role":"player"`, `"expires":"2030-01-01T01:00:00Z"`).Caller()
	wait(time.Hour - time.Second)
	second, third := s.LogIn("ALICE"), s.LogIn("alice")
	alive(first)
	wait(time.Second)
	dead(first)

	second.Ask("POST /logout", nil).Want(http.StatusNoContent)
	dead(second)
	alive(third)

	admin := s.LogIn("admin")
	admin.Ask("POST /accounts/alice/ban", `{"reason":"duping","until":"2030-01-01T01:05:00Z"}`).Want(200, `"reason":"duping"`)
	s.Stranger().Ask("POST /login", credentials("alice", hosttest.Password)).Want(403, "banned until 2030-01-01 01:05 UTC: duping")
	s.Stranger().Ask("POST /login", credentials("alice", "guess")).Want(401, "wrong account name or password")
	wait(5 * time.Minute)
	dead(third) // though the ban ran out before it was next used

	oldest := s.LogIn("alice")
	for range 15 {
		s.LogIn("alice")
	}
	alive(oldest)
	newest := s.LogIn("alice")
	dead(oldest)

	newest.Ask("POST /me/password", `{"old_password":"guess","new_password":"two"}`).Want(403, "old password")
	renewed := newest.Ask("POST /me/password", map[string]string{"old_password": hosttest.Password, "new_password": "two"}).Caller()
	dead(newest)
	alive(renewed)
	admin.Ask("PUT /accounts/alice/password", `{"password":"three"}`).Want(200)
	dead(renewed)
	s.Stranger().Ask("POST /login", credentials("alice", "three")).Want(200)
}

func TestAPITokensFollowTheCommandLine(t *testing.T) {
	t.Parallel()
	s, program := hosttest.Start(t, hosttest.Options{}), sharedProgram(t)
	alice, bob := s.NewAccount("alice", "player"), s.NewAccount("bob", "gm")
	program.Run("--dir", s.Dir, "account", "role", "alice", "gm")
	alice.Ask("GET /accounts", nil).Want(200)
	program.Run("--dir", s.Dir, "account", "role", "alice", "player")
	alice.Ask("GET /accounts", nil).Want(403)
	program.Run("--dir", s.Dir, "account", "password", "alice", "--password", "new")
	alice.Ask("GET /me", nil).Want(401)
	program.Run("--dir", s.Dir, "account", "ban", "bob")
	bob.Ask("GET /me", nil).Want(401)
}

func TestAPILoginsAreLimitedWithTheGames(t *testing.T) {
	t.Parallel()
	s, wait := startWithWallClock(t, "limits.exempt_loopback=false", "limits.failed_logins=3")
	for range 5 {
		s.LogIn("admin")
	}
	if s.Dial(bot.Sync).Join("admin", "guess") == nil {
		t.Fatal("a wrong password got in")
	}
	s.LogIn("admin").Ask("POST /me/password", `{"old_password":"guess","new_password":"x"}`).Want(403)
	s.Stranger().Ask("POST /login", credentials("nobody", "guess")).Want(401)
	if s.Stranger().Ask("POST /login", credentials("admin", hosttest.Password)).Want(429).Header.Get("Retry-After") != "600" {
		t.Error("the refusal does not say when to try again")
	}
	if s.Dial(bot.Sync).Join("admin", hosttest.Password) == nil {
		t.Error("the game's port has a count of its own")
	}
	wait(10 * time.Minute)
	s.LogIn("admin").Ask("GET /accounts/nobody", nil).Want(404)
}

func TestNewAccountsShareOneLimitOnEveryPort(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s, wait := startWithWallClock(t, "limits.exempt_loopback=false", "limits.registrations=2")
		s.Stranger().Ask("POST /register", credentials("alice", hosttest.Password)).Want(200)
		wantRefusal(t, "a bad name", s.Dial(protocol).Login("?", hosttest.Password))
		p := s.Join(protocol, "bob")
		wantRefusal(t, "a third account", s.Dial(protocol).Login("carol", hosttest.Password))
		awaitLog(t, s, "limits.registrations")
		s.Stranger().Ask("POST /register", credentials("carol", hosttest.Password)).Want(429)
		p.Must(s.Dial(protocol).Login("alice", hosttest.Password))
		wait(10 * time.Minute)
		p.Must(s.Dial(protocol).Login("carol", hosttest.Password))
	})
}

func TestAPIRegistrationIsLimited(t *testing.T) {
	t.Parallel()
	s, wait := startWithWallClock(t, "limits.exempt_loopback=false", "limits.registrations=2")
	register := func(name string) hosttest.Answer {
		return s.Stranger().Ask("POST /register", credentials(name, hosttest.Password))
	}
	register("?").Want(422)
	register("alice").Want(200)
	register("Admin").Want(409)
	register("bob").Want(429)
	wait(10 * time.Minute)
	register("bob").Want(200)

	s = hosttest.Start(t, hosttest.Options{Set: []string{"accounts.auto_create=false"}})
	register("alice").Want(403, "no new accounts")
	s.NewAccount("alice", "player")
	s.Join(bot.Sync, "alice")
}

func TestALoginThatClassicUOCannotSendIsRefused(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	const long, why = "correct horse battery staple", "16 Western European"
	s.Stranger().Ask("POST /register", credentials("alice", long)).Want(422, why)
	wantRefusal(t, "a long password", s.Dial(bot.Sync).Login("alice", long))
	alice := s.Stranger().Ask("POST /register", credentials("alice", long[:16])).Want(200).Caller()
	alice.Ask("POST /me/password", map[string]string{"old_password": long[:16], "new_password": "пароль"}).Want(422, why)
	admin := s.LogIn("admin")
	admin.Ask("POST /accounts", credentials("bartholomew.the.bold", "short")).Want(422, why)
	admin.Ask("PUT /accounts/alice/password", map[string]string{"password": long}).Want(422, why)
	if err := s.Dial(bot.UO).Login("alice", long[:16]); err != nil {
		t.Error(err)
	}
}
