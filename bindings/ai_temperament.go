package bindings

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"moongate/host/ai"
	"moongate/host/diag"
	"moongate/host/script"
)

const temperamentKind = "temperament"

// temperamentSpec is a way for monsters to behave. What it leaves out comes from the one that it extends.
type temperamentSpec struct {
	// Name is what a mobile template's ai says.
	Name string `lua:"name,required"`
	// Override replaces the temperament of that name, also for those that extend it.
	Override bool
	// Extends names a temperament, from any file, to start from. An override may name the one that it replaces.
	Extends string
	// Tree gives the first of its branches that applies. "inherit" stands for the tree that it extends.
	Tree script.Opt[[]script.Value] `type:"(Branch|string)[]"`
	// Sight is the tiles within which it notices someone; 8 by default. It loses a target at twice that.
	Sight script.Opt[int]
	// Roam is the tiles from home within which it patrols, unless it has a spawner; 5 by default.
	Roam script.Opt[int]
	// Leash is the tiles from home beyond which it has strayed; 20 by default.
	Leash script.Opt[int]
	// Wander is the average seconds between steps at ease; 8 by default.
	Wander script.Opt[time.Duration]
	// Stride is the seconds between other steps; 0.4 by default.
	Stride script.Opt[time.Duration]
	// Search is the seconds for which it follows a target that it cannot see; 5 by default.
	Search script.Opt[time.Duration]
	// Doors says whether it opens them; true by default.
	Doors script.Opt[bool]
	// Backend is "ecs" by default.
	Backend string `type:"\"ecs\"|\"tree\""`
	// Attacks are by name, each with range, cooldown, phase and any data for the rules. They are merged,
	// key by key, into those that it extends, and false removes one.
	Attacks map[string]script.Value `type:"table<string, table|false>"`
	// Phases go from full health down.
	Phases    script.Opt[[]phaseSpec]
	OnSpawn   *script.Func `type:"fun(e: SpawnEvent)"`
	OnAggro   *script.Func `type:"fun(e: AggroEvent)"`
	OnAttack  *script.Func `type:"fun(e: AttackEvent): boolean?"` // It may return false to cancel the attack.
	OnPhase   *script.Func `type:"fun(e: PhaseEvent)"`
	OnArrived *script.Func `type:"fun(e: ArrivedEvent)"`
	OnEmit    *script.Func `type:"fun(e: EmitEvent)"`
	OnDeath   *script.Func `type:"fun(e: {mobile: Mobile, killer: Mobile?})"`
}

// phaseSpec is a stage of a fight.
type phaseSpec struct {
	Name string `lua:"name,required"`
	// Below is the percentage of its hits at which the phase begins. The first phase has none.
	Below int
}

// temperament is a definition. Until it is resolved, it holds only what the script wrote.
type temperament struct {
	temperamentSpec
	where   diag.Problem
	tree    ai.Node
	attacks map[string]*attackSpec

	rules            ai.Temperament
	profile          *ai.Profile // nil if it has a mistake
	visited, settled bool
}

// define adds a temperament, at a file's top level. A reload changes the monsters that already have it.
//
//moongate:func temperament
func (*aiModule) define(c *script.Call, spec temperamentSpec) (err error) {
	if !c.Loading() {
		return errors.New("a temperament must be defined at a file's top level")
	}
	spec.Name, spec.Extends = strings.ToLower(strings.TrimSpace(spec.Name)), strings.ToLower(spec.Extends)
	t := &temperament{temperamentSpec: spec, attacks: map[string]*attackSpec{}}
	t.where.File, t.where.Line = c.Where()
	if spec.Tree.Set {
		if t.tree, err = firstOf(c, spec.Tree.Value); err != nil {
			return fmt.Errorf("the tree: %w", err)
		}
	} else if spec.Extends == "" {
		return withHint("it needs a tree, or a temperament to extend", `For the usual behaviour, add extends = "aggressive".`)
	}
	for _, name := range slices.Sorted(maps.Keys(spec.Attacks)) {
		if t.attacks[name], err = readAttack(c, name, spec.Attacks[name]); err != nil {
			return err
		}
	}
	for event, hook := range map[string]*script.Func{
		"spawn": spec.OnSpawn, "aggro": spec.OnAggro, "attack": spec.OnAttack, "phase": spec.OnPhase, "death": spec.OnDeath,
		"arrived": spec.OnArrived, "emit": spec.OnEmit,
	} {
		if hook != nil {
			hook.SetLabel(fmt.Sprintf("on_%s of %s", event, spec.Name))
		}
	}
	return script.DefineOrReplace(c, temperamentKind, spec.Name, t, spec.Override)
}

