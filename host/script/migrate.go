package script

import (
	"fmt"
	"path"
	"slices"
	"time"

	"github.com/Masterminds/semver/v3"

	"moongate/host/diag"
	"moongate/host/geo"
	"moongate/host/pack"
	"moongate/host/world"
)

// A migration may visit every entity of a large world, so its budget is far above a hook's.
const (
	migrationInstructions = 2_000_000_000
	migrationTime         = time.Minute
)

const migrationKind = "migration"

// migration brings a pack's saved data up to a version.
type migration struct {
	pack    string
	version *semver.Version
	fn      *Func
}

// DefineMigration has fn run once, at the end of a load, when the calling file's pack has reached version.
func DefineMigration(c *Call, version string, fn *Func) error {
	v, err := semver.NewVersion(version)
	switch {
	case !c.Loading():
		return diag.Problem{Message: "a migration must be declared at a file's top level"}
	case c.Pack() == "":
		return diag.Problem{Message: "the shard's own lua folder has no version to migrate to", Hint: "Move this into the lua folder of a pack."}
	case err != nil:
		return diag.Problem{Message: fmt.Sprintf("%.60q is not a version", version), Hint: `Write up to three numbers with dots, such as "1.2.0".`}
	}
	return Define(c, migrationKind, c.Pack()+" "+v.String(), migration{c.Pack(), v, fn})
}

// migrate runs the migrations that are due, in the packs' order, and stops at the first that fails.
func (s *state) migrate() {
	for _, p := range s.content.Packs {
		if !s.problems.HasErrors() {
			s.migratePack(p)
		}
	}
}

func (s *state) migratePack(p *pack.Pack) {
	w, steps := s.rt.world, s.migrationsOf(p.Name)
	saved := w.Packs().Version(p.Name)
	if saved == "" { // a first install has no old data
		saved = p.Version
	}
	from, to := pack.ParseVersion(saved), pack.ParseVersion(p.Version)
	problem := diag.Problem{File: path.Join(p.Dir, "pack.toml")}
	switch {
	case len(steps) > 0 && (from == nil || to == nil):
		problem.Message = fmt.Sprintf("migrations cannot be ordered between the versions %q and %q", saved, p.Version)
		problem.Hint = `Write up to three numbers with dots, such as "1.2.0".`
		s.problems = append(s.problems, problem)
		return
	case from != nil && to != nil && to.LessThan(from):
		// The saved version stays, or the way back up would run its migrations twice.
		problem.Severity = diag.Warning
		problem.Message = fmt.Sprintf("the pack %s is at version %s, but its saved data is from %s", p.Name, p.Version, saved)
		problem.Hint = "Migrations are not undone, and will not run again."
		s.problems = append(s.problems, problem)
		return
	}
	// A script may arrive after the pack.toml that raised the version, so what is due goes by what has run.
	// There is no record of what ran before the first version that was noted, in an older save or on a first install.
	firstVersions, done := w.Notes("first version"), w.Notes(migrationKind)
	if pack.ParseVersion(firstVersions.Get(p.Name)) == nil {
		firstVersions.Set(p.Name, saved)
	}
	first := pack.ParseVersion(firstVersions.Get(p.Name))
	for _, m := range steps {
		key := p.Name + " " + m.version.String()
		if m.version.GreaterThan(to) {
			s.warn(m.fn, fmt.Sprintf("the migration to %s has not run, since the pack is at version %s", m.version, p.Version), "It runs when the version in pack.toml is raised.")
		} else if m.version.GreaterThan(first) && done.Get(key) == "" {
			if err := s.runMigration(m); err != nil {
				s.problems = append(s.problems, *err)
				return
			}
			done.Set(key, "done")
		}
	}
	w.Packs().SetVersion(p.Name, p.Version)
}

func (s *state) migrationsOf(pack string) (steps []migration) {
	for _, name := range s.rt.Names(migrationKind) {
		if m, _ := Lookup[migration](s.rt, migrationKind, name); m.pack == pack {
			steps = append(steps, m)
		}
	}
	slices.SortStableFunc(steps, func(a, b migration) int { return a.version.Compare(b.version) })
	return steps
}

func (s *state) runMigration(m migration) *diag.Problem {
	return s.runLong(m.fn, fmt.Sprintf("the migration of %s to %s", m.pack, m.version))
}

// runLong calls fn with the budget of a migration. what names it if it fails.
func (s *state) runLong(fn *Func, what string) *diag.Problem {
	c := s.rt.begin(fn)
	err := s.vm.CallLong(fn.fn, migrationInstructions, migrationTime)
	if s.rt.end(c, err); err == nil {
		return nil
	}
	p := failureOf(err).Problem
	if p.File == "" {
		p.File, p.Line = fn.Where()
	}
	p.Message = what + " failed: " + p.Message
	return &p
}

// MigrateTraveller brings a parcel, whose data suits these versions of packs, up to this world's.
// A migration is written for a whole world that has had it already, so only what it does to the traveller is kept.
func (rt *Runtime) MigrateTraveller(p *world.Parcel, at geo.Point, versions map[string]string) (*world.Parcel, error) {
	var due []migration
	for _, each := range rt.world.Content().Packs {
		from, to := pack.ParseVersion(versions[each.Name]), pack.ParseVersion(rt.world.Packs().Version(each.Name))
		for _, m := range rt.live.migrationsOf(each.Name) {
			if from != nil && to != nil && m.version.GreaterThan(from) && !m.version.GreaterThan(to) {
				due = append(due, m)
			}
		}
	}
	if len(due) == 0 {
		return p, nil
	}
	defer func() { rt.traveller = nil; rt.settle() }()
	return rt.world.Accounts().Rehearse(p, at, func(who *world.Mobile) error {
		rt.traveller = who
		for _, m := range due {
			if problem := rt.live.runMigration(m); problem != nil {
				return *problem
			}
		}
		return nil
	})
}

// Visits reports whether a loop over the world takes in an entity. One in a traveller's migration takes in only what travels.
func (c *Call) Visits(e world.Entity) bool {
	who := c.rt.traveller
	it, isItem := e.(*world.Item)
	return who == nil || e == world.Entity(who) || isItem && it.Holder() == who
}
