package tests

import (
	"fmt"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func paramPack(entries, rules string) map[string]string {
	return map[string]string{
		"content/p/pack.toml": "name = 'p'\nversion = '1'\ndependencies = ['base']", "content/p/p.json": entries, "content/p/lua/p.lua": rules,
	}
}

func wantEval(t *testing.T, s *hosttest.Shard, code, want string) {
	t.Helper()
	if got := s.Eval(code); got != want {
		t.Errorf("%s\n got %s\nwant %s", code, got, want)
	}
}

func TestOwnParamsReachTheStatusAndTheSave(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(protocol, "alice")
		gold, before := p.Packed(goldGraphic).Serial, p.Status.Weight
		orc := s.Eval(fmt.Sprintf(`
			item.get(%d):set_param("weight", "0.52")
			local orc = mobile.spawn("orc", {x = 60, y = 150})
			orc:set_param("tricks", { "sit", { times = 2, ["$handle"] = false } })
			return orc.id`, gold))
		s.Tick(1)
		if p.Status.Weight != before+50 {
			t.Errorf("the load went from %d to %d", before, p.Status.Weight)
		}
		s.NewAccount("boss", "admin").Ask("GET /monsters/"+orc, nil).Want(200, `"params":{"tricks":["sit"`)
		s.Restart()
		wantEval(t, s, fmt.Sprintf(`return item.get(%d).weight .. json.encode(mobile.get(%s).own_params)`, gold, orc),
			`52{"tricks":["sit",{"$handle":false,"times":2}]}`)
	})
}

func TestDeclaredParamsAreConverted(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: paramPack(`[
		{ "type": "item", "id": "light_plate", "base_item": "plate_chest", "weight": "8", "params": { "strength": "5", "note": "5" } },
		{ "type": "item", "id": "lighter_plate", "base_item": "light_plate", "params": { "blessed": "no", "armor": false } },
		{ "type": "item", "id": "dagger", "patch": true, "params": { "speed": "0,5", "drops": [{ "item": "GOLD", "count": "3", "more": "1" }] } },
		{ "type": "mobile", "id": "big_orc", "base_mobile": "orc", "params": { "resistances": { "fire": "50" }, "vendor": false } },
		{ "type": "region", "id": "pit", "area": [{ "x1": 1, "y1": 1, "x2": 5, "y2": 5 }], "params": { "guarded": "false" } },
		{ "type": "decoration", "id": "gate", "item": "moongate", "points": [[141, 190]], "params": { "to": { "x": "140", "y": "0xBE" } } },
		{ "type": "teleporter", "id": "hop", "from": [142, 190], "to": [143, 190], "params": { "burns": "9" } }
	]`, `data.declare_params("item", { strength = "number", drops = { { item = "item", count = "integer?" } } })`)})
	for code, want := range map[string]string{
		`item.template("lighter_plate").params.strength`:       `5`,
		`item.template("lighter_plate").params.blessed`:        `false`,
		`item.template("lighter_plate").params.note`:           `"5"`,
		`item.template("dagger").params.speed`:                 `0.5`,
		`item.template("dagger").params.drops`:                 `[{"count":3,"item":"gold","more":"1"}]`,
		`mobile.template("big_orc").params`:                    `{"resistances":{"fire":50},"vendor":false}`,
		`region.get("pit").params.guarded`:                     `false`,
		`item.near({ x = 141, y = 190 }, 0)[1]:param("to")`:    `{"x":140,"y":190}`,
		`item.near({ x = 142, y = 190 }, 0)[1]:param("burns")`: `9`,
	} {
		wantEval(t, s, "return json.encode("+code+")", want)
	}
}

func TestParamsFollowTheDeclarationsInForce(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: paramPack(
		`{ "type": "item", "id": "dagger", "patch": true, "params": { "notches": "5" } }`, `data.declare_params("item", { notches = "integer" })`)})
	for _, step := range []struct{ rules, problem, want string }{
		{`data.declare_params("item", { notches = "boolean" })`, `p.json:1: "notches" should be true or false, not "5"`, `5`},
		{`data.declare_params("item", { strength = "string" })`, `the item param "strength" is already defined at lua/rules/wearing.lua`, `5`},
		{`data.declare_params("item", { notches = "intger" })`, `Did you mean "integer"?`, `5`},
		{`data.declare_params("quest", {})`, `a "quest" has no params`, `5`},
		{`data.declare_params("item", { notches = "integer" }) data.declare_params("item", { notches = "integer[]" }, { override = true })`, ``, `[5]`},
		{`data.declare_params("item", { botches = "integer" })`, `p.json:1: no rule declares the param "notches"`, `"5"`},
	} {
		s.Write("content/p/lua/p.lua", step.rules)
		if got := s.Reload().String(); !strings.Contains(got, step.problem) || step.problem == "" && got != "" {
			t.Errorf("%s\n got %s\nwant %s", step.rules, got, step.problem)
		}
		wantEval(t, s, `return json.encode(item.template("dagger").params.notches)`, step.want)
	}
}

func TestSetParamRefreshesATooltip(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
			"lua/tip.lua": `events.on("tooltip", function(e) table.insert(e.lines, "Luck " .. (e.entity:param("luck") or 0)) end)`,
		}})
		p := s.Join(protocol, "alice")
		gold := p.Packed(goldGraphic).Serial
		p.Must(p.Hover(gold))
		s.Eval(fmt.Sprintf(`item.get(%d):set_param("luck", 7)`, gold))
		if s.Tick(2); p.Tooltips[gold] == nil { // the client asks again for one that it is told is stale
			p.Must(p.Hover(gold))
		}
		if got := fmt.Sprint(p.Tooltips[gold]); !strings.Contains(got, "Luck 7") {
			t.Error(got)
		}
	})
}
