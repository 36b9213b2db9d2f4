package shard

import (
	"context"
	"errors"

	"moongate/host/diag"
	"moongate/host/internal/web/admin"
	"moongate/host/internal/web/inspect"
	"moongate/host/service/topic"
	"moongate/host/world"
)

func (s *Shard) callLive(work func(inspect.Live)) bool {
	return s.loop.Call(func() {
		work(inspect.Live{World: s.world, Scripts: s.scripts, Monsters: s.monsters, Trace: s.saves.Trace})
	})
}

func (s *Shard) census(now Perf) inspect.Census {
	saved := s.saves.Status()
	return inspect.Census{
		Players: now.Players, Monsters: now.Mobiles - s.world.CharacterCount(), Items: now.Items, Ticks: now.Ticks, Overruns: now.Overruns,
		Lua: s.scripts.TimeByPack(), SavedAt: saved.SavedAt, SaveErr: saved.Err,
	}
}

func (a adminWorld) Logs(after uint64, limit int) inspect.LogPage {
	return a.logs.After(after, limit)
}

func (a adminWorld) Reload(ctx context.Context) (inspect.Reload, error) {
	outcome := make(chan inspect.Reload, 1)
	a.reloads.ask(func(string, diag.List) { outcome <- a.LastReload() })
	select {
	case r := <-outcome:
		return r, nil
	case <-ctx.Done():
		return inspect.Reload{}, ctx.Err()
	case <-a.reloads.quit:
		return inspect.Reload{}, admin.ErrUnavailable
	}
}

func operatorOf(who admin.Caller) Operator {
	return Operator{Name: who.Name, Role: who.Role, Client: "api"}
}

func (a adminWorld) Command(ctx context.Context, who admin.Caller, line string) ([]string, error) {
	replies, err := a.Run(ctx, operatorOf(who), line)
	if errors.Is(err, errStopped) {
		err = admin.ErrUnavailable
	}
	return replies, err
}

func (a adminWorld) Completions(who admin.Caller, line string) []world.CompletionOption {
	return a.Complete(operatorOf(who), line)
}

func (a adminWorld) Broadcast(text string) (told int, err error) {
	w, c, line := a.world, control{a.Shard}, "[Staff] "+text
	if !a.loop.Call(func() {
		c.Publish(topic.Message{Topic: "broadcast", From: c.WorldID(), Data: c.EncodeMessage(line)}) // the other worlds' scripts show it
		for _, session := range w.Players() {
			w.Post(session, &world.Message{Text: line, Hue: warningHue})
			told++
		}
	}) {
		return 0, admin.ErrUnavailable
	}
	return told, nil
}
