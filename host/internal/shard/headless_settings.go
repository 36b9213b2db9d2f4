package shard

import (
	"fmt"
	"slices"

	"moongate/host/diag"
	"moongate/host/pack"
)

// WithSettings returns the game as it would be with other values for packs' settings, and the same scripts.
// It returns nil if one of them is wrong.
func (g Game) WithSettings(settings []pack.Override) (*Game, diag.List) {
	for _, set := range settings {
		if g.files.Content.Pack(set.Pack) == nil {
			return nil, diag.List{{File: set.File, Line: set.Line, Message: fmt.Sprintf("no pack named %q is on", set.Pack)}}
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
