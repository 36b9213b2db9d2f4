package surface

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"moongate/bindings"
	"moongate/host/ai"
	"moongate/host/hosttest"
	"moongate/host/internal/luatest"
	"moongate/host/world"
	"moongate/lua"
)

// listEval lists what Lua gives to add. members(name, value) adds a value, and what it holds if it is a table.
func listEval(s *hosttest.Shard, l listing, code string) {
	for line := range strings.Lines(s.Eval(`
		local lines = {}
		local function add(line) lines[#lines + 1] = line end
		local function members(name, value)
			add(name .. ": " .. type(value))
			for key, member in pairs(type(value) == "table" and value or {}) do
				if type(key) == "string" and key:sub(1, 1) ~= "_" then add(name .. "." .. key .. ": " .. type(member)) end
			end
		end
		` + code + `
		return table.concat(lines, "\n")`)) {
		l.add("%s", line)
	}
}

var (
	referenceHeading = regexp.MustCompile(`^### (?:"(\w+)" \((\w+)\)|(\w+))`)
	referenceField   = regexp.MustCompile("^\\| `(\\w+)`.*(?i:writable)")
)

func listLua(t *testing.T, l listing) {
	for _, stubs := range []string{bindings.Stubs(), luatest.Stubs()} {
		listAnnotations(l, stubs, func(name string) string { return name })
	}
	// The generated reference knows what the stubs do not: each event's class, and what can be set or cancelled.
	var class string
	for line := range strings.Lines(read(t, root+"/docs/lua-reference.md")) {
		if m := referenceHeading.FindStringSubmatch(line); m != nil {
			if class = m[2] + m[3]; m[1] != "" {
				l.add("event %s is a %s", m[1], class)
			}
		} else if m := referenceField.FindStringSubmatch(line); m != nil {
			l.add("class %s field %s is writable", class, m[1])
		} else if strings.Contains(line, "A handler cancels it") {
			l.add("class %s can be cancelled", class)
		}
	}
	for _, hook := range world.Hooks() {
		l.add("item hook %s", hook)
	}
	for kind, words := range map[string][]ai.Word{"action": ai.Actions(), "condition": ai.Conditions()} {
		for _, word := range words {
			l.add("monster %s %s %s", kind, word.Name, word.Argument)
		}
	}
	listEval(hosttest.Start(t, hosttest.Options{}), l, `
		for _, name in ipairs(inspect.events()) do add("event " .. name) end
		for _, globals in ipairs{ _G, getmetatable(_G).__index } do
			for name, value in pairs(globals) do
				if name ~= "_G" then members("global " .. name, value) end
			end
		end`)
}

var returned = regexp.MustCompile(`(?m)^return (\w+)$`)

// listLibraries lists what require gives, and the classes that the game's files declare, such as those of its events.
func listLibraries(t *testing.T, l listing) {
	var code strings.Builder
	for file, text := range sources(t, lua.Files, ".lua") {
		path, isLibrary := strings.CutPrefix(strings.TrimSuffix(file, ".lua"), "lib/")
		name, table := "require("+strings.ReplaceAll(path, "/", ".")+")", ""
		if m := returned.FindStringSubmatch(text); isLibrary && m != nil {
			table = m[1]
		}
		if isLibrary {
			fmt.Fprintf(&code, "members(%q, require(%q))\n", name, strings.ReplaceAll(path, "/", "."))
		}
		listAnnotations(l, text, func(function string) string {
			if member, ok := strings.CutPrefix(function, table+"."); ok {
				return name + "." + member
			} else if isLibrary && strings.Contains(function, ":") {
				return name + " " + function
			}
			return ""
		})
	}
	listEval(hosttest.Start(t, hosttest.Options{}), l, code.String())
}

func listCommands(t *testing.T, l listing) {
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/surface.lua": `
		command.register{ name = "surface", run = function(ctx)
			for _, c in ipairs(command.list(ctx.session)) do
				if c.name ~= "surface" then
					ctx:reply(c.usage .. " for " .. c.role .. (c.cheat and ", a cheat" or ""))
				end
			end
		end }`}})
	for _, line := range s.Console(world.RoleAdmin, "surface") {
		l.add("%s", line)
	}
}
