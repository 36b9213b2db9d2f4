package shard

import (
	"fmt"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/pack"
)

// WithSettings returns the game as it would be with other values for some settings, and the same scripts.
// It returns nil if one of them is wrong.
func (g Game) WithSettings(settings []pack.Override) (*Game, diag.List) {
	settings = slices.Clone(settings)
	for i, set := range settings {
		name, content := set.Pack+"."+set.Key, g.files.Content
		owner, ofPack := strings.CutPrefix(set.Pack, "packs.")
		switch settings[i].Pack = owner; {
		case !ofPack && content.Setting(name) != nil && content.Setting(set.Name()) == nil:
			settings[i].Pack, settings[i].Key = "", name
		case content.Pack(owner) == nil:
			return nil, diag.List{{
				File: set.File, Line: set.Line, Hint: content.SettingHint(name),
				Message: fmt.Sprintf("there is no setting %q, and no pack named %q is on", name, owner),
			}}
		}
	}
	g.opts.Config.Packs = slices.Concat(g.opts.Config.Packs, settings)
	again, problems := ReadGame(g.opts)
	if again == nil {
		return nil, problems
	}
	again.files.Program = g.files.Program
	return again, nil
}
