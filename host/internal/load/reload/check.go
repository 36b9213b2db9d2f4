package reload

import (
	"maps"
	"slices"

	"moongate/host/diag"
	"moongate/host/internal/load/terrain"
	"moongate/host/internal/load/textfile"
	"moongate/host/script"
)

// ScratchWorld makes a world for Check, whose scripts' errors go to failed.
type ScratchWorld func(first Files, failed func(script.Failure)) (*Installer, error)

// Check loads the files into a scratch world, and counts what loaded, by singular noun. Its problems include the known ones.
func (f *Reader) Check(known diag.List, build ScratchWorld) (loaded map[string]int, problems diag.List) {
	first, problems := f.Read(true)
	if problems = append(problems, known...); problems.HasErrors() {
		return nil, append(problems, f.checkScriptsAnyway(first, problems, build)...)
	}
	in, err := build(first, func(failure script.Failure) { problems = append(problems, failure.Problem) })
	if err != nil {
		return nil, append(problems, diag.ListOf(err)...)
	}
	defer in.Scripts.Close()
	found, content := in.Install(first), first.Content
	loaded = map[string]int{
		"pack": len(content.Packs), "map": len(content.Maps),
		"item template": len(content.Items), "mobile template": len(content.Mobiles),
		"spawner": len(content.Spawners), "teleporter": len(content.Teleporters),
	}
	for _, d := range content.Decorations {
		loaded["decoration"] += len(d.Sites)
	}
	maps.Copy(loaded, in.Scripts.Counts())
	return loaded, append(problems, found...)
}

// checkScriptsAnyway runs the scripts beside templates that have mistakes, so that one run shows the problems of both.
// It does not if a file is missing from either, since all that refers to it would be reported too.
func (f *Reader) checkScriptsAnyway(first Files, known diag.List, build ScratchWorld) (problems diag.List) {
	brokenScript := func(p diag.Problem) bool { return p.Severity == diag.Error && textfile.HasExt(p.File, ".lua") }
	if first.Content == nil || first.Content.Partial || first.Program == nil || slices.ContainsFunc(known, brokenScript) {
		return nil
	}
	if first.Terrain == nil {
		first.Terrain, _ = f.readTerrain(first.Content)
	}
	if first.Terrain == nil {
		const side = 64
		first.Terrain = terrain.Flat(side, side)
	}
	in, err := build(first, func(failure script.Failure) { problems = append(problems, failure.Problem) })
	if err != nil {
		return nil
	}
	defer in.Scripts.Close()
	found := in.Scripts.Load(first.Program, first.Content)
	return append(problems, found...)
}
