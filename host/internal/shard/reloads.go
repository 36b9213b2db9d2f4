package shard

import (
	"moongate/host/diag"
	"moongate/host/internal/load/reload"
	"moongate/host/pack"
	"moongate/host/script"
)

func newReader(o Options) *reload.Reader {
	return reload.NewReader(reload.Options{
		Dir: o.Dir, Config: o.Config, Log: o.Log, Lua: o.Lua, Content: o.Content, EnablePacks: o.EnablePacks, Compiler: o.Compiler,
	})
}

// ReadPacks reads a shard's packs, but not its maps or scripts.
func ReadPacks(opts Options) (*pack.Content, diag.List) { return newReader(opts).ReadPacks() }

func (s *Shard) wireReloads() {
	s.report, s.reloads = &reload.Reporter{Log: s.log}, reload.New(newReader(s.opts))
	s.reloads.Installer, s.reloads.Report, s.reloads.Call = new(reload.Installer), s.report, s.loop.Call
	s.reloads.Done = func(summary string, problems diag.List, read reload.Files) {
		s.metrics.Reloaded(!problems.HasErrors())
		s.inspector.Reloaded(summary, problems, read.Sources)
	}
}

func (s *Shard) watchFiles() error {
	if !s.opts.Watch {
		return nil
	}
	return s.reloads.Watch()
}

func (s *Shard) installed(files reload.Files) {
	s.node.NotePacks()
	s.sprites.Set(files.Content)
	s.inspector.Installed(files.Terrain, files.Content, files.Sources)
}

func (s *Shard) scriptFailed(f script.Failure) {
	s.metrics.ScriptErrors.Inc()
	s.report.ScriptFailed(f)
}

// Reload reads the shard's files again, and waits for the outcome. The world's goroutine must not call it.
func (s *Shard) Reload() diag.List {
	outcome := make(chan diag.List, 1)
	s.reloads.Ask(func(_ string, problems diag.List) { outcome <- problems })
	select {
	case problems := <-outcome:
		s.loop.Call(func() {}) // so that staff have been told
		return problems
	case <-s.reloads.Stopped():
		return diag.List{{Message: errStopped.Error()}}
	}
}

// control is the shard as the bindings see it.
type control struct{ shard *Shard }

func (c control) Name() string { return c.shard.opts.Config.Shard.Name }

func (c control) Reload(done func(summary string, problems diag.List)) { c.shard.reloads.Ask(done) }

func (c control) EditPack(e pack.Edit, done func(diag.List, error)) {
	c.shard.reloads.EditPack(e, func(warnings diag.List, err error) { c.shard.loop.Post(func() { done(warnings, err) }) })
}
