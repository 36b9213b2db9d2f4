package shard

import (
	"maps"
	"slices"

	"moongate/host/diag"
	"moongate/host/internal/load/config"
	"moongate/host/internal/load/terrain"
	"moongate/host/internal/load/textfile"
	"moongate/host/internal/net/listen"
	"moongate/host/internal/save/store"
)

// Check loads a shard's files as a start does, but into a scratch world, with no save and no ports.
// It counts what loaded, by singular noun. Scripts run only if all the files could be read.
func Check(opts Options) (loaded map[string]int, problems diag.List) {
	s := New(opts)
	s.saves.Saver = &store.Saver{} // it never runs, so a script's request to save only waits
	first, problems := s.files.read(true)
	if _, err := listen.LoadHTTPS(opts.Config.Network, s.now(), s.log); err != nil {
		problems = append(problems, diag.ListOf(err)...)
	}
	problems = append(problems, s.checkCluster()...)
	if problems.HasErrors() {
		return nil, append(problems, s.checkScriptsAnyway(first, problems)...)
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

// checkCluster finds what would stop the link from opening, short of dialling the hub.
func (s *Shard) checkCluster() diag.List {
	c := s.opts.Config.Cluster
	problems := c.Missing()
	if c.Role == config.RoleWorld && c.URL == "" && c.Token == "" { // which is right for a folder in another's cluster.also
		for i := range problems {
			problems[i].Severity = diag.Warning
		}
	}
	var err error
	if c.Role != config.RoleLone && c.URL != "" {
		_, err = listen.Trusting(c.TLSCA)
	} else if c.Role == config.RoleLogin {
		_, err = listen.LoadPair("cluster", c.TLSCertificate, c.TLSKey, s.now(), s.log)
	}
	_, alsoErr := NewGroup(s.opts)
	return slices.Concat(problems, diag.ListOf(err), diag.ListOf(alsoErr))
}

// checkScriptsAnyway runs the scripts beside templates that have mistakes, so that one run shows the problems of both.
// It does not if a file is missing from either, since all that refers to it would be reported too.
func (s *Shard) checkScriptsAnyway(first release, known diag.List) (problems diag.List) {
	brokenScript := func(p diag.Problem) bool { return p.Severity == diag.Error && textfile.HasExt(p.File, ".lua") }
	if first.content == nil || first.content.Partial || first.program == nil || slices.ContainsFunc(known, brokenScript) {
		return nil
	}
	if first.terrain == nil {
		first.terrain, _ = s.files.readTerrain(first.content)
	}
	if first.terrain == nil {
		const side = 64
		first.terrain = terrain.Flat(side, side)
	}
	if s.buildWorld(first) != nil {
		return nil
	}
	defer s.scripts.Close()
	s.failures = &problems
	found := s.scripts.Load(first.program, first.content)
	return append(problems, found...)
}
