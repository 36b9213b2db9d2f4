package ai

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Temperament is a way to behave, as data. Start from Defaults.
type Temperament struct {
	Name    string
	Tree    Node
	Backend Backend // of its monsters, until SetBackend says otherwise

	Sight int // tiles within which it notices someone; it loses a target at twice that
	Roam  int // tiles from home within which it patrols, unless it has a spawner
	Leash int // tiles from home beyond which it has strayed

	Wander time.Duration // between steps at ease, on average
	Stride time.Duration // between other steps
	Search time.Duration // for which it follows a target that it cannot see
	Doors  bool          // it opens doors

	Attacks []Attack // in order of preference
	Phases  []Phase  // from full health down
}

// Attack is paced by the loop and resolved by whoever listens for Attacked.
type Attack struct {
	Name     string
	Range    int
	Cooldown time.Duration
	Phase    string // the only phase that has it; "" for all
}

// Phase is a stage of a fight. It begins when health is Below percent or less; the first begins the fight.
type Phase struct {
	Name  string
	Below int
}

// Node is a behaviour tree. It applies if all of When hold, and then gives Do
// or, if it has children, the action of the first that applies.
type Node struct {
	When     []Condition
	Do       Action
	Children []Node
}

// Backend is what makes a monster's decisions.
type Backend uint8

// The backends.
const (
	ECS      Backend = iota // batch passes and a decision table
	Tree                    // a walk of the tree for each monster
	External                // the function given to SetBrain
)

func (b Backend) String() string { return [...]string{"ecs", "tree", "lua"}[b] }

// ParseBackend is the inverse of String.
func ParseBackend(name string) (Backend, error) {
	for b := range External + 1 {
		if strings.EqualFold(name, b.String()) {
			return b, nil
		}
	}
	return 0, unknown("backend", name, []string{"ecs", "tree", "lua"})
}

const (
	maxAttacks = 8
	maxPhases  = 16
	maxSight   = 32 // what World.PlayerNear answers for
	maxLeash   = 10_000
)

// Defaults is a temperament with the usual numbers, one melee attack and no tree.
func Defaults(name string) Temperament {
	return Temperament{
		Name: name, Sight: 8, Roam: 5, Leash: 20, Doors: true,
		Wander: 8 * time.Second, Stride: 400 * time.Millisecond, Search: 5 * time.Second,
		Attacks: []Attack{{Name: "melee", Range: 1, Cooldown: 2 * time.Second}},
	}
}

func (t *Temperament) check() error {
	if strings.TrimSpace(t.Name) == "" {
		return errors.New("it needs a name")
	}
	err := cmp.Or(
		between("sight", t.Sight, 1, maxSight), between("leash", t.Leash, 1, maxLeash), between("roam", t.Roam, 0, t.Leash),
		lasting("wander", t.Wander), lasting("stride", t.Stride), lasting("search", t.Search),
		between("the backend", int(t.Backend), 0, int(External)),
		between("the number of attacks", len(t.Attacks), 0, maxAttacks), between("the number of phases", len(t.Phases), 0, maxPhases),
		distinct("attack", t.attackNames()), distinct("phase", t.phaseNames()),
	)
	above := 100
	for _, p := range t.Phases[min(1, len(t.Phases)):] {
		err, above = cmp.Or(err, between(fmt.Sprintf("the health at which phase %q begins", p.Name), p.Below, 1, above-1)), p.Below
	}
	for _, a := range t.Attacks {
		err = cmp.Or(err, between(fmt.Sprintf("the range of %q", a.Name), a.Range, 1, maxSight), lasting(fmt.Sprintf("the cooldown of %q", a.Name), a.Cooldown))
		if a.Phase != "" && !slices.Contains(t.phaseNames(), a.Phase) {
			err = cmp.Or(err, unknown("phase", a.Phase, t.phaseNames()))
		}
	}
	return err
}

func (t *Temperament) attackNames() []string {
	return namesOf(t.Attacks, func(a Attack) string { return a.Name })
}

func (t *Temperament) phaseNames() []string {
	return namesOf(t.Phases, func(p Phase) string { return p.Name })
}

func namesOf[T any](list []T, name func(T) string) []string {
	names := make([]string, len(list))
	for i, x := range list {
		names[i] = name(x)
	}
	return names
}

func between(what string, n, low, high int) error {
	if n < low || n > high {
		return fmt.Errorf("%s must be from %d to %d, got %d", what, low, high, n)
	}
	return nil
}

func lasting(what string, d time.Duration) error {
	if d <= 0 || d > 24*time.Hour {
		return fmt.Errorf("%s must be more than 0 seconds and at most a day, got %v", what, d)
	}
	return nil
}

func distinct(what string, names []string) error {
	for i, name := range names {
		if name == "" {
			return fmt.Errorf("%s %d needs a name", what, i+1)
		}
		if slices.Index(names, name) < i {
			return fmt.Errorf("two %ss are named %q", what, name)
		}
	}
	return nil
}
