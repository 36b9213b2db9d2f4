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
	base, _ := upgrade.BaseOf(p.dir) // a damaged one has no files, and is for upgrade to report
	plain, shipped := files, map[string]bool{"": true}
	plain.Config = config.Default()
	content, _ := shard.ReadPacks(files) // the run reports the problems
	for _, found := range content.Found {
		name := path.Join(found.Dir, "pack.toml")
		manifest := base.Files[name]
		// A checkout of the source has no base. The name alone would not do, as a pack of the owner's may have had it first.
		if mine, _ := fs.ReadFile(found.FS, "pack.toml"); manifest == nil && bytes.Equal(mine, release.Files[name]) {
			manifest = mine
		}
		shipped[found.Name] = shipped[found.Name] || manifest != nil
		if set := (pack.Override{Pack: found.Name, Key: "enabled", Value: "true"}); manifest != nil && !saysDisabled.Match(manifest) {
			plain.Config.Packs = slices.Insert(plain.Config.Packs, 0, set) // so that off wins, if two packs have one name
		} else {
			set.Value = "false"
			plain.Config.Packs = append(plain.Config.Packs, set)
		}
	}
	named := slices.DeleteFunc(slices.Clone(files.EnablePacks), func(name string) bool { return !shipped[name] })
	return func(test script.Source) (shard.Options, bool) {
		game := plain
		if game.EnablePacks = nil; slices.Contains(named, test.Pack) {
			game.EnablePacks = named
		} else if test.Pack != "" {
			game.EnablePacks = []string{test.Pack}
		}
		return game, shipped[test.Pack] && (base.Files[test.Name] != nil || release.Files[test.Name] != nil)
	}, nil
}
