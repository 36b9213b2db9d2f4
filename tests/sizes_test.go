package tests

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

// numbered repeats a format for 1 to n. In it, %[1]d is the number and %[2]d the one before.
func numbered(n int, format string) string {
	var text strings.Builder
	for i := 1; i <= n; i++ {
		fmt.Fprintf(&text, format, i, i-1)
	}
	return text.String()
}

func TestFilesPastALimitAreRefused(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	for _, c := range []struct{ name, text, want string }{
		{"lua/big.lua", "return " + strings.Repeat("{", 8<<20), "big.lua:1: code is nested deeper than the limit of 5000"},
		{"lua/big.lua", "return " + strings.Repeat("not ", 1<<20) + "1", "limit of 5000"},
		{"lua/big.lua", "return " + strings.Repeat("2^", 1<<20) + "1", "limit of 5000"},
		{"lua/big.lua", strings.Repeat("do\n", 1<<20), "big.lua:5001: "},
		{"lua/big.lua", "return os" + strings.Repeat(".a", 10_000), "limit of 5000"},
		{"lua/big.lua", "return {" + strings.Repeat("1,", 2<<20) + "}", "limit of 3000000 words"},
		{"lua/big.lua", numbered(2000, "::l%[1]d:: "), "more than 1000 labels"},
		{"content/base/big.json", strings.Repeat("[", 8<<20), "limit of 64"},
		{"content/big/pack.toml", "a = " + strings.Repeat("[", 100_000), "limit of 64"},
		{"content/big/pack.toml", numbered(4000, "k%[1]d = 1\n"), "limit of 3000 keys"},
	} {
		s.Write(c.name, c.text)
		if got := fmt.Sprint(s.Reload()); !strings.Contains(got, c.want) || !strings.Contains(got, c.name) {
			t.Errorf("%.30q: want %q in %.300s", c.text, c.want, got)
		}
		s.Write(c.name, "")
	}
	evaluates(t, s, `return (pcall(json.decode, ("["):rep(1e6))), (pcall(json.decode, "[" .. ("1,"):rep(1e6) .. "1]"))`, "false false")
}

func TestYAMLPastALimitIsRefused(t *testing.T) {
	t.Parallel()
	program := sharedProgram(t)
	dir := program.Init(nil)
	for text, want := range map[string]string{
		"[" + strings.Repeat("1,", 8<<20) + "]":             "limit of 4 MiB",
		strings.Repeat("[", 1<<20):                          "max depth",
		strings.Repeat("[", 100) + strings.Repeat("]", 100): "limit of 64",
	} {
		from := t.TempDir()
		hosttest.WriteFile(t, from, "items.yaml", text)
		path, _ := buildOnce()
		out, _ := exec.Command(path, "import", filepath.Join(from, "items.yaml"), "--pack", "big", "--dir", dir).CombinedOutput()
		if !strings.Contains(string(out), want) {
			t.Errorf("%.10s: want %q in %.300s", text, want, out)
		}
	}
}

func TestALongFlatLuaFileLoads(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/lib/big.lua": "local t, n = {" +
		numbered(30_000, `{name = "n%[1]d", at = -%[1]d},`) + "}, 0\n" + strings.Repeat(`if not t then n = -n else n = n - #t end `, 6000) +
		"return {last = t[#t].name, n = tostring(n)}"}})
	evaluates(t, s, `local big = require("lib.big") return big.last, big.n`, "n30000 -180000000")
}

func TestThousandsOfQuestsAndRecipes(t *testing.T) {
	t.Parallel()
	files := map[string]string{
		"content/base/many_quests.json": `{"type": "quest", "id": "q0", "name": "Q", "scripted": true, "stages": [{"text": "Go", "objectives": [{"kill": "rat"}]}]}` +
			numbered(3000, `{"type": "quest", "id": "q%[1]d", "name": "Q%[1]d", "requires": {"done": "q%[2]d"}, "rewards": {"gold": 5},
			"stages": [{"text": "Go", "objectives": [{"kill": "rat", "count": 2}]}]}`),
		"content/base/wen.json": `{"type": "mobile", "id": "wen", "base_mobile": "townsperson", "params": {"dialogue": "wen"}}
			{"type": "dialogue", "id": "wen", "start": "n3000", "nodes": {"n0": {"text": "Bye"},` +
			numbered(3000, `"n%[1]d": {"text": "A", "options": [{"offer": "q%[1]d"}, {"text": "On", "next": "n%[2]d"}]},`) + "}}",
		"content/base/many_recipes.json": numbered(10_000, `{"type": "recipe", "id": "r%[1]d", "result": "dagger", "needs": {"iron_ingot": %[1]d}, "tool": "smith_hammer"}`),
	}
	s := hosttest.Start(t, hosttest.Options{Files: files})
	s.Write("lua/new.lua", "")
	if problems := s.Reload(); len(problems) > 0 {
		t.Fatalf("%.1000v", problems)
	}
	if got := sharedProgram(t).Run("check", "--dir", s.Dir); !strings.Contains(got, "0 errors, 0 warnings") {
		t.Errorf("%.1000s", got)
	}
	consoleAnswers(t, s, world.RoleAdmin, "list recipes r9999", "1 of 10")
	p := s.Join(bot.UO, "admin")
	answers(t, p, ".quest complete q3000", "has finished Q3000")
	asPlayer(s, p, `me:give("smith_hammer").hue = 1`)
	s.Tick(1)
	for _, it := range p.Backpack() {
		if it.Hue == 1 {
			p.Must(p.Use(it.Serial))
		}
	}
	p.Must(p.Answer("More..."))
	p.Must(p.Answer("a dagger (200 iron ingots)"))
	if !p.Heard("You need 200 iron ingots") {
		t.Error(p.Lines)
	}
}
