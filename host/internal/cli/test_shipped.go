package cli

import (
	"bytes"
	"io/fs"
	"path"
	"regexp"
	"slices"

	"moongate/host/internal/load/config"
	"moongate/host/internal/load/upgrade"
	"moongate/host/internal/shard"
	"moongate/host/pack"
	"moongate/host/script"
)

var saysDisabled = regexp.MustCompile(`(?m)^enabled\s*=\s*false`)

// shippedTests tells the tests that came with a release from the owner's, and gives the game that each was written for:
// the shard's own files, with the default settings and only the packs that the release has on.
func (p *program) shippedTests(files shard.Options) (func(script.Source) (shard.Options, bool), error) {
	release, err := releaseOf(p.Options)
	if err != nil {
		return nil, err
	}
	base, _ := upgrade.BaseOf(p.dir)     // a damaged one has no files, and is for upgrade to report
	content, _ := shard.ReadPacks(files) // the run reports the problems
	shipped, onByDefault := map[string]*pack.Pack{}, map[string]bool{}
	var core []string
	for _, found := range content.Found {
		name := path.Join(found.Dir, "pack.toml")
		manifest := base.Files[name]
		// A checkout of the source has no base. The name alone would not do, as a pack of the owner's may have had it first.
		if mine, _ := fs.ReadFile(found.FS, "pack.toml"); manifest == nil && bytes.Equal(mine, release.Files[name]) {
			manifest = mine
		}
		if manifest != nil {
			shipped[found.Name], onByDefault[found.Name] = found, !saysDisabled.Match(manifest)
			if onByDefault[found.Name] && !found.System {
				core = append(core, found.Name)
			}
		}
	}
	named := slices.DeleteFunc(slices.Clone(files.EnablePacks), func(name string) bool { return shipped[name] == nil })
	return func(test script.Source) (shard.Options, bool) {
		game := files
		if game.EnablePacks = nil; slices.Contains(named, test.Pack) {
			game.EnablePacks = named
		} else if test.Pack != "" {
			game.EnablePacks = []string{test.Pack}
		}
		wanted := withDependencies(shipped, slices.Concat(core, game.EnablePacks))
		game.Config = config.Default()
		for _, found := range content.Found {
			set := pack.Override{Pack: found.Name, Key: "enabled", Value: "true"}
			if shipped[found.Name] == found && onByDefault[found.Name] && wanted[found.Name] {
				game.Config.Packs = slices.Insert(game.Config.Packs, 0, set) // so that off wins, if two packs have one name
			} else {
				set.Value = "false"
				game.Config.Packs = append(game.Config.Packs, set)
			}
		}
		return game, (test.Pack == "" || shipped[test.Pack] != nil) && (base.Files[test.Name] != nil || release.Files[test.Name] != nil)
	}, nil
}

// withDependencies gives the names, and all that those packs depend on, optionally or not.
func withDependencies(packs map[string]*pack.Pack, names []string) map[string]bool {
	all := map[string]bool{}
	for i := 0; i < len(names); i++ {
		if p := packs[names[i]]; p != nil && !all[p.Name] {
			all[p.Name], names = true, append(names, p.Named...)
		}
	}
	return all
}
