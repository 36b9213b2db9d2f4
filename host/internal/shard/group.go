package shard

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"moongate/host/diag"
	"moongate/host/internal/load/config"
)

// Group is the worlds of one process: a shard, and then those of its cluster.also, which use its hub and its send pool.
type Group []*Shard

// NewGroup reads the settings of the other folders. Nothing runs until Start.
func NewGroup(first Options) (Group, error) {
	also, log := first.Config.Cluster.Also, first.Log
	if len(also) > 0 {
		first.Log = log.With("world", first.Config.WorldID())
	}
	g := Group{New(first)}
	for _, dir := range also {
		c, err := g.loadNext(dir)
		if err != nil {
			return nil, err
		}
		next := first
		next.Debugger = nil
		next.Dir, next.Config, next.Log, next.beside = dir, c, log.With("world", c.WorldID()), g[0]
		g = append(g, New(next))
	}
	return g, nil
}

func (g Group) loadNext(dir string) (config.Config, error) {
	refuse := func(message, hint string) (config.Config, error) {
		return config.Config{}, diag.Problem{Message: fmt.Sprintf("cluster.also: %s %s", dir, message), Hint: hint}
	}
	folder, err := os.Stat(dir)
	if err != nil || !folder.IsDir() {
		return refuse("is not a folder", `Make a world's folder with "moongate init DIR --join FIRST_DIR".`)
	}
	c, err := config.Load(dir, nil)
	if err != nil {
		return c, err
	}
	for _, s := range g {
		if other, err := os.Stat(filepath.Clean(s.opts.Dir)); err == nil && os.SameFile(folder, other) {
			return refuse("is already run by this process", "List each other world's folder once.")
		} else if s.opts.Config.WorldID() == c.WorldID() {
			return refuse(fmt.Sprintf("has the world id %q, and so has %s", c.WorldID(), s.opts.Dir),
				"Give each world its own cluster.world, which by default comes from shard.name.")
		}
	}
	if c.Cluster.Role == config.RoleLogin || len(c.Cluster.Also) > 0 {
		return refuse("is a login node, or has a cluster.also of its own", `Set its cluster.role to "world", and list every folder in the first.`)
	}
	c.Cluster.Role = config.RoleWorld
	return c, nil
}

// Start starts every world, or none. greet follows each, since the first's password is shown even if a later one fails.
func (g Group) Start(greet func(Greeting)) error {
	for i, s := range g {
		if err := s.Start(); err != nil {
			return errors.Join(s.blame(err), g[:i].Stop())
		}
		greet(s.Greeting())
	}
	return nil
}

// blame says which folder an error is about, where that is not the first.
func (s *Shard) blame(err error) error {
	if err == nil || s.opts.beside == nil {
		return err
	}
	return fmt.Errorf("in the world at %s, from cluster.also:\n%w", s.opts.Dir, err)
}

// Stop ends the first world last, and the others together, so that one failing disk holds up no other's save.
func (g Group) Stop() error {
	if len(g) == 0 {
		return nil
	}
	errs := make([]error, len(g))
	var others sync.WaitGroup
	for i := 1; i < len(g); i++ {
		others.Go(func() { errs[i] = g[i].blame(g[i].Stop()) })
	}
	others.Wait()
	errs[0] = g[0].Stop()
	return errors.Join(errs...)
}

// ShutdownAsked gets a value when a script in any of the worlds wants the process stopped.
func (g Group) ShutdownAsked() <-chan struct{} { return g[0].ShutdownAsked() }

// Type runs a line from the terminal in the first world, or with "@ID " before it in that one.
func (g Group) Type(line string, reply func(string), done func()) {
	if !strings.HasPrefix(line, "@") {
		g[0].Commands().Type(line, reply, done)
		return
	}
	var ids []string
	for _, s := range g {
		ids = append(ids, s.opts.Config.WorldID())
	}
	id, rest, _ := strings.Cut(line[1:], " ")
	if i := slices.Index(ids, strings.ToLower(id)); i >= 0 && rest != "" {
		g[i].Commands().Type(strings.TrimSpace(rest), reply, done)
		return
	}
	reply("Type @WORLD and a command. This process runs: " + strings.Join(ids, ", ") + ".")
	done()
}

// WhyPublic says how other computers can reach any of the worlds, or returns "".
func (g Group) WhyPublic() string {
	for _, s := range g {
		if why := s.node.WhyPublic(nil); why != "" {
			return why
		}
	}
	return ""
}
