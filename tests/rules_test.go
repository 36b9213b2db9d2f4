package tests

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/service/phrase"
	"moongate/host/world"
)

// setRules saves a file of rules, as an owner would. With "", the defaults are back.
func setRules(t *testing.T, s *hosttest.Shard, fields string) {
	t.Helper()
	text := ""
	if fields != "" {
		text = "shard.set_rules { " + fields + " }"
	}
	s.Write("lua/my_rules.lua", text)
	if problems := s.Reload(); len(problems) > 0 {
		t.Fatal(problems)
	}
	s.Tick(1)
}

// withRules runs a scenario on each protocol, with a player whom Lua knows as me.
func withRules(t *testing.T, scenario func(t *testing.T, s *hosttest.Shard, p *hosttest.Player, proto bot.Protocol, lua func(string) string)) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, proto bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(proto, "admin")
		scenario(t, s, p, proto, func(code string) string {
			defer s.Tick(1)
			return s.Eval(`local me for _, s in ipairs(session.all()) do if s.player and s.player.name == "admin" then me = s.player end end ` + code)
		})
	})
}

func TestRulesOfItems(t *testing.T) {
	withRules(t, func(t *testing.T, s *hosttest.Shard, p *hosttest.Player, _ bot.Protocol, lua func(string) string) {
		const robeGraphic, goldGraphic = 0x1F03, 0x0EED
		lua(`me:give("robe") me:give("leather_cap") me:take("gold", me:count("gold")) me:give("gold", 40)`)
		robe := p.Packed(robeGraphic).Serial
		wears := func() bool {
			p.Must(p.Lift(robe, 1))
			p.Must(p.Equip(robe))
			s.Tick(1)
			return lua(`return me:wearing("robe") ~= nil`) == "true"
		}
		setRules(t, s, `wearable_layers = { "helm" }`)
		if wears() || !p.Heard("You cannot wear that now.") {
			t.Error("a robe was put on against the rules")
		}
		if setRules(t, s, ""); !wears() {
			t.Error("a robe could not be put on")
		}

		lua(`shard.set_rules { gold_tags = { "gold", "armor" } }`)
		if want := lua(`local n = 40 for _, it in ipairs(me.backpack.contents) do
			for _, tag in ipairs(it.template.tags) do n = n + (tag == "armor" and 1 or 0) end end return n`); p.Status.Gold <= 40 || want != strconv.Itoa(p.Status.Gold) {
			t.Errorf("the status shows %d gold, want %s", p.Status.Gold, want)
		}
		if setRules(t, s, ""); p.Status.Gold != 40 {
			t.Errorf("after a reload the status shows %d gold", p.Status.Gold)
		}

		lua(`me:take("gold", 40) item.spawn("gold", me:wear("bank_box"), 5)`)
		banksAfterAStep := func() bool {
			lua(`me:open(me:wearing("bank"))`)
			var coins world.Serial
			for serial, it := range p.Items {
				if it.Graphic == goldGraphic {
					coins = serial
				}
			}
			p.Walk(geo.South, 1)
			p.Must(p.Lift(coins, 5))
			s.Tick(1)
			return lua(`return #me:wearing("bank").contents`) == "0"
		}
		if banksAfterAStep() {
			t.Error("the bank stayed open")
		}
		if setRules(t, s, "bank_shuts_on_step = false"); !banksAfterAStep() {
			t.Error("the bank shut against the rules")
		}
	})
}

func TestRulesOfCharacters(t *testing.T) {
	withRules(t, func(t *testing.T, s *hosttest.Shard, _ *hosttest.Player, proto bot.Protocol, _ func(string) string) {
		login := func() *bot.Bot {
			b := s.Dial(proto)
			if err := b.Login("gwen", hosttest.Password); err != nil {
				t.Fatal(err)
			}
			return b
		}
		create := func(name string) error {
			b := login()
			err := b.Create(name)
			if err == nil {
				return b.Logout()
			}
			return err
		}
		setRules(t, s, `name_min_length = 3, name_max_length = 6, name_digits = false, name_symbols = "~", character_slots = 2,
			messages = { bad_name = "At most {max}, at least {min}." }`)
		for _, name := range []string{"Al", "Gwennol", "Gwen2", "Gw en", "~Gwen"} {
			if err := create(name); err == nil || proto != bot.UO && !strings.Contains(err.Error(), "At most 6, at least 3.") {
				t.Errorf("%q: got %v", name, err)
			}
		}
		if got := []bool{create("Gw~en") == nil, create("Iolo") == nil, create("Dupre") == nil}; !slices.Equal(got, []bool{true, true, false}) {
			t.Errorf("with two slots, three tries gave %v", got)
		}
		setRules(t, s, "character_slots = 1")
		if b := login(); len(b.Characters) != 2 || b.Slots < 2 || b.Play(1) != nil || b.Logout() != nil {
			t.Errorf("fewer slots cost a character: %v in %d slots", b.Characters, b.Slots)
		}
		if b := s.Join(proto, "jaana"); b.Slots != 1 {
			t.Errorf("a new account is shown %d slots", b.Slots)
		}
		if setRules(t, s, ""); create("Dupre 2") != nil || login().Slots != 7 {
			t.Error("the defaults are not back")
		}
	})
}

