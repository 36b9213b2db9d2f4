package reload

import (
	"errors"
	"slices"
	"strings"
	"time"

	"moongate/host/diag"
	"moongate/host/internal/load/config"
	"moongate/host/pack"
)

// change is a request for one line of settings.toml.
type change struct {
	name  string
	value *string // nil takes the line out
}

// ChangeSetting puts a value in force and keeps it in settings.toml, or does neither. nil takes a value out.
// It never blocks, and done is called on the reloader's goroutine.
func (r *Reloader) ChangeSetting(name string, value *string, done func(error)) {
	r.queue(func() { done(r.apply(change{name, value})) })
}

// queue has the reloader's goroutine change a file, between two reloads.
func (r *Reloader) queue(change func()) {
	r.mu.Lock()
	r.changes = append(r.changes, change)
	r.mu.Unlock()
	signal(r.changed)
}

func (r *Reloader) applyChanges() {
	r.mu.Lock()
	changes := r.changes
	r.changes = nil
	r.mu.Unlock()
	for _, change := range changes {
		change()
	}
}

// apply replaces the file last, so that it never holds a value with which the shard would not start.
func (r *Reloader) apply(change change) error {
	began := time.Now()
	old, err := r.config.Again(r.Reader.opts.Dir, false)
	if err != nil {
		return err
	}
	c, err := old.With(change.name, change.value)
	if err != nil {
		return err
	}
	next, problems := r.read(c, nil, false)
	if problems.HasErrors() {
		return c.AsTyped(change.name, onlyErrors(problems))
	}
	draft, err := old.Draft(c)
	if err != nil {
		return err
	}
	defer draft.Discard()
	var summary string
	inForce := r.config
	if !r.Call(func() { summary, problems = r.install(c, next, problems, false, began) }) {
		return errors.New("the shard is stopping")
	} else if problems.HasErrors() {
		return onlyErrors(problems)
	}
	if err := draft.Keep(); err != nil {
		r.config = inForce
		r.askedAt = time.Time{}
		r.reload() // back to what the files say
		return err
	}
	r.echoes(next, true)
	r.Call(func() { r.report(summary, problems, next) })
	return nil
}

// switchesPackOff reports whether the owner has asked for part of the game to go, however large it is.
func (r *Reloader) switchesPackOff(c config.Config, next Files) bool {
	return c.Files() != r.config.Files() && slices.ContainsFunc(r.Installer.World.Content().Packs, func(p *pack.Pack) bool {
		enabled := next.Content.Setting("packs." + p.Name + ".enabled")
		return enabled != nil && enabled.Value() == false
	})
}

func onlyErrors(problems diag.List) diag.List {
	return slices.DeleteFunc(problems, func(p diag.Problem) bool { return p.Severity != diag.Error })
}

// withoutSecrets keeps to the log whatever may quote a value from the config, such as the cluster's token: a reload's problems reach every gm.
func (r *Reloader) withoutSecrets(failure error) diag.List {
	problems := diag.ListOf(failure)
	for i, p := range problems {
		if !strings.HasPrefix(p.Message, "unknown ") && p.Message != config.HalfSaved {
			r.Reader.opts.Log.Error(p.String())
			problems[i].Message, problems[i].Hint = "there is a mistake here", `The shard's log explains it, and so does "moongate check".`
		}
	}
	return problems
}
