package tests

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"moongate/content"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// goModulesPage has examples that need a program of their own.
const goModulesPage = "../docs/go-modules.md"

// codeBlocks returns a page's fenced blocks in one language, indented ones included.
func codeBlocks(t *testing.T, page, language string) (blocks []string) {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	fenced := regexp.MustCompile("(?ism)^[ \t>]*(?:```+|~~~+) *" + language + `\b[^\n]*\n(.*?)^[ \t>]*(?:` + "```|~~~)")
	for _, block := range fenced.FindAllStringSubmatch(string(text), -1) {
		blocks = append(blocks, block[1])
	}
	return blocks
}

// packOfPage names the pack of a page's examples. A page about a shipped pack must not write over that pack.
func packOfPage(page string) string {
	name := strings.ToLower(strings.TrimSuffix(filepath.Base(page), ".md"))
	if _, err := fs.Stat(content.Files, name); err == nil {
		return name + pagePackSuffix
	}
	return name
}

const pagePackSuffix = "_page"

// examplesOf makes a pack of a page's Lua, and of the single templates there that the Lua names.
func examplesOf(t *testing.T, page string) map[string]string {
	name := packOfPage(page)
	folder := "content/" + name + "/"
	needs, shipped := strings.CutSuffix(name, pagePackSuffix)
	if !shipped {
		needs = "base"
	}
	files := map[string]string{folder + "pack.toml": fmt.Sprintf("name = %q\nversion = \"1\"\ndependencies = [%q]", name, needs)}
	for _, block := range codeBlocks(t, page, "toml") {
		if strings.HasPrefix(block, "overrides = ") {
			files[folder+"pack.toml"] += "\n" + block
		}
	}
	scripts := strings.Join(codeBlocks(t, page, "lua"), "")
	for i, block := range codeBlocks(t, page, "json") {
		var template struct{ ID string }
		if json.Unmarshal([]byte(block), &template) == nil && template.ID != "" && strings.Contains(scripts, template.ID) {
			files[fmt.Sprintf("%s%d.json", folder, i)] = block
		}
	}
	for i, block := range codeBlocks(t, page, "lua") {
		file := fmt.Sprintf("%slua/example%d", folder, i+1)
		if strings.Contains(block, "test.case") {
			file += "_test"
		}
		files[file+".lua"] = block
	}
	return files
}

// The tutorial has a test of its own in host. Each other page's Lua must load with no warning, and its tests must pass. What its handlers do is for a scenario like the next.
func TestEveryPagesLuaRuns(t *testing.T) {
	t.Parallel()
	pages, _ := filepath.Glob("../*.md")
	err := filepath.WalkDir("../docs", func(name string, _ fs.DirEntry, err error) error {
		if filepath.Ext(name) == ".md" && filepath.ToSlash(name) != goModulesPage && filepath.Base(name) != "tutorial.md" {
			pages = append(pages, name)
		}
		return err
	})
	pages = slices.DeleteFunc(pages, func(page string) bool { return len(codeBlocks(t, page, "lua")) == 0 })
	if err != nil || len(pages) == 0 {
		t.Fatal("no page has Lua:", err)
	}
	// One shard has every page's pack, switched off, since making a shard costs as much as testing it.
	program, files := sharedProgram(t), map[string]string{}
	for _, page := range pages {
		maps.Copy(files, examplesOf(t, page))
		folder := "content/" + packOfPage(page)
		files[folder+"/pack.toml"] += "\nenabled = false"
		files[folder+"/lua/stay_test.lua"] = `test.case("a player can stay", function() test.player(); test.advance(61) end)`
	}
	dir := program.Init(files)
	for _, page := range pages {
		t.Run(packOfPage(page), func(t *testing.T) {
			t.Parallel()
			name := packOfPage(page)
			if out := sharedProgram(t).Run("test", "--dir", dir, "--pack", name, "content/"+name+"/"); strings.Contains(out, "warning") {
				t.Error(out)
			}
		})
	}
}

func TestTheManualsLuaExamples(t *testing.T) {
	t.Parallel()
	files := examplesOf(t, "../docs/modding.md")
	maps.Copy(files, examplesOf(t, "../docs/commands.md"))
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

func TestTheManualsMigration(t *testing.T) {
	t.Parallel()
	files := examplesOf(t, "../docs/packs.md")
	manifest := "content/packs/pack.toml"
	files[manifest] = "name = \"packs\"\nversion = \"0.1.0\""
	s := hosttest.Start(t, hosttest.Options{Files: files})
	id := s.Eval(`local potion = item.spawn("bog_potion", terrain.start()); potion.vars.charges = 3; return potion.id`)
	s.Write(manifest, strings.Replace(files[manifest], "0.1.0", "0.2.0", 1))
	problems := s.Reload()
	if got := s.Eval("return item.get(" + id + ").vars.doses"); got != "3" {
		t.Error(got, problems)
	}
}
