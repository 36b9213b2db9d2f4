package tests

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// readersOwn matches the files that the manual asks its reader to make, or that a verb makes.
var readersOwn = regexp.MustCompile(`my_|swamp|stone|tonic|luck|north_gate|content/imported|content/pets`)

// notNames look like names, but are functions that the manual says are absent, fields of /health's answer,
// a command of sqlite3, files, an argument of .props, and what ClassicUO takes in its chat line.
var notNames = strings.Fields("skills.magery /hello /add /rem /accept /decline /quit teleporters.csv .map multi.mul multi.idx string.dump string.gfind table.foreach save.status cluster.status .schema .gitignore")

// manualRule finds one kind of name in a piece of code, and says whether the product has it.
type manualRule struct {
	kind    string
	pattern *regexp.Regexp
	exists  func(match []string) bool
}

func manualRules(p *product) []manualRule {
	rule := func(kind, pattern string, exists func([]string) bool) manualRule {
		return manualRule{kind, regexp.MustCompile(pattern), exists}
	}
	return []manualRule{
		rule("command", `^\.([a-z]+)(?: |$)`, func(m []string) bool { return p.names["."+m[1]] }),
		rule("verb or flag", `^(?:\./)?moongate( [^#|>]*)`, func(m []string) bool { return p.takes(strings.Fields(m[1])) }),
		rule("flag", `^--[a-z-]+`, func(m []string) bool { return p.names[m[0]] }),
		rule("route", `^(?:GET|POST|PUT|PATCH|DELETE) /[^ ?]*`, func(m []string) bool { return p.names[m[0]] }),
		rule("address", `^/[a-z.]+$`, func(m []string) bool { return p.serves(m[0]) }),
		rule("metric", `^moongate_\w+`, func(m []string) bool { return strings.Contains(p.metrics, m[0]) }),
		rule("path", `(?:^| \./)((?:host|bindings|lua|content|tools|tests|docs|\.ci)/[\w./-]*)`, func(m []string) bool {
			_, err := os.Stat(filepath.Join("..", m[1]))
			return err == nil || readersOwn.MatchString(m[1])
		}),
		rule("library", `(?:^|require\(")lib\.([\w.]+)`, func(m []string) bool {
			_, err := os.Stat("../lua/lib/" + strings.ReplaceAll(m[1], ".", "/") + ".lua")
			return err == nil || m[1] == "text.wrap" // an example of a folder
		}),
		rule("pack's library", `(?:^|require\(")(\w+):lib\.([\w.]+)`, func(m []string) bool {
			_, err := os.Stat("../content/" + m[1] + "/lua/lib/" + strings.ReplaceAll(m[2], ".", "/") + ".lua")
			return err == nil || m[1] == "swamp" // the manual's example of a pack
		}),
		rule("Lua name, Go name or config key", `^\*?(\w+)[.:](\w+)`, func(m []string) bool { return m[2] == "lib" || p.hasMember(m[1], m[2]) }),
	}
}

// The references are left out, being generated. The pages' Lua blocks are run by TestEveryPagesLuaRuns.
func TestEveryNameInTheManualResolves(t *testing.T) {
	t.Parallel()
	rules, checked := manualRules(describeProduct(t)), map[string]int{}
	for _, page := range append(manualPages(t), "../README.md") {
		if strings.HasSuffix(page, "-reference.md") {
			continue
		}
		examples := strings.Join(codeBlocks(t, page, "lua"), "")
		pieces := markdownCode.FindAllString(proseOf(t, page), -1)
		for _, block := range codeBlocks(t, page, "sh") {
			pieces = append(pieces, strings.Split(block, "\n")...)
		}
		for _, piece := range pieces {
			for _, rule := range rules {
				match := rule.pattern.FindStringSubmatch(strings.Trim(piece, "`"))
				if match == nil {
					continue
				}
				checked[rule.kind]++
				registered := strings.Contains(examples, `name = "`+strings.Trim(match[0], ". ")+`"`)
				if !registered && !slices.Contains(notNames, match[0]) && !rule.exists(match) {
					t.Errorf("%s: %s names no %s", page, piece, rule.kind)
				}
			}
		}
	}
	for _, rule := range rules {
		if checked[rule.kind] == 0 {
			t.Errorf("the manual seems to have no %s", rule.kind)
		}
	}
}

func TestAWrongNameInTheManualIsCaught(t *testing.T) {
	t.Parallel()
	rules := manualRules(describeProduct(t))
	for _, piece := range []string{
		".fly", "moongate frobnicate", "moongate pack fly", "moongate check --fly", "--fly", "GET /fly", "POST /stats", "/fly", "moongate_fly",
		"host/fly", "go test ./tools/fly", "lib.fly", "timer.fly()", "player:fly()", "e.fly", "network.fly", "world.Fly", "World.Fly",
	} {
		caught := false
		for _, rule := range rules {
			match := rule.pattern.FindStringSubmatch(piece)
			caught = caught || match != nil && !rule.exists(match)
		}
		if !caught {
			t.Errorf("%s would pass", piece)
		}
	}
}
