package shard

import (
	"errors"
	"time"

	"moongate/host/diag"
	"moongate/host/pack"
	"moongate/host/service/httpcall"
	"moongate/host/world"
)

// offline is the shard as the bindings of a headless world see it.
type offline struct {
	control
	headless *Headless
}

var (
	errNoSave     = errors.New("a headless world has no save")
	errNoNetwork  = errors.New("a headless world has no network")
	errNoAccounts = errors.New("a headless world has no accounts file")
)

func (o offline) later(work func()) { o.headless.queued = append(o.headless.queued, work) }

func (o offline) Save(done func(error)) { o.later(func() { done(errNoSave) }) }

func (o offline) Trace(_ world.Serial, done func([]world.LedgerEntry, error)) {
	o.later(func() { done(nil, errNoSave) })
}

// Reload loads the same files again, so that a test can see what outlasts a reload.
func (o offline) Reload(done func(summary string, problems diag.List)) {
	o.later(func() {
		summary, problems := "Reloaded.", o.shard.reloads.Installer.Install(o.headless.files)
		if problems.HasErrors() {
			summary = "Reload failed."
		}
		o.shard.report.Reloaded(summary, problems)
		done(summary, problems)
	})
}

func (o offline) ChangeSetting(_ *world.Session, _ string, _ *string, done func(error)) {
	o.later(func() { done(errors.New("a headless world has no settings file; give test.case the option settings")) })
}

// EditPack changes this world's reading of the files, and no file.
func (o offline) EditPack(e pack.Edit, done func(diag.List, error)) {
	o.later(func() {
		next, warnings, err := o.headless.files.Edited(e)
		if err == nil {
			o.headless.files = next
			o.shard.reloads.Installer.InstallEdit(next)
		}
		done(warnings, err)
	})
}

func (o offline) SendHTTP(_ httpcall.Request, done func(httpcall.Response, error)) {
	o.headless.World.After(0, func() { done(httpcall.Response{}, errNoNetwork) })
}

func (o offline) Ban(_ world.Role, _, _ string, _ time.Duration, done func(error)) {
	o.later(func() { done(errNoAccounts) })
}

func (o offline) Unban(_ world.Role, _ string, done func(error)) {
	o.later(func() { done(errNoAccounts) })
}

func (o offline) SetRole(_ world.Role, _ string, _ world.Role, done func(error)) {
	o.later(func() { done(errNoAccounts) })
}
