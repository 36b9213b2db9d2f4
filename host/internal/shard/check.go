package shard

import (
	"maps"

	"moongate/host/diag"
	"moongate/host/internal/store"
)

// Check loads a shard's files as a start does, but into a scratch world, with no save and no ports.
// It counts what loaded, by singular noun. Scripts run only if all the files could be read.
func Check(opts Options) (loaded map[string]int, problems diag.List) {
	s := New(opts)
	s.saves.Saver = &store.Saver{} // it never runs, so a script's request to save only waits
	first, problems := s.files.read(true)
	if problems.HasErrors() {
		return nil, problems
	}
	if err := s.buildWorld(first); err != nil {
		return nil, append(problems, diag.ListOf(err)...)
	}
	defer s.scripts.Close()
	s.failures = &problems
	found := s.install(first)
	loaded = map[string]int{
		"pack": len(first.content.Packs), "map": len(first.content.Maps),
		"item template": len(first.content.Items), "mobile template": len(first.content.Mobiles),
	}
	loaded["spawner"], loaded["teleporter"] = len(first.content.Spawners), len(first.content.Teleporters)
	for _, d := range first.content.Decorations {
		loaded["decoration"] += len(d.Sites)
	}
	maps.Copy(loaded, s.scripts.Counts())
	return loaded, append(problems, found...)
}
