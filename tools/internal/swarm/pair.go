package swarm

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest/bot"
	"moongate/host/pack"
	"moongate/host/world"
)

// moveInterval is the time between a pair's moves.
const moveInterval = 400 * time.Millisecond

// pair is two whole clients that fight or trade. Each costs far more than a walker.
type pair struct {
	bots           [2]*bot.Bot
	swings, trades atomic.Int64
	offered        world.Serial // one item goes back and forth
	giver          *bot.Bot
}

func (s *swarm) joinPairs(ctx context.Context, acting *sync.WaitGroup) error {
	for n := 0; n < s.Fighters+s.Traders; n += 2 {
		p := new(pair)
		for i := range p.bots {
			index := s.Walkers + n + i
			b, err := s.login(index)
			if err == nil && len(b.Characters) > 0 {
				err = b.Play(0)
			} else if err == nil {
				err = b.Create(Name(s.Prefix, index))
			}
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return fmt.Errorf("%s cannot join: %w", Name(s.Prefix, index), err)
			}
			p.bots[i] = b
		}
		move := p.trade
		if n < s.Fighters {
			move = p.fight
		}
		s.pairs = append(s.pairs, p)
		acting.Go(func() {
			if err := p.play(ctx, move); err != nil {
				s.dropped(err)
			}
		})
	}
	return nil
}

func (p *pair) play(ctx context.Context, move func(b, other *bot.Bot) error) error {
	for sleep(ctx, moveInterval) {
		for i, b := range p.bots {
			if err := cmp.Or(b.Sync(), move(b, p.bots[1-i])); err != nil {
				return err
			}
			b.Lines, b.Opened, b.Fight = nil, nil, bot.Fight{Combatant: b.Combatant, Swings: b.Swings} // or they grow without end
		}
	}
	return nil
}

// fight chases the nearest creature that is fair game, or else the other of the pair.
func (p *pair) fight(b, other *bot.Bot) error {
	for _, swing := range b.Swings {
		if swing.Attacker == b.Self {
			p.swings.Add(1)
		}
	}
	b.Swings = nil
	const attackable, murderer = 3, 6
	foe, at, found := other.Self, other.At, false
	for _, m := range b.Mobiles {
		fair := m.Serial != b.Self && !m.Dead && m.Notoriety >= attackable && m.Notoriety <= murderer
		if fair && (!found || away(b.At, m.At) < away(b.At, at)) {
			foe, at, found = m.Serial, m.At, true
		}
	}
	if b.Combatant != foe {
		if err := cmp.Or(b.SetWarMode(true), b.Attack(foe)); err != nil {
			return err
		}
	}
	return approach(b, at)
}

// trade offers something from the backpack to the other, and accepts whatever window is open.
func (p *pair) trade(b, other *bot.Bot) error {
	if b.Trade != nil {
		if b.Trade.Accepted {
			return nil
		}
		return b.AcceptTrade(true)
	}
	if away(b.At, other.At) > 1 {
		return approach(b, other.At)
	}
	var backpack world.Serial
	for _, it := range b.Items {
		if it.Wearer == b.Self && it.Layer == pack.LayerBackpack {
			backpack = it.Serial
		}
	}
	if err := b.Use(backpack); err != nil {
		return err
	}
	for _, it := range b.Items {
		if it.Container != backpack || backpack == 0 || it.Amount > 1 || p.offered != 0 && it.Serial != p.offered {
			continue
		}
		if p.offered != 0 && p.giver != b {
			p.trades.Add(1)
		}
		p.offered, p.giver = it.Serial, b
		return cmp.Or(b.Lift(it.Serial, 1), b.DropOn(it.Serial, other.Self))
	}
	return nil
}

func approach(b *bot.Bot, to geo.Point) error {
	if away(b.At, to) <= 1 {
		return nil
	}
	squared := func(p geo.Point) int { return (p.X-to.X)*(p.X-to.X) + (p.Y-to.Y)*(p.Y-to.Y) }
	best := b.Facing
	for d := range geo.Direction(8) {
		if squared(b.At.Next(d)) < squared(b.At.Next(best)) {
			best = d
		}
	}
	return b.SendStep(best, true)
}

func away(a, b geo.Point) int { return outside(geo.Around(a, 0), b) }
