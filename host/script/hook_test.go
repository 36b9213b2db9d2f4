package script_test

import (
	"fmt"
	"testing"

	"moongate/host/world"
)

const wandHook = "on_item_items_magic_wand_double_click"

func TestThePromisedPotion(t *testing.T) {
	s := start(t, files{
		"content/base/potion.json": `{ "type": "item", "id": "healing_potion", "name": "a healing potion", "itemId": "0x0F0C", "scriptId": "items.healing_potion" }`,
		"lua/potion.lua": `
function on_item_items_healing_potion_double_click(ctx)
  log.info("Player used a healing potion, item id: " .. tostring(ctx.Item.Id))
end
local potion = item.get(0x40001234)   -- nil when there is none
if potion ~= nil then log.info("Found item: " .. potion.Name) end`,
	})
	potion := s.spawn("healing_potion")
	s.use(potion)
	mentions(t, s.log.String(), fmt.Sprintf("Player used a healing potion, item id: %d", potion.Serial()), "lua/potion.lua:3")
	s.expect("return item.get(0x40000000).Name", "a healing potion")
}

func TestHookNames(t *testing.T) {
	for id, part := range map[string]string{
		"Items.Magic--Wand": "items_magic_wand", "_a b_": "a_b", "...": "unknown", "épée2": "p_e2",
	} {
		s := start(t, files{
			"content/base/x.json": fmt.Sprintf(`{"type": "item", "id": "x", "itemId": 1, "scriptId": %q}`, id),
			"lua/x.lua":           "function on_item_" + part + "_double_click() print('called') end",
		})
		s.use(s.spawn("x"))
		s.expectPrinted("called")
	}
}

func TestEveryHookCanRefuse(t *testing.T) {
	for _, hook := range world.Hooks() {
		s := start(t, files{
			"content/base/wand.json": wand,
			"lua/x.lua":              "function on_item_items_magic_wand_" + string(hook) + "(ctx) return not ctx.item.vars.stuck end",
		})
		it := s.spawn("wand")
		free := s.world.RunHook(hook, it, nil, nil)
		s.expect("item.get(0x40000000).vars.stuck = true", "")
		if stuck := s.world.RunHook(hook, it, nil, nil); !free || stuck {
			t.Errorf("%s: allowed %v at first, and %v once it returned false", hook, free, stuck)
		}
	}
}

func TestABrokenHookRefusesAllButDeletion(t *testing.T) {
	s := start(t, files{"content/base/wand.json": wand, "lua/x.lua": `
function on_item_items_magic_wand_lift() error("oops") end
function on_item_items_magic_wand_delete() error("oops") end`})
	it := s.spawn("wand")
	if s.world.RunHook(world.HookLift, it, nil, nil) || !s.world.DeleteItem(it) || len(s.failures) != 2 {
		t.Error(it.Deleted(), s.failures)
	}
}

func TestHookMistakes(t *testing.T) {
	define := "function " + wandHook + "() end"
	for name, c := range map[string]struct {
		files files
		fatal bool
		wants []string
	}{
		"a misspelt hook": {files{"lua/a.lua": "\nfunction on_item_items_magic_wand_doubleclick() end"}, false,
			[]string{"lua/a.lua:2: on_item_items_magic_wand_doubleclick matches no item hook", `Did you mean "` + wandHook}},
		"a misspelt id": {files{"lua/a.lua": "function on_item_items_magic_wnad_double_click() end"}, false, []string{`Did you mean "` + wandHook}},
		"no hook":       {files{}, false, []string{"content/base/wand.json:1", "has no hook"}},
		"two files":     {files{"lua/a.lua": define, "lua/b.lua": "\n" + define}, true, []string{"lua/b.lua:2", "lua/a.lua:1"}},
		"one file":      {files{"lua/a.lua": define + "\n" + define}, true, []string{"lua/a.lua:2", "lua/a.lua:1"}},
		"a pack":        {files{"lua/a.lua": define, "content/base/lua/b.lua": define}, true, []string{"content/base/lua/b.lua:1", "overrides"}},
		"ids alike": {files{"lua/a.lua": define, "content/base/x.json": `{"type": "item", "id": "x", "itemId": 1, "scriptId": "items_magic.wand"}`}, true,
			[]string{`"items_magic.wand"`, `"Items.Magic--Wand"`, "content/base/x.json:1", "content/base/wand.json:1"}},
	} {
		t.Run(name, func(t *testing.T) {
			c.files["content/base/wand.json"] = wand
			problems := newShard(t).load(c.files)
			if problems.HasErrors() != c.fatal {
				t.Errorf("fatal is not %v: %v", c.fatal, problems)
			}
			mentions(t, problems.String(), c.wants...)
		})
	}
}

func TestAPackOverridesAHook(t *testing.T) {
	s := start(t, files{
		"content/base/wand.json": wand,
		"lua/a.lua":              "function " + wandHook + "() print('shard') end",
		"content/mod/pack.toml":  "name = \"mod\"\nversion = \"1\"\noverrides = [\"" + wandHook + "\"]",
		"content/mod/lua/a.lua":  "function " + wandHook + "() print(pack.name()) end",
	})
	s.use(s.spawn("wand"))
	s.expectPrinted("mod")
}
