// Package bot plays a shard through a real socket, with one interface for every protocol.
//
// A Bot has no goroutine of its own: it reads only inside its methods, so its View changes only there.
package bot

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"moongate/host/internal/net/intent"
	"moongate/host/world"
)

// Protocol is a way to reach a shard.
type Protocol string

// The protocols that a bot speaks.
const (
	UO        Protocol = "uo"
	Sync      Protocol = "syncnet"
	WebSocket Protocol = "websocket" // syncnet, as a browser carries it
)

// answerTimeout is how long a bot waits for an answer. It only ever runs out when something is broken.
const answerTimeout = 2 * time.Minute

// driver is one protocol's half of a bot.
type driver interface {
	// send writes the packets for a request. It reconnects where the protocol does so.
	send(v *View, in intent.Intent) error
	// receive applies the next message to the view. Anything malformed is an error.
	receive(v *View, deadline time.Time) error
	close() error
}

// Bot is one client.
type Bot struct {
	View
	driver  driver
	account string
	spent   uint32 // the last ticket redeemed
}

// Refusal is the shard's reason for turning down a login or a character.
type Refusal string

func (r Refusal) Error() string { return "refused: " + string(r) }

// Dial connects to a host:port: the shard's UO, syncnet or HTTP listener, as the protocol needs.
func Dial(protocol Protocol, address string) (*Bot, error) {
	var d driver
	var err error
	switch protocol {
	case UO:
		d, err = dialUO(address)
	case Sync:
		d, err = dialSync(address, nil)
	case WebSocket:
		d, err = dialSync("ws://"+address+"/sync", http.DefaultClient)
	default:
		err = fmt.Errorf("there is no protocol %q", protocol)
	}
	return newBot(d, err)
}

// DialTLS is Dial for the WebSocket of a shard that serves HTTPS, through a client that trusts it.
func DialTLS(address string, client *http.Client) (*Bot, error) {
	return newBot(dialSync("wss://"+address+"/sync", client))
}

func newBot(d driver, err error) (*Bot, error) {
	if err != nil {
		return nil, err
	}
	return &Bot{driver: d, View: emptyView()}, nil
}

func emptyView() View {
	return View{Mobiles: map[world.Serial]*Mobile{}, Multis: map[world.Serial]*Multi{}, Items: map[world.Serial]*Item{}}
}

// Close drops the connection without logging out.
func (b *Bot) Close() error { return b.driver.close() }

// Conn hands over the connection. That is safe right after Login, when the shard has nothing more to say.
func (b *Bot) Conn() net.Conn {
	if d, ok := b.driver.(*uoDriver); ok {
		return d.conn
	}
	return b.driver.(*syncDriver).conn
}

// Await reads until done reports true. It fails when the connection ends.
func (b *Bot) Await(done func() bool) error {
	deadline := time.Now().Add(answerTimeout)
	for !done() {
		if err := b.driver.receive(&b.View, deadline); err != nil {
			return err
		}
	}
	return nil
}

// Sync returns once the view holds all that the shard had sent, and the answers to all requests so far.
func (b *Bot) Sync() error {
	before := b.pongs
	if err := b.send(intent.Ping{Token: uint32(uint8(before))}); err != nil {
		return err
	}
	return b.Await(func() bool { return b.pongs > before })
}

func (b *Bot) send(in intent.Intent) error { return b.driver.send(&b.View, in) }

// do sends a request and waits until the shard has dealt with it.
func (b *Bot) do(in intent.Intent) error {
	if err := b.send(in); err != nil {
		return err
	}
	return b.Sync()
}

// ask sends a request that is either answered or refused.
func (b *Bot) ask(in intent.Intent, answered func() bool) error {
	b.refusal = ""
	if err := b.send(in); err != nil {
		return err
	}
	if err := b.Await(func() bool { return answered() || b.refusal != "" }); err != nil || b.refusal == "" {
		return err
	}
	return Refusal(b.refusal)
}

// Resume takes up the character of a dropped connection, with that bot's ResumeToken.
func (b *Bot) Resume(account, token string) error {
	b.account = account
	return b.ask(intent.Resume{Account: account, Token: token}, func() bool { return b.ready })
}

// Create makes a character with a plain choice of stats, and enters the world.
func (b *Bot) Create(name string) error {
	choices := world.Choices{Name: name, Race: "human", Strength: 45, Dexterity: 25, Intelligence: 20}
	return b.ask(intent.CreateCharacter{Choices: choices}, func() bool { return b.ready })
}

// Play enters the world, by index in Characters.
func (b *Bot) Play(index int) error {
	return b.ask(intent.Play{Index: index}, func() bool { return b.ready })
}

// Delete deletes a character, by index in Characters.
func (b *Bot) Delete(index int) error {
	before := b.lists
	return b.ask(intent.DeleteCharacter{Index: index}, func() bool { return b.lists > before })
}

// Join logs in and plays the account's first character, making one of the account's name if there is none.
func (b *Bot) Join(account, password string) error {
	return b.JoinWorld("", account, password)
}

// JoinWorld is Join for the world of that name.
func (b *Bot) JoinWorld(name, account, password string) error {
	if err := b.LoginTo(name, account, password); err != nil {
		return err
	}
	if len(b.Characters) > 0 {
		return b.Play(0)
	}
	return b.Create(account)
}

// Logout leaves the world, and returns when the shard has closed the connection.
func (b *Bot) Logout() error {
	if err := b.send(intent.Logout{}); err != nil {
		return err
	}
	return b.AwaitClose()
}

// AwaitClose reads until the shard ends the connection.
func (b *Bot) AwaitClose() error {
	if err := b.Await(func() bool { return false }); !Disconnected(err) {
		return err
	}
	return nil
}

// Disconnected reports whether an error is the end of the connection, rather than a timeout or a fault in the protocol.
func Disconnected(err error) bool {
	if broken, ok := errors.AsType[*net.OpError](err); ok {
		return !broken.Timeout()
	}
	return errors.Is(err, io.EOF) || errors.Is(err, net.ErrClosed)
}
