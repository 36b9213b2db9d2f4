package luatest

import (
	"context"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/shard"
	"moongate/host/script"
)

func (s *suite) isShipped(source script.Source) (shipped bool) {
	if s.Shipped != nil {
		_, shipped = s.Shipped(source)
	}
	return shipped
}

// discoverShipped loads a shipped test file without the owner's packs and settings.
// The game is nil for a file of the owner's, and if their lua folder does not load without those.
func (s *suite) discoverShipped(source script.Source) (*shard.Game, []*testCase, diag.List) {
	if s.Shipped == nil {
		return nil, nil, nil
	}
	files, shipped := s.Shipped(source)
	if !shipped {
		return nil, nil, nil
	}
	key := strings.Join(files.EnablePacks, "/")
	if _, read := s.plain[key]; !read {
		files.Compiler = &s.compiler
		s.plain[key], _ = shard.ReadGame(files)
	}
	if s.plain[key] != nil {
		if game, err := s.plain[key].With(source); err == nil {
			if cases, problems := s.discover(game); !problems.HasErrors() {
				return game, cases, problems
			}
		}
	}
	return nil, nil, nil
}

// runShipped runs a test in the plain game, if there is one. If it fails there, it may still pass in the whole game,
// since the owner may have made their lua folder, or the test, rely on a pack of theirs.
func runShipped(ctx context.Context, plain, whole *shard.Game, c *testCase, seed int64) (failures []Failure, output []string) {
	if plain == nil {
		return runCase(ctx, whole, c, seed)
	} else if failures, output = runCase(ctx, plain, c, seed); len(failures) == 0 {
		return nil, nil
	}
	again, _ := runCase(ctx, whole, c, seed)
	if len(again) == 0 {
		return nil, nil
	} else if other := again[0]; !slices.ContainsFunc(failures, func(f Failure) bool { return f.Problem == other.Problem }) {
		other.Message = "with your packs and settings: " + other.Message
		failures = append(failures, other)
	}
	return failures, output
}
