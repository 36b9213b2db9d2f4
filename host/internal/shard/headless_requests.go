package shard

import (
	"errors"
	"time"

	"moongate/host/service/httpcall"
	"moongate/host/world"
)

var (
	errNoNetwork  = errors.New("a headless world has no network")
	errNoAccounts = errors.New("a headless world has no accounts file")
)

// SetTime moves the calendar, and leaves the world's own clock alone.
func (h *Headless) SetTime(now time.Time) { h.epoch = now.UTC().Add(-h.World.Now()) }

func (o offline) SendHTTP(r httpcall.Request, done func(httpcall.Response, error)) {
	response, err := httpcall.Response{}, errNoNetwork
	if fake := o.headless.FakeHTTP; fake != nil {
		response, err = fake(r)
	}
	o.headless.World.After(0, func() { done(response, err) })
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
