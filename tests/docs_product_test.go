package tests

import (
	"encoding/json"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/world"
)

// product knows the names that the program has, for checking the manual against.
type product struct {
	t       *testing.T
	url     string
	metrics string
	help    map[string]string // by verb: "", " pack", " pack new"
	names   map[string]bool   // ".command", "--flag", "GET /route", "owner.member", and "owner." for each owner
}

func describeProduct(t *testing.T) *product {
	program := sharedProgram(t)
	// A login node has every route and metric.
	s := hosttest.Start(t, hosttest.Options{
		Systems: true,
		Set:     []string{"cluster.role=login", "cluster.world=first", "cluster.listen=127.0.0.1:0", "cluster.token=a token for this test alone"},
		Files: map[string]string{"lua/names.lua": `command.register{ name = "names", run = function(ctx)
			for _, c in ipairs(command.list(ctx.session)) do ctx:reply("." .. c.name) end
			for _, s in ipairs(settings.list()) do ctx:reply(s.name) end
		end }`},
	})
	p := &product{t: t, url: s.URL(), help: map[string]string{}, names: map[string]bool{}}
	for _, name := range s.Console(world.RoleAdmin, "names") {
		p.names[name] = true
	}
	for name := range strings.FieldsSeq(s.Eval(`local names = {}
		for _, globals in ipairs{ _G, getmetatable(_G).__index } do
			for owner, value in pairs(globals) do
				for member in pairs(type(value) == "table" and value or {}) do names[#names + 1] = owner .. "." .. tostring(member) end
			end
		end
		return table.concat(names, " ")`)) {
		owner, member, _ := strings.Cut(name, ".")
		p.add(owner, member)
	}
	_, p.metrics = p.get("/metrics")
	var api struct{ Paths map[string]map[string]any }
	if _, text := p.get("/openapi.json"); json.Unmarshal([]byte(text), &api) != nil {
		t.Fatal(text)
	}
	for path, methods := range api.Paths {
		for method := range methods {
			p.names[strings.ToUpper(method)+" "+path] = true
			p.names[strings.ToUpper(method)+" "+strings.TrimPrefix(path, "/api/v1")] = true
			p.names[path[strings.LastIndex(path, "/"):]] = true
		}
	}
	p.readHelp(program, "")
	p.readSources()
	return p
}

func (p *product) add(owner, member string) {
	p.names[owner+"."], p.names[owner+"."+member] = true, true
}

func (p *product) get(path string) (status int, body string) {
	response, err := http.Get(p.url + path)
	if err != nil {
		p.t.Fatal(err)
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}

func (p *product) serves(path string) bool {
	status, _ := p.get(path)
	return status != http.StatusNotFound || p.names[path]
}

var (
	helpVerbs = regexp.MustCompile(`Available Commands:\n((?:  .*\n)+)`)
	helpFlag  = regexp.MustCompile(`--[a-z-]+`)
)

func (p *product) readHelp(program hosttest.Program, verb string) {
	p.help[verb] = program.Run(strings.Fields(verb + " --help")...)
	for _, flag := range helpFlag.FindAllString(p.help[verb], -1) {
		p.names[flag] = true
	}
	if verbs := helpVerbs.FindStringSubmatch(p.help[verb]); verbs != nil {
		for line := range strings.Lines(verbs[1]) {
			p.readHelp(program, verb+" "+strings.Fields(line)[0])
		}
	}
}

// takes reports whether a command line has only verbs and flags that exist.
func (p *product) takes(words []string) bool {
	verb := ""
	for i, word := range words {
		word = strings.TrimSuffix(word, `\`) // the first of a table's alternatives
		afterFlag := i > 0 && words[i-1][0] == '-'
		if p.help[verb+" "+word] != "" {
			verb += " " + word
		} else if helpVerbs.MatchString(p.help[verb]) && !afterFlag && word != "" && word[0] >= 'a' && word[0] <= 'z' {
			return false
		}
	}
	return !slices.ContainsFunc(helpFlag.FindAllString(strings.Join(words, " "), -1), func(flag string) bool {
		return !strings.Contains(p.help[verb], flag+" ")
	})
}
