package hosttest

import (
	"slices"
	"strings"
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest/bot"
	"moongate/host/pack"
)

// EachProtocol runs a scenario as a subtest for each protocol, in parallel.
func EachProtocol(t *testing.T, scenario func(*testing.T, bot.Protocol)) {
	for _, protocol := range []bot.Protocol{bot.UO, bot.Sync} {
		t.Run(string(protocol), func(t *testing.T) {
			t.Parallel()
			scenario(t, protocol)
		})
	}
}

// Player is a bot in the world, with shorthands that fail the test on an error.
type Player struct {
	*bot.Bot
	shard *Shard
	gone  bool
}

// Dial connects a bot that has not logged in.
func (s *Shard) Dial(protocol bot.Protocol) *bot.Bot {
	s.t.Helper()
	b, err := bot.Dial(protocol, s.Address(protocol))
	s.must(err)
	s.t.Cleanup(func() { _ = b.Close() })
	return b
}

// Join brings an account's character into the world, making both if need be, and runs a tick so that it sees its surroundings.
func (s *Shard) Join(protocol bot.Protocol, account string) *Player {
	s.t.Helper()
	p := &Player{Bot: s.Dial(protocol), shard: s}
	s.must(p.Join(account, Password))
	s.players = append(s.players, p)
	s.Tick(1)
	return p
}

func (p *Player) sync() {
	p.shard.t.Helper()
	if p.gone {
		return
	}
	err := p.Sync()
	if p.gone = bot.Disconnected(err); !p.gone {
		p.Must(err)
	}
}

// Connected reports whether the shard still answers the player.
func (p *Player) Connected() bool {
	p.sync()
	return !p.gone
}

// Must fails the test on an error.
func (p *Player) Must(err error) {
	p.shard.t.Helper()
	p.shard.must(err)
}

// Command says a line, and returns the lines that the player heard because of it.
func (p *Player) Command(line string) []string {
	p.shard.t.Helper()
	p.Must(p.Sync())
	before := len(p.Lines)
	p.Must(p.Say(line))
	var texts []string
	for _, l := range p.Lines[before:] {
		texts = append(texts, l.Text)
	}
	return texts
}

// Heard reports whether any line so far contains text.
func (p *Player) Heard(text string) bool {
	return slices.ContainsFunc(p.Lines, func(l bot.Line) bool { return strings.Contains(l.Text, text) })
}

// Walk turns if need be and tries to take n steps, with the clock moving at a walker's pace.
func (p *Player) Walk(d geo.Direction, n int) {
	p.shard.t.Helper()
	const ticksPerStep = 4
	if p.Facing != d {
		p.Must(p.SendStep(d, false))
	}
	for range n {
		p.Must(p.SendStep(d, false))
		p.Must(p.Sync())
		p.shard.Tick(ticksPerStep)
	}
	p.Must(p.Sync())
}

// Backpack opens the player's backpack and lists what is directly in it.
func (p *Player) Backpack() []*bot.Item {
	p.shard.t.Helper()
	backpack := p.Worn(pack.LayerBackpack)
	if backpack == nil {
		p.shard.t.Fatal("the player has no backpack")
		return nil
	}
	p.Must(p.Use(backpack.Serial))
	return p.Inside(backpack.Serial)
}

// Packed returns the newest item in the backpack with a graphic, and fails the test if there is none.
func (p *Player) Packed(graphic uint16) *bot.Item {
	p.shard.t.Helper()
	for _, it := range slices.Backward(p.Backpack()) {
		if it.Graphic == graphic {
			return it
		}
	}
	p.shard.t.Fatalf("the backpack has no item with graphic 0x%04X", graphic)
	return nil
}