func TestRulesOfSpeech(t *testing.T) {
	withRules(t, func(t *testing.T, s *hosttest.Shard, p *hosttest.Player, proto bot.Protocol, lua func(string) string) {
		other := s.Join(proto, "gwen")
		lua(`me:move_to { x = me.x, y = me.y + 3 }`)
		heard := func() (kinds string) {
			other.Lines = nil
			for kind, name := range []string{"say", "emote", "whisper", "yell"} {
				p.Must(p.Speak(world.SpeechKind(kind), name))
			}
			s.Tick(1)
			lua(`me:say("script")`)
			for _, line := range other.Lines {
				kinds += line.Text + " "
			}
			return kinds
		}
		for _, c := range [][2]string{
			{"say_range = 2, whisper_range = 3", "emote whisper yell "},
			{"emote_range = 2, yell_range = 0", "say script "},
			{"", "say emote yell script "},
		} {
			setRules(t, s, c[0])
			if got := heard(); got != c[1] {
				t.Errorf("with %q, heard %q from 3 tiles, want %q", c[0], got, c[1])
			}
		}
	})
}

func TestTheSeason(t *testing.T) {
	withRules(t, func(t *testing.T, s *hosttest.Shard, p *hosttest.Player, proto bot.Protocol, lua func(string) string) {
		const summer, winter = 1, 3
		setRules(t, s, `season = "winter"`)
		late := s.Join(proto, "gwen")
		setRules(t, s, `season = "winter", say_range = 3`)
		lua(`return pcall(shard.set_rules, { season = "spring", say_range = -1 })`)
		s.Write("lua/my_rules.lua", `shard.set_rules { season = "autumn" } error("broken")`)
		s.Reload()
		s.Tick(1)
		if got := lua("return shard.rules().season"); got != "winter" || !slices.Equal(late.Seasons, []uint8{winter}) {
			t.Errorf("it is %s, and a newcomer saw %v", got, late.Seasons)
		}
		if setRules(t, s, ""); !slices.Equal(p.Seasons, []uint8{summer, winter, summer}) {
			t.Errorf("saw the seasons %v", p.Seasons)
		}
	})
}

func TestRewordedMessages(t *testing.T) {
	withRules(t, func(t *testing.T, s *hosttest.Shard, p *hosttest.Player, proto bot.Protocol, lua func(string) string) {
		setRules(t, s, `messages = {
			too_far = "Zu weit weg – 100%.", unknown_command = "Wie bitte?", not_a_number = "{typed} ist keine Zahl.",
			usage = "So: {usage}", banned_for = "Gebannt: {reason}", logged_in_elsewhere = "Anderswo.", bad_credentials = "Falsch." }`)
		id, err := strconv.Atoi(lua(`return item.spawn("robe", { x = me.x, y = me.y + 6 }).id`))
		p.Must(err)
		far := world.Serial(id)
		for _, try := range []func() error{func() error { return p.Lift(far, 1) }, func() error { return p.Use(far) }} {
			p.Lines = nil
			p.Must(try())
			if s.Tick(1); !p.Heard("Zu weit weg – 100%.") {
				t.Errorf("heard %v", p.Lines)
			}
		}
		answers(t, p, ".xyzzyxyzzy", "Wie bitte?")
		answers(t, p, ".item gold {typed}", `"{typed}" ist keine Zahl.`)
		if !p.Heard("So: .item") {
			t.Errorf("heard %v", p.Lines)
		}
		if err := s.Dial(proto).Login("admin", "wrong"); err == nil || proto != bot.UO && !strings.Contains(err.Error(), "Falsch.") {
			t.Errorf("got %v", err)
		}
		first, second := s.Join(proto, "gwen"), s.Join(proto, "gwen")
		p.Command(".ban gwen forever Spam")
		for want, b := range map[string]*hosttest.Player{"Anderswo.": first, "Gebannt: Spam": second} {
			if _ = b.AwaitClose(); !b.Heard(want) {
				t.Errorf("heard %v, want %q", b.Lines, want)
			}
		}
	})
}

func TestMistakesInRules(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	for fields, want := range map[string]string{
		`seson = "winter"`:                             `Did you mean "season"?`,
		`season = "fall"`:                              "choose from spring, summer, autumn",
		`character_slots = 8`:                          "character_slots must be from 1 to 7, got 8",
		`name_min_length = 9, name_max_length = 8`:     "name_max_length must be from 9 to 30",
		`name_symbols = "\n"`:                          "must all be printable",
		`yell_range = 19`:                              "yell_range must be from 0 to 18",
		`say_range = "far"`:                            "say_range",
		`wearable_layers = { "hat" }`:                  `"hat" is not one of the layers`,
		`wearable_layers = { "bank" }`:                 `cannot include "bank"`,
		`gold_tags = { "glod" }`:                       "no item template has that tag",
		`messages = { to_far = "No." }`:                `Did you mean "too_far"?`,
		`messages = { too_far = "" }`:                  "must be one line",
		`messages = { kicked_for = "Out: {because}" }`: "has no placeholder {because}",
	} {
		s.Write("lua/my_rules.lua", "\nshard.set_rules { "+fields+" }")
		if err := s.Reload().Err(); err == nil || !strings.Contains(err.Error(), "lua/my_rules.lua:2") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", fields, err, want)
		}
	}
}

func TestTheDocsListEveryMessage(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	for id, text := range phrase.English() {
		if row := "| `" + id + "` | " + text + " |"; !strings.Contains(string(page), row) {
			t.Errorf("docs/rules.md lacks the row %s", row)
		}
	}
}
