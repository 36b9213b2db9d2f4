package ai

import (
	"errors"

	"moongate/host/world"
)

// Turn is one think of a monster on the External backend. It is valid until the brain returns.
type Turn struct {
	Mobile      *world.Mobile
	Temperament string

	system *System
	chosen compiledAction
}

// SetBrain names the function that thinks for External monsters. It is called outside any transaction.
// has says whether it can think for a monster whose template or instructions name a brain; if not, that one follows its tree.
func (s *System) SetBrain(think func(*Turn), has func(*world.Mobile) bool) {
	s.brain, s.hasBrain = think, has
}

var errTurnOver = errors.New("this monster is not thinking now")

// Is evaluates a condition.
func (t *Turn) Is(c Condition) (bool, error) {
	if t.Mobile == nil || !t.system.thinking(t.Mobile) {
		return false, errTurnOver
	}
	evaluation := t.system.evaluationOf(t.Mobile)
	q, err := evaluation.profile.test(c)
	return err == nil && t.system.holds(&evaluation, q) != c.Not, err
}

// Do chooses the action that is performed when the brain returns.
func (t *Turn) Do(a Action) error {
	if t.Mobile == nil || !t.system.thinking(t.Mobile) {
		return errTurnOver
	}
	d, err := t.system.profileOf(t.Mobile).compileAction(a)
	if err == nil {
		t.chosen = d
	}
	return err
}

func (s *System) runBrains() {
	for _, m := range s.dueBrains {
		if !s.thinking(m) || isDying(m) {
			continue
		}
		p := s.profileOf(m)
		s.turn = Turn{Mobile: m, Temperament: p.Name(), system: s}
		s.brain(&s.turn)
		s.turn.Mobile = nil
		if s.thinking(m) && !isDying(m) && s.profileOf(m) == p {
			t := s.evaluationOf(m)
			t.action = s.turn.chosen
			s.perform(&t)
		}
	}
	clear(s.dueBrains)
}
