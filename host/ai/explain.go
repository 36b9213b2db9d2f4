package ai

import (
	"fmt"
	"strings"
	"time"

	"moongate/host/world"
)

// history is a monster's last changes of action, newest first: each a tick, shifted, over an actionKind. Idling is left out.
type history [6]uint32

const actionBits = 4

// Each kind of action must fit in those bits.
const _ uint = 1<<actionBits - uint(actionCount)

func (h *history) note(v actionKind, now uint32) {
	copy(h[1:], h[:])
	h[0] = now<<actionBits | uint32(v)
}

// Explanation says why a monster does what it does.
type Explanation struct {
	Temperament    string
	Backend        Backend
	Phase          string
	Phases         []string // all that its temperament has
	Dying          bool
	Target, Master *world.Mobile
	Order          string // in words; "" for none
	Obeying        bool   // its order decides now, and not its tree
	Flags          []string
	Conditions     []Condition // all that its tree asks, with Not set on those that are false now
	Row            int         // the leaf of its tree that they choose, from 1; 0 for none
	Because        []Condition // the conditions on the way to that leaf
	Action         Action
	Recent         []Decision // newest first
	Tree           Outline    // all of it; no path is taken while it is dying or a brain decides
}

// Decision is a change of action.
type Decision struct {
	Action string
	Ago    time.Duration
}

// Explain evaluates a monster's conditions as they are now. It returns false if the mobile has no temperament.
func (s *System) Explain(m *world.Mobile) (Explanation, bool) {
	p := s.profileOf(m)
	if p == nil {
		return Explanation{}, false
	}
	t := s.evaluationOf(m)
	e := Explanation{
		Temperament: p.Name(), Backend: s.states[t.slot].backend, Phase: s.Phase(m),
		Dying: isDying(m), Target: s.Target(m), Master: m.Master(),
		Order: s.describeOrder(t.order), Obeying: t.order != nil && s.orderDecides(&t), Flags: m.Instructions().Flags,
	}
	for _, phase := range p.rules.Phases {
		e.Phases = append(e.Phases, phase.Name)
	}
	if e.Backend == ECS && p.table == nil {
		e.Backend = Tree
	}
	tests := p.tests
	if len(tests) == 0 && e.Backend == External {
		tests = []test{{kind: engaged}, {kind: returning}, {kind: strayed}, {kind: targetLost}, {canAttack, anyOne}, {kind: seesPrey}}
	}
	for _, q := range tests {
		c := Condition{Name: conditionWords[q.kind].Name, Not: !s.holds(&t, q)}
		switch {
		case q.kind == inPhase:
			c.Text = p.rules.Phases[q.argument].Name
		case q.kind == flagged:
			c.Text = p.names[q.argument]
		case q.kind != canAttack:
			c.Number = int(q.argument)
		case q.argument != anyOne:
			c.Text = p.rules.Attacks[q.argument].Name
		}
		e.Conditions = append(e.Conditions, c)
	}
	e.Row = int(s.walk(&t))
	r := p.rows[e.Row]
	e.Because, e.Action.Name = r.path, actionWords[r.kind].Name
	if r.kind == attack && r.argument != anyOne {
		e.Action.Text = p.rules.Attacks[r.argument].Name
	} else if r.kind == emit {
		e.Action.Text = p.names[r.argument]
	}
	if e.Obeying {
		e.Row, e.Because, e.Action = 0, nil, Action{Name: actionWords[obey].Name}
	}
	taken := e.Row
	if e.Dying || e.Backend == External {
		taken = 0
	}
	e.Tree = s.outline(&t, p.rules.Tree, p.root, taken)
	for _, entry := range s.histories[t.slot] {
		if v := entry % (1 << actionBits); entry != 0 {
			e.Recent = append(e.Recent, Decision{actionWords[v].Name, time.Duration((s.now<<actionBits-(entry-v))>>actionBits) * world.TickLength})
		}
	}
	return e, true
}

// Lines is the explanation in words.
func (e Explanation) Lines() []string {
	list := func(parts []string) string {
		if len(parts) == 0 {
			return "none"
		}
		return strings.Join(parts, ", ")
	}
	head := fmt.Sprintf("Temperament: %s, on the %s backend", e.Temperament, e.Backend)
	if e.Phase != "" {
		head += ", in phase " + e.Phase
	}
	choice := fmt.Sprintf("Row %d: %s -> %s", e.Row, list(namesOf(e.Because, Condition.String)), e.Action)
	switch {
	case e.Dying:
		choice = "Row: none, as it is dying"
	case e.Obeying:
		choice = "Row: none, as it obeys an order"
	case e.Backend == External:
		choice = "Row: none, as its brain decides"
	case e.Row == 0:
		choice = "Row: none applies -> idle"
	}
	lines := []string{head, "Conditions: " + list(namesOf(e.Conditions, Condition.String)), choice, "Target: " + describe(e.Target)}
	if e.Master != nil {
		lines = append(lines, "Master: "+describe(e.Master))
	}
	if e.Order != "" {
		lines = append(lines, "Order: "+e.Order)
	}
	if len(e.Flags) > 0 {
		lines = append(lines, "Flags: "+list(e.Flags))
	}
	return append(lines, "Recent: "+list(namesOf(e.Recent, func(d Decision) string {
		return fmt.Sprintf("%s %.1f s ago", d.Action, d.Ago.Seconds())
	})))
}

func describe(m *world.Mobile) string {
	if m == nil {
		return "none"
	}
	return fmt.Sprintf("%s (%s)", m.Name(), m.Serial())
}
