package tests

import (
	"fmt"
	"os"
	"regexp"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestTheManualsLuaExamples(t *testing.T) {
	files := map[string]string{}
	for _, page := range []string{"modding", "commands"} {
		text, err := os.ReadFile("../docs/" + page + ".md")
		if err != nil {
			t.Fatal(err)
		}
		for i, block := range regexp.MustCompile("(?s)```(lua|json)\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
			folder := map[string]string{"lua": "lua", "json": "content/base"}[block[1]]
			files[fmt.Sprintf("%s/%s%d.%s", folder, page, i, block[1])] = block[2]
		}
	}
	s := hosttest.Start(t, hosttest.Options{Files: files})
	if problems := s.Reload(); len(problems) > 0 {
		t.Error(problems)
	}
	p := s.Join(bot.Sync, "admin")
	answers(t, p, "Bank", "no bank")
	answers(t, p, ".gift admin wishing_stone", "Done.")
	s.Tick(1)
	stone := p.Packed(0x1363).Serial
	p.Must(p.Use(stone))
	p.Command(".rename a lucky stone")
	p.Must(p.Target(stone))
	s.Advance(10 * time.Minute)
	got := asPlayer(s, p, fmt.Sprintf(`return me:count("gold"), me.vars.wishes, me:count("cloak") + me:count("healing_potion"), item.get(%d).name`, stone))
	if got != "90 1 3 a lucky stone" || !p.Heard("Time passes.") {
		t.Error(got, p.Lines)
	}
}
