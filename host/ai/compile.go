package ai

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"moongate/host/world"
)

const (
	maxTests = 14 // in a decision table, which doubles with each
	maxNodes = 1000
	maxNames = 127 // of flags and signals, in one temperament and the brains of its monsters
	anyOne   = -1  // as the argument of can_attack and attack
)

// test is a Condition with its names looked up.
type test struct {
	kind     conditionKind
	argument int16
}

// compiledAction is an Action with its names looked up.
type compiledAction struct {
	kind     actionKind
	argument int8
}

// branch is a compiled Node.
type branch struct {
	when     []clause
	children []branch
	row      uint16 // of a leaf
}

type clause struct {
	test
	want bool
}

// row is one leaf of the tree. Row 0 is for when none applies.
type row struct {
	compiledAction
	path []Condition
}

// Profile is a compiled Temperament, shared by all the monsters that have it.
type Profile struct {
	table *table // nil if it has too many tests
	rules Temperament
	root  branch
	rows  []row
	tests []test   // each once, in the order of the passes
	names []string // of the flags and signals that tests and actions refer to
	nodes int

	restlessness             uint32 // out of 1<<32, for each think at ease
	strideTicks, searchTicks uint32
	allyRange                int
}

// Compile checks a temperament and works out its decision table.
func Compile(t Temperament) (*Profile, error) {
	t.Attacks, t.Phases = slices.Clone(t.Attacks), slices.Clone(t.Phases)
	p := &Profile{rules: t, rows: []row{{}}}
	err := t.check()
	if err == nil && (t.Backend != External || t.Tree.Do.Name != "" || len(t.Tree.Children) > 0) {
		p.root, err = p.compileNode(t.Tree, nil)
	}
	if err != nil {
		return nil, fmt.Errorf("temperament %q: %w", t.Name, err)
	}
	p.strideTicks, p.searchTicks = ticks(t.Stride), ticks(t.Search)
	p.restlessness = uint32(min(thinkInterval<<32/uint64(ticks(t.Wander)), 1<<32-1))
	slices.SortStableFunc(p.tests, func(a, b test) int { return cmp.Compare(a.kind, b.kind) })
	if len(p.tests) <= maxTests {
		p.table = tabulate(p)
	}
	return p, nil
}

// Name is the temperament's name.
func (p *Profile) Name() string { return p.rules.Name }

// Notice is what the temperament's author should know, or "".
func (p *Profile) Notice() string {
	if p.table != nil {
		return ""
	}
	return fmt.Sprintf("temperament %q has %d conditions and a decision table holds %d, so it runs as a tree, which is slower",
		p.Name(), len(p.tests), maxTests)
}

func ticks(d time.Duration) uint32 { return uint32(max((d+world.TickLength/2)/world.TickLength, 1)) }

func (p *Profile) compileNode(n Node, path []Condition) (branch, error) {
	var b branch
	if p.nodes++; p.nodes > maxNodes {
		return b, fmt.Errorf("its tree has more than %d nodes", maxNodes)
	}
	if (n.Do.Name == "") == (len(n.Children) == 0) {
		return b, errors.New("each node of its tree needs either an action or children")
	}
	path = slices.Concat(path, n.When)
	for _, c := range n.When {
		q, err := p.test(c)
		if err != nil {
			return b, err
		}
		if !slices.Contains(p.tests, q) {
			p.tests = append(p.tests, q)
		}
		if q.kind == allyFighting {
			p.allyRange = max(p.allyRange, int(q.argument))
		}
		b.when = append(b.when, clause{q, !c.Not})
	}
	for _, child := range n.Children {
		grown, err := p.compileNode(child, path)
		if err != nil {
			return b, err
		}
		b.children = append(b.children, grown)
	}
	if len(n.Children) > 0 {
		return b, nil
	}
	d, err := p.compileAction(n.Do)
	b.row, p.rows = uint16(len(p.rows)), append(p.rows, row{d, path})
	return b, err
}

func (p *Profile) test(c Condition) (test, error) {
	i, err := findWord("condition", conditionWords[:], c.Name, c.Number, c.Text)
	argument := c.Number
	switch {
	case err != nil:
	case conditionKind(i) == inPhase:
		if argument = slices.IndexFunc(p.rules.Phases, func(x Phase) bool { return x.Name == c.Text }); argument < 0 {
			err = unknown("phase", c.Text, p.rules.phaseNames())
		}
	case conditionKind(i) == flagged:
		argument, err = p.nameIndex(c.Text)
	case conditionKind(i) == canAttack:
		argument, err = p.attackNamed(c.Text)
	case conditionKind(i) == allyFighting:
		argument = cmp.Or(argument, p.rules.Sight)
	}
	return test{conditionKind(i), int16(argument)}, err
}

func (p *Profile) compileAction(a Action) (compiledAction, error) {
	i, err := findWord("action", actionWords[:obey], a.Name, 0, a.Text)
	argument := 0
	if err == nil && actionKind(i) == attack {
		argument, err = p.attackNamed(a.Text)
	} else if err == nil && actionKind(i) == emit {
		argument, err = p.nameIndex(a.Text)
	}
	return compiledAction{actionKind(i), int8(argument)}, err
}

func (p *Profile) attackNamed(name string) (int, error) {
	i := slices.IndexFunc(p.rules.Attacks, func(a Attack) bool { return a.Name == name })
	if i < 0 && name != "" {
		return anyOne, unknown("attack", name, p.rules.attackNames())
	}
	return i, nil
}

func (p *Profile) nameIndex(name string) (int, error) {
	if i := slices.Index(p.names, name); i >= 0 {
		return i, nil
	} else if err := checkName(name); err != nil {
		return 0, err
	} else if len(p.names) == maxNames {
		return 0, fmt.Errorf("a temperament and its brains may use %d names of flags and signals at most", maxNames)
	}
	p.names = append(p.names, name)
	return len(p.names) - 1, nil
}

// choose walks the tree, asking only what it must, and returns a row.
func (b *branch) choose(holds func(test) bool) uint16 {
	for _, c := range b.when {
		if holds(c.test) != c.want {
			return 0
		}
	}
	for i := range b.children {
		if row := b.children[i].choose(holds); row != 0 {
			return row
		}
	}
	return b.row
}
