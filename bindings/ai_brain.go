package bindings

import (
	"errors"
	"fmt"
	"strings"

	"moongate/host/ai"
	"moongate/host/script"
	"moongate/host/world"
)

const brainKind = "brain"

var errNoBrain = errors.New("only a brain can call this; see ai.brain")

// brain is one monster's coroutine.
type brain struct {
	monster *world.Mobile
	name    string
	failed  bool

	job  *script.Job
	turn *ai.Turn             // set while the monster is thinking
	next func(*ai.Turn) error // what the coroutine wants of its next turn
}

func (b *brain) describe() string {
	if b.failed {
		return fmt.Sprintf("Brain: %s, which failed and is off until the next reload", b.name)
	}
	if b.job != nil {
		if file, line := b.job.Where(); file != "" {
			return fmt.Sprintf("Brain: %s, at %s:%d", b.name, file, line)
		}
	}
	return "Brain: " + b.name
}

// defineBrain names a function that runs as a coroutine for each monster that has it, and is given that monster.
// It starts again when it returns, and after a reload. If it fails, that monster follows its temperament's tree.
//
//moongate:func brain
func (*aiModule) defineBrain(c *script.Call, name string, fn *script.Func, options script.Opt[defineOptions]) error {
	if !c.Loading() {
		return errors.New("a brain must be defined at a file's top level")
	} else if name = strings.ToLower(strings.TrimSpace(name)); name == "" {
		return errors.New("a brain needs a name")
	}
	fn.SetLabel("brain " + name)
	return script.DefineOrReplace(c, brainKind, name, fn, options.Value.Override)
}

// brainNames lists the brains, sorted.
//
//moongate:func brains
func (m *aiModule) brainNames() []string { return m.Scripts.Names(brainKind) }

func (m *aiModule) findBrain(name string) *script.Func {
	fn, _ := script.Lookup[*script.Func](m.Scripts, brainKind, strings.ToLower(name))
	return fn
}

// is tells a brain whether conditions hold of its monster, written as for ai.when. After a wait, it first
// sleeps until the monster thinks.
//
//moongate:func is
func (m *aiModule) is(c *script.Call, conditions string) (*script.Wait[bool], error) {
	all, err := parseConditions(conditions)
	if err != nil {
		return nil, err
	}
	return onTurn(m, c, func(_ *brain, turn *ai.Turn, wait *script.Wait[bool]) error {
		for _, condition := range all {
			if holds, err := turn.Is(condition); err != nil {
				return err
			} else if !holds {
				wait.Resume(false)
				return nil
			}
		}
		wait.Resume(true)
		return nil
	})
}

// act has a brain's monster take an action, and sleeps until it thinks again.
//
//moongate:func act
func (m *aiModule) act(c *script.Call, action string) (*script.Wait[script.Nothing], error) {
	a, err := ai.ParseAction(action)
	if err != nil {
		return nil, err
	}
	return onTurn(m, c, func(b *brain, turn *ai.Turn, wait *script.Wait[script.Nothing]) error {
		b.next = func(*ai.Turn) error {
			wait.Resume(script.Nothing{})
			return nil
		}
		return turn.Do(a)
	})
}

// onTurn runs step now if the calling brain's monster is thinking, and otherwise when it next does.
func onTurn[T any](m *aiModule, c *script.Call, step func(*brain, *ai.Turn, *script.Wait[T]) error) (*script.Wait[T], error) {
	b := m.jobs[c.Job()]
	if b == nil {
		return nil, errNoBrain
	}
	wait := script.Suspend[T](c)
	if b.turn != nil && b.monster.InWorld() {
		return wait, step(b, b.turn, wait)
	}
	b.next = func(turn *ai.Turn) error { return step(b, turn, wait) }
	return wait, nil
}

// think is one turn of a monster on the lua backend.
func (m *aiModule) think(turn *ai.Turn) {
	b := m.brains[turn.Mobile]
	if b == nil || b.failed {
		return
	}
	b.turn = turn
	defer func() { b.turn = nil }()
	if next := b.next; next != nil {
		b.next = nil
		if err := next(turn); err != nil { // the coroutine is asleep, so this cannot be raised in it
			file, line := b.job.Where()
			m.Log.Error(fmt.Sprintf("%s:%d: %v", file, line, err))
			m.fail(b)
		}
	}
	if b.job == nil && !b.failed && m.brains[b.monster] == b {
		m.startJob(b)
	}
}

func (m *aiModule) startJob(b *brain) {
	job := new(script.Job)
	b.job, m.jobs[job] = job, b
	job.Start(m.findBrain(b.name), func(err error) {
		if b.job != job {
			return
		}
		if m.stopJob(b); err != nil {
			m.fail(b)
		}
	}, b.monster)
}

func (m *aiModule) stopJob(b *brain) {
	if job := b.job; job != nil {
		b.job, b.next = nil, nil
		delete(m.jobs, job)
		job.Stop()
	}
}

func (m *aiModule) fail(b *brain) {
	m.stopJob(b)
	b.failed = true
	m.Monsters.Refresh(b.monster)
}
