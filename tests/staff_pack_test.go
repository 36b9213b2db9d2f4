package tests

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

var noCheats = []string{"network.allow_debug_commands=false"}

// auditLines returns the entries that contain some text, oldest first.
func auditLines(admin hosttest.Caller, part string) (lines []string) {
	var page struct {
		Items []struct{ Account, Address, Action, Target, Detail, Outcome string }
	}
	admin.Ask("GET /audit?q="+part, nil).Want(http.StatusOK).Into(&page)
	for _, e := range slices.Backward(page.Items) {
		lines = append(lines, strings.Join([]string{e.Account, e.Action, e.Target, e.Detail, e.Outcome}, "|"))
	}
	return lines
}

func TestAPageOutlastsARestartAndIsAnsweredThroughTheAPI(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, Set: noCheats})
	s.NewAccount("cora", "counselor")
	s.NewAccount("carl", "counselor")
	answers(t, s.Join(bot.UO, "alice"), `.page I fell "in" a <hole>`, "number 1 in the queue")
	s.Restart()

	cora, carl := s.LogIn("cora"), s.LogIn("carl")
	cora.Ask("GET /pages?q=HOLE", nil).Want(200, `"total":1`, `"account":"alice"`, `"online":false`, `I fell \"in\" a`)
	cora.Ask("GET /sessions", nil).Want(403)
	cora.Ask("POST /pages/1/claim", nil).Want(204)
	carl.Ask("DELETE /pages/1", nil).Want(409, "cora has claimed page 1")
	cora.Ask("POST /pages/1/answer", map[string]string{"text": "Try .stuck"}).Want(204)
	cora.Ask("POST /pages/7/answer", map[string]string{"text": "Hello?"}).Want(409, "There is no page 7")
	cora.Ask("POST /commands", map[string]string{"line": "pages"}).Want(200, `"data":[{`, `"claimed_by":"cora"`)
	cora.Ask("DELETE /pages/1", nil).Want(204)
	cora.Ask("GET /pages", nil).Want(200, `"items":[]`)
	if alice := s.Join(bot.Sync, "alice"); !alice.Heard("Staff answers your page: Try .stuck") {
		t.Error(alice.Lines)
	}
	admin := s.LogIn("admin")
	shown(t, "the audit log", auditLines(admin, "answer-page"), []string{
		"cora|answer-page|page 1|Try .stuck|ok", "cora|answer-page|page 7|Hello?|There is no page 7. It may have been closed or withdrawn.",
	})

	consoleSays(t, s, world.RoleAdmin, "settings set packs.staff.enabled false", "false")
	cora.Ask("GET /pages", nil).Want(409, "needs the pack staff")
}

func TestStaffInTheGameAndOnTheCommandLineShareOneAuditLog(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, Set: noCheats})
	s.NewAccount("gwen", "gm")
	gwen, alice := s.Join(bot.UO, "gwen"), s.Join(bot.Sync, "alice")
	admin := s.LogIn("admin")
	answers(t, gwen, ".jail alice 1d spam", "Jailed @alice")
	answers(t, gwen, ".gold 5 alice", "allow_debug_commands")
	answers(t, gwen, ".role alice admin", "Unknown command")
	gwen.Command(".whisper alice a secret")
	alice.Command(".unjail alice")
	gwen.Command(".props name alice")
	sharedProgram(t).Run("--dir", s.Dir, "account", "ban", "alice", "--reason", "spam")
	got := auditLines(admin, "alice")
	wantText(t, got[1], "gwen|run-command||gold 5 alice|")
	wantText(t, got[1], "allow_debug_commands")
	shown(t, "the audit log", slices.Delete(got, 1, 2), []string{
		"gwen|run-command|alice (@alice)|jail alice 1d spam|ok",
		"gwen|run-command||role alice admin|That needs the role admin.",
		"gwen|run-command||props name alice|unfinished",
		"(command line)|account ban|alice|--reason=spam|ok",
	})
	admin.Ask("GET /audit?q=jail", nil).Want(200, `"address":"127.0.0.1"`, `"role":"gm"`)
}

func TestAnOwnerSetsACommandsRoleAndADemotionTakesEffect(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, Set: noCheats})
	s.NewAccount("cora", "counselor")
	cora := s.Join(bot.Sync, "cora")
	answers(t, cora, ".save", "Unknown command")
	for _, role := range []string{"admin", "counselor"} {
		consoleSays(t, s, world.RoleAdmin, "access perf "+role, ".perf needs the role "+role)
	}
	s.Restart()
	cora = s.Join(bot.Sync, "cora")
	answers(t, cora, ".help perf", "needs the role counselor")
	consoleSays(t, s, world.RoleAdmin, "access perf default", ".perf needs the role gm")

	answers(t, cora, ".hide", "You are hidden")
	answers(t, cora, ".invul", "You are invulnerable")
	consoleSays(t, s, world.RoleAdmin, "role cora player", "is now player")
	s.Advance(6 * time.Second)
	shown(t, "hidden, and notoriety", asPlayer(s, cora, `return tostring(me.hidden) .. me.notoriety`), "falseinnocent")
}

func TestAGMMovesAnItemFromABackpackToABankBoxInEachClient(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Systems: true, Set: noCheats})
		s.NewAccount("gwen", "gm")
		alice, gwen := s.Join(protocol, "alice"), s.Join(protocol, "gwen")
		var dagger, box world.Serial
		_, err := fmt.Sscan(asPlayer(s, alice, `return me:give("dagger").id .. " " .. me:wear("bank_box").id`), &dagger, &box)
		gwen.Must(err)
		s.Tick(1)
		answers(t, gwen, ".backpack alice", "You open")
		answers(t, gwen, ".bank alice", "You open")
		s.Tick(1)
		gwen.Must(gwen.Lift(dagger, 1))
		gwen.Must(gwen.DropOn(dagger, box))
		if s.Tick(1); len(gwen.Inside(box)) != 1 {
			t.Errorf("the bank box shows %v", gwen.Inside(box))
		}
		shown(t, "its place", s.Eval(fmt.Sprintf("return item.get(%d).container.id == %d", dagger, box)), "true")
	})
}

func TestBrowserCounselorWorksTheHelpQueue(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, Set: noCheats})
	s.NewAccount("cora", "counselor")
	alice := s.Join(bot.UO, "alice")
	alice.Command(".page " + markup)
	b := openTab(t, s.URL()+"/admin")
	b.login("cora", hosttest.Password)
	b.sees("h1", "Help queue")
	b.counts("nav a", 2)
	b.seesAsText("#pages")
	b.press("Answer")
	b.fill("text", "On my way.")
	b.press("Send")
	b.sees("#pages .badge", "cora")
	b.press("Close")
	b.press("Close page")
	b.sees("#pages .empty", "Nobody is waiting")
	if s.Tick(1); !alice.Heard("Staff answers your page: On my way.") {
		t.Error(alice.Lines)
	}
}