func (m *aiModule) findTemperament(name string) *temperament {
	t, _ := script.Lookup[*temperament](m.Scripts, temperamentKind, name)
	return t
}

func (m *aiModule) compile() (profiles []*ai.Profile, problems diag.List) {
	for _, name := range m.Scripts.Names(temperamentKind) {
		t := m.findTemperament(name)
		if m.resolve(t, &problems); t.profile != nil {
			profiles = append(profiles, t.profile)
		}
	}
	return profiles, problems
}

// resolve compiles t, after all that it extends.
func (m *aiModule) resolve(t *temperament, problems *diag.List) {
	if t.visited {
		return
	}
	t.visited = true
	defer func() { t.settled = true }()
	report := func(message, hint string) {
		p := t.where
		p.Message, p.Hint = fmt.Sprintf("the temperament %q: %s", t.Name, message), hint
		*problems = append(*problems, p)
	}
	parent := rootTemperament()
	if t.Extends != "" {
		if parent = m.findTemperament(t.Extends); t.Override && t.Extends == t.Name {
			parent = script.Replaced(m.Scripts, temperamentKind, t.Name, t)
		}
		if parent == nil {
			report(fmt.Sprintf("there is no temperament %q to extend", t.Extends), oneOf(t.Extends, m.Scripts.Names(temperamentKind)))
			return
		}
		if m.resolve(parent, problems); !parent.settled {
			report(fmt.Sprintf("it extends %q, and so itself", t.Extends), "")
		}
		if parent.profile == nil {
			return
		}
	}
	err := t.derive(parent)
	if err == nil {
		t.profile, err = ai.Compile(t.rules)
	}
	if err != nil {
		t.profile = nil
		report(err.Error(), "")
	} else if notice := t.profile.Notice(); notice != "" {
		p := t.where
		p.Severity, p.Message = diag.Warning, notice
		*problems = append(*problems, p)
	}
}

// rootTemperament is what one that extends nothing starts from.
func rootTemperament() *temperament {
	return &temperament{rules: ai.Defaults(""), attacks: map[string]*attackSpec{}}
}

// derive fills in from parent what t leaves out, and makes its rules.
func (t *temperament) derive(parent *temperament) (err error) {
	t.OnSpawn, t.OnAggro = cmp.Or(t.OnSpawn, parent.OnSpawn), cmp.Or(t.OnAggro, parent.OnAggro)
	t.OnAttack, t.OnPhase = cmp.Or(t.OnAttack, parent.OnAttack), cmp.Or(t.OnPhase, parent.OnPhase)
	t.OnArrived, t.OnEmit = cmp.Or(t.OnArrived, parent.OnArrived), cmp.Or(t.OnEmit, parent.OnEmit)
	t.OnDeath = cmp.Or(t.OnDeath, parent.OnDeath)

	r := parent.rules
	r.Name, r.Doors = t.Name, t.Doors.Or(r.Doors)
	r.Sight, r.Leash = t.Sight.Or(r.Sight), t.Leash.Or(r.Leash)
	r.Roam = t.Roam.Or(min(r.Roam, r.Leash))
	r.Wander, r.Stride, r.Search = t.Wander.Or(r.Wander), t.Stride.Or(r.Stride), t.Search.Or(r.Search)
	if t.Backend != "" {
		if r.Backend, err = ai.ParseBackend(t.Backend); err != nil {
			return err
		} else if r.Backend == ai.External {
			return errors.New("the lua backend is chosen by the brain of a template")
		}
	}
	if t.Tree.Set {
		var inherits bool
		if r.Tree, inherits = fillInherit(t.tree, r.Tree); inherits && t.Extends == "" {
			return fmt.Errorf("its tree says %q, but it extends nothing", inherit)
		} else if sizeOf(r.Tree) > maxBranches {
			return errTreeSize
		}
	}
	if t.Phases.Set {
		r.Phases = nil
		for _, p := range t.Phases.Value {
			r.Phases = append(r.Phases, ai.Phase(p))
		}
	}
	if t.Extends == "" && len(t.attacks) == 0 {
		t.attacks["melee"] = &attackSpec{}
	}
	t.attacks, r.Attacks, err = mergeAttacks(parent.attacks, t.attacks)
	t.rules = r
	return err
}
