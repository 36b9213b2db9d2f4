package bot

import (
	"fmt"
	"slices"

	"moongate/host/internal/net/intent"
)

// Login goes as far as the character list of the first world.
func (b *Bot) Login(account, password string) error { return b.LoginTo("", account, password) }

// LoginTo goes as far as the character list of the world of that name.
func (b *Bot) LoginTo(name, account, password string) error {
	if err := b.ListWorlds(account, password); err != nil {
		return err
	}
	if err := b.Choose(name); err != nil {
		return err
	}
	return b.Redeem()
}

// ListWorlds gives the password, and fills Worlds.
func (b *Bot) ListWorlds(account, password string) error {
	b.account = account
	return b.ask(intent.Login{Account: account, Password: password}, func() bool { return b.Worlds != nil })
}

// Choose gets a ticket for one of Worlds; "" is the first.
func (b *Bot) Choose(name string) error {
	index := slices.Index(b.Worlds, name)
	if name == "" {
		index = 0
	} else if index < 0 {
		return fmt.Errorf("%s is not among the worlds %q", name, b.Worlds)
	}
	return b.ask(intent.ChooseWorld{Index: index}, func() bool { return b.ticket != 0 })
}

// Redeem takes the ticket to its world. Calling it again sends the same key.
func (b *Bot) Redeem() error {
	before := b.lists
	b.spent = b.ticket
	return b.ask(intent.Redeem{Key: b.ticket, Account: b.account}, func() bool { return b.lists > before })
}

// Follow waits to be handed over to another world, and returns with the view of the character there. Only syncnet can.
func (b *Bot) Follow() error {
	if err := b.AwaitClose(); err != nil {
		return err
	}
	if b.ticket == b.spent {
		return fmt.Errorf("the connection ended with no ticket, after %v", b.Lines)
	}
	old := b.View
	b.View = emptyView()
	b.ticket, b.onward, b.spent = old.ticket, old.onward, old.ticket
	return b.ask(intent.Redeem{Key: b.ticket, Account: b.account}, func() bool { return b.ready })
}
