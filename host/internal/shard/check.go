package shard

import (
	"slices"

	"moongate/host/diag"
	"moongate/host/internal/load/config"
	"moongate/host/internal/load/reload"
	"moongate/host/internal/net/listen"
	"moongate/host/pack"
	"moongate/host/script"
)

// Check loads a shard's files as a start does, but into a scratch world, with no save and no ports.
// It counts what loaded, by singular noun. Scripts run only if all the files could be read.
func Check(opts Options) (loaded map[string]int, problems diag.List) {
	s := New(opts)
	_, tlsErr := listen.LoadHTTPS(opts.Config.Network, s.now(), s.log)
	return s.reloads.Reader.Check(slices.Concat(diag.ListOf(tlsErr), s.checkCluster()), func(first reload.Files, failed func(script.Failure)) (*reload.Installer, error) {
		return s.reloads.Installer, s.buildWorld(first, func(o *script.Options) { o.Report, o.Audit = failed, true })
	})
}

// Declarations returns a shard's content with all that its scripts declare about it, unless the problems include an error.
func Declarations(opts Options) (content *pack.Content, problems diag.List) {
	s := New(opts)
	_, problems = s.reloads.Reader.Check(nil, func(first reload.Files, failed func(script.Failure)) (*reload.Installer, error) {
		content = first.Content
		return s.reloads.Installer, s.buildWorld(first, func(o *script.Options) { o.Report, o.Print = failed, func(string) {} })
	})
	return content, problems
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
