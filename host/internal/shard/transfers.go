package shard

import (
	"errors"

	"moongate/host/internal/cluster/transfer"
	"moongate/host/world"
)

//lint:ignore ST1005 it is for the player
var errNoOtherWorld = errors.New("There is no other world to travel to.")

func (s *Shard) startTransfers() {
	if s.link != nil {
		s.loop.Call(func() {
			s.transfers = transfer.Start(transfer.Options{Link: s.link, Loop: s.loop, World: s.world, Saver: s.saves.Saver, Roster: s.roster, Sessions: s.sessions, Log: s.log})
		})
	}
}

func (s *Shard) stopTransfers() {
	if s.transfers != nil {
		s.transfers.Stop()
	}
}

func (c control) Transfer(m *world.Mobile, to string, place world.Landing, done func(error)) {
	if s := c.shard; s.transfers != nil {
		s.transfers.Send(m, to, place, done)
	} else {
		s.world.After(0, func() { done(errNoOtherWorld) })
	}
}
