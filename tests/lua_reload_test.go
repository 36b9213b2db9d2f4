package tests

import (
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func potionThatSays(text string) string {
	return "function on_item_items_healing_potion_double_click(ctx)\n  ctx:reply('" + text + "')\nend\n"
}

func TestEditingAScript(t *testing.T) {
	t.Parallel()
	const file = "lua/items/healing_potion.lua"
	hosttest.EachProtocol(t, func(t *testing.T, proto bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		alice, admin := s.Join(proto, "alice"), s.Join(proto, "admin")
		drink := func(want string) {
			t.Helper()
			potion := alice.Packed(0x0F0C).Serial
			alice.Lines = nil
			if alice.Must(alice.Use(potion)); len(alice.Lines) != 1 || !alice.Heard(want) {
				t.Errorf("want %q, heard %v", want, alice.Lines)
			}
		}
		s.Write(file, potionThatSays("second"))
		s.Reload()
		drink("second")

		for where, mistake := range map[string]string{file + ":4": "local x = = 1", file + ":5": "\nitme.get(1)"} {
			s.Write(file, potionThatSays("third")+mistake)
			if problems := s.Reload(); !problems.HasErrors() || !admin.Heard(where) || alice.Heard(where) {
				t.Error(problems, admin.Lines, alice.Lines)
			}
			logged(t, s, where)
			drink("second")
		}
	})
}

func TestTheReloadCommand(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, proto bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(proto, "admin")
		reload := func(want string) {
			t.Helper()
			p.Lines = nil
			p.Must(p.Say(".reload"))
			p.Must(p.Await(func() bool { return p.Heard(want) }))
		}
		s.Write("lua/mine.lua", "\ncommand.register{name='hello'}")
		reload("lua/mine.lua:2")
		answers(t, p, ".hello", "Unknown command")

		s.Write("lua/mine.lua", "command.register{name='hello', run=function(ctx) ctx.player:give('pebble') end}")
		s.Write("content/base/pebble.json", `{"type": "item", "id": "pebble", "itemId": "0x1363"}`)
		reload("Reloaded")
		p.Command(".hello")
		s.Tick(1)
		p.Packed(0x1363)
	})
}
