package tests

import (
	"fmt"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestMistakesInQuestsAndDialoguesAreReported(t *testing.T) {
	t.Parallel()
	const sound = `[
{"type": "mobile", "id": "wen", "base_mobile": "townsperson", "params": {"dialogue": "wen"}},
{"type": "dialogue", "id": "wen", "start": "a", "nodes": {
  "a": {"text": "A", "options": [{"text": "On", "next": "b", "when": {"level": 1}}]},
  "b": {"text": "B", "options": [{"offer": "hunt"}]}}},
{"type": "quest", "id": "hunt", "name": "Hunt", "ends_at": "wen", "requires": {"flag": "x"},
 "stages": [{"text": "Go", "objectives": [{"kill": "rat", "count": 2}]}]}]`
	s := hosttest.Start(t, hosttest.Options{})
	for _, c := range []struct{ from, to, want string }{
		{`"next": "b", `, ``, `node "b" is unreachable`},
		{`{"offer": "hunt"}`, `{"text": "Bye"}`, `nobody offers this quest`},
		{`"next": "b"`, `"next": "c"`, `nodes.a.options[1].next: there is no node "c"`},
		{`"offer": "hunt"`, `"offer": "hnut"`, `there is no quest "hnut"`},
		{`"dialogue": "wen"`, `"dialogue": "wne"`, `there is no dialogue "wne"`},
		{`"level": 1`, `"levle": 1`, `"levle" is not one of`},
		{`"kill": "rat"`, `"kill": "ratt"`, `there is no mobile "ratt"`},
		{`"kill": "rat"`, `"reach": "moon"`, `there is no region "moon"`},
		{`"kill": "rat", `, ``, `needs exactly one of`},
		{`"count": 2`, `"count": 0`, `count: must be a whole number`},
		{`[{"kill": "rat", "count": 2}]`, `"rat"`, `objectives: must be a list`},
		{`"flag": "x"`, `"done": "hunt"`, `it can never start`},
		{`"ends_at": "wen"`, `"ends_at": "rat"`, `players cannot talk to "rat"`},
	} {
		s.Write("content/base/wen.json", strings.Replace(sound, c.from, c.to, 1))
		if got := fmt.Sprint(s.Reload()); !strings.Contains(got, c.want) || !strings.Contains(got, "wen.json") {
			t.Errorf("with %s for %s, want %s in:\n%s", c.to, c.from, c.want, got)
		}
	}
	s.Write("content/base/wen.json", sound)
	if got := fmt.Sprint(s.Reload()); strings.Contains(got, "wen.json") {
		t.Errorf("the sound file drew %s", got)
	}
}

func TestAnOptionThatOffersAQuestIsCheckedAgainOnAcceptance(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"content/base/wen.json": `[
{"type": "mobile", "id": "wen", "base_mobile": "townsperson", "params": {"dialogue": "wen"}},
{"type": "dialogue", "id": "wen", "start": "a", "nodes": {
  "a": {"text": "A", "options": [{"text": "Pay", "offer": "hunt", "when": {"has": {"gold": 100}}}]}}},
{"type": "quest", "id": "hunt", "name": "Hunt", "stages": [{"text": "Go", "objectives": [{"kill": "rat"}]}]}]`}})
	p := s.Join(bot.UO, "alice")
	eval := func(code string) string { return s.Eval("local me = session.all()[1].player\n" + code) }
	eval(`mobile.spawn("wen", me.place)`)
	for _, c := range []struct{ meanwhile, accepted string }{{`me:take("gold", 1)`, "false"}, {`me:give("gold", 1)`, "true"}} {
		eval(`me:take("gold", me:count("gold")); me:give("gold", 100)`)
		p.Command("hail")
		p.Must(p.Answer("Pay"))
		s.Sync()
		eval(c.meanwhile)
		p.Must(p.Answer("I will do it."))
		s.Sync()
		shown(t, "having the quest after "+c.meanwhile, eval(`return me.vars.quests ~= nil`), c.accepted)
	}
}
