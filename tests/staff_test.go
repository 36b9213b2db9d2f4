package tests

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

func TestBansAndRoles(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Set: []string{"network.allow_debug_commands=false"}})
		bob := s.Join(protocol, "bob")
		consoleSays(t, s, world.RoleGM, "role bob gm", "Unknown command")
		consoleSays(t, s, world.RoleAdmin, "role bob gm", "is now gm")
		answers(t, bob, ".who", "(@bob, gm")
		answers(t, bob, ".ban bob", "cannot ban yourself")
		// The admin has never logged in, so only the accounts file knows its role.
		consoleSays(t, s, world.RoleGM, "ban admin", "higher role")
		consoleSays(t, s, world.RoleGM, "unban admin", "higher role")
		consoleSays(t, s, world.RoleGM, "ban nobody", "no account of that name")
		consoleSays(t, s, world.RoleGM, "ban bob 7d duping", "Banned bob for 7 days.")
		if bob.Connected() {
			t.Error("a banned player stayed online")
		}
		s.Restart()
		if err := s.Dial(protocol).Login("bob", hosttest.Password); err == nil {
			t.Error("a banned player logged in")
		}
		consoleSays(t, s, world.RoleGM, "unban bob", "may log in")
		s.Join(protocol, "bob")
	})
}

func TestTheDocsListEveryCommand(t *testing.T) {
	t.Parallel()
	// A pack's commands may be on its own page, in a table of the same form.
	pages, _ := filepath.Glob("../docs/*.md")
	rows := regexp.MustCompile("(?m)^\\| `\\.([^ `]+)[^`]*` \\| (cheat|cheat, admin|" + strings.Join(world.RoleNames(), "|") + ") \\|")
	var documented []string
	for _, path := range pages {
		page, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range rows.FindAllStringSubmatch(string(page), -1) {
			documented = append(documented, row[1]+": "+row[2])
		}
	}
	s := hosttest.Start(t, hosttest.Options{Systems: true, Files: map[string]string{"lua/rows.lua": `
command.register { name = "rows", run = function(ctx)
  for _, c in ipairs(command.list(ctx.session)) do
    local cheat = c.role == "admin" and "cheat, admin" or "cheat"
    if c.name ~= "rows" then ctx:reply(c.name .. ": " .. (c.cheat and cheat or c.role)) end
  end
end }`}})
	shipped := s.Console(world.RoleAdmin, "rows")
	for _, row := range shipped {
		if !slices.Contains(documented, row) {
			t.Errorf("no table of commands in docs/ has %q", row)
		}
	}
	for _, row := range documented {
		if !slices.Contains(shipped, row) {
			t.Errorf("docs/ has %q, which is not shipped", row)
		}
	}
	if help := s.Console(world.RoleAdmin, "help"); len(help) != len(shipped)+1 {
		t.Errorf(".help lists:\n%s", strings.Join(help, "\n"))
	}
}

func TestCheatsCompleteTheirArguments(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	for _, line := range []string{
		"spawn or", "item dag", "skill mag", "quest acc", "quest accept ash", "goto grav", "list que", "weather ra",
		"time no", "god o", "hide o", "props hu", "role bob g", "ban bob f", "mute bob 1", "help kil",
	} {
		if len(s.Complete(world.RoleAdmin, "."+line)) == 0 {
			t.Errorf("nothing completes %q", line)
		}
	}
}
