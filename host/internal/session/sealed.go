package session

import "moongate/host/internal/seal"

// These types are each a world.Notice.

func (*LoginRefused) IsNotice(seal.Host)     {}
func (*Worlds) IsNotice(seal.Host)           {}
func (*Ticket) IsNotice(seal.Host)           {}
func (*Characters) IsNotice(seal.Host)       {}
func (*CharacterRefused) IsNotice(seal.Host) {}
func (*LoggedOut) IsNotice(seal.Host)        {}
