package luatest

import (
	"fmt"
	"strings"

	"moongate/host/geo"
	"moongate/host/internal/net/intent"
	"moongate/host/script"
	"moongate/host/world"
)

// perform has an online player do work while the test sleeps.
func perform[T any](p *player, c *script.Call, work func() T) (*script.Wait[T], error) {
	if !p.online() {
		return nil, fmt.Errorf("%s is not online", p.account)
	}
	return request(p.run, c, work), nil
}

// act sends one intent, and gives the test the lines that the player reads as a result.
func (p *player) act(c *script.Call, in intent.Intent) (*script.Wait[[]string], error) {
	return perform(p, c, func() []string { return p.reading(func() { p.send(in) }) })
}

// say types a line into the chat, and returns the lines that it then reads. keywords are the ids that a UO client would send with it.
//
//moongate:method TestPlayer.say
func (p *player) say(c *script.Call, text string, keywords script.Opt[[]uint16]) (*script.Wait[[]string], error) {
	return p.act(c, intent.Say{Text: text, Keywords: keywords.Value})
}

// command types a command, with or without its dot, and returns the lines that it then reads.
//
//moongate:method TestPlayer.command
func (p *player) command(c *script.Call, line string) (*script.Wait[[]string], error) {
	return p.act(c, intent.Say{Text: "." + strings.TrimLeft(line, ".[/")})
}

// use double-clicks, and returns the lines that it then reads. Closed bags that it carries are opened first.
//
//moongate:method TestPlayer.use
func (p *player) use(c *script.Call, what world.Entity) (*script.Wait[[]string], error) {
	return p.actOn(c, what, intent.Use{Serial: what.Serial()})
}

// click single-clicks, and returns the lines that it then reads.
//
//moongate:method TestPlayer.click
func (p *player) click(c *script.Call, what world.Entity) (*script.Wait[[]string], error) {
	return p.actOn(c, what, intent.Look{Serial: what.Serial()})
}

// attack asks to fight a mobile, and returns the lines that it then reads.
//
//moongate:method TestPlayer.attack
func (p *player) attack(c *script.Call, target *world.Mobile) (*script.Wait[[]string], error) {
	return p.act(c, intent.Attack{Serial: target.Serial()})
}

// warMode asks to raise its weapon, or with false to lower it, and returns the lines that it then reads.
//
//moongate:method TestPlayer.war_mode
func (p *player) warMode(c *script.Call, on script.Opt[bool]) (*script.Wait[[]string], error) {
	return p.act(c, intent.SetWarMode{On: on.Or(true)})
}

func (p *player) actOn(c *script.Call, what world.Entity, in intent.Intent) (*script.Wait[[]string], error) {
	return perform(p, c, func() []string {
		p.uncover(what)
		return p.reading(func() { p.send(in) })
	})
}

// uncover opens the player's own containers around e, as someone must who wants to click it.
func (p *player) uncover(e world.Entity) {
	it, ok := e.(*world.Item)
	if !ok || it.Holder() != p.mobile {
		return
	}
	if container := it.Location().Container; container != nil && !p.run.Windows.SeesInside(p.session, container) {
		p.uncover(container)
		p.send(intent.Use{Serial: container.Serial()})
	}
}

// lift picks up an item, or that many of a stack, and returns whether it now holds it.
//
//moongate:method TestPlayer.lift
func (p *player) lift(c *script.Call, item *world.Item, amount script.Opt[int]) (*script.Wait[bool], error) {
	return perform(p, c, func() bool {
		p.uncover(item)
		p.send(intent.Lift{Serial: item.Serial(), Amount: amount.Or(item.Amount())})
		return p.held != nil
	})
}

// drop lets go of what it holds: on the ground, or on a container, a stack or a mobile. It returns false if that is refused.
//
//moongate:method TestPlayer.drop
func (p *player) drop(c *script.Call, place script.Place) (*script.Wait[bool], error) {
	return p.release(c, func(held world.Serial) {
		if place.Entity == nil {
			p.send(intent.Drop{Serial: held, X: place.At.X, Y: place.At.Y})
			return
		}
		p.uncover(place.Entity)
		p.send(intent.Drop{Serial: held, Onto: place.Entity.Serial(), X: -1, Y: -1})
	})
}

// equip puts what it holds on itself or another wearer, and returns false if that is refused.
//
//moongate:method TestPlayer.equip
func (p *player) equip(c *script.Call, wearer script.Opt[*world.Mobile]) (*script.Wait[bool], error) {
	return p.release(c, func(held world.Serial) { p.send(intent.Equip{Serial: held, Wearer: wearer.Or(p.mobile).Serial()}) })
}

func (p *player) release(c *script.Call, send func(held world.Serial)) (*script.Wait[bool], error) {
	if p.held == nil {
		return nil, fmt.Errorf("%s holds nothing: lift an item first", p.account)
	}
	held := p.held.Serial()
	return perform(p, c, func() bool {
		p.dropped = false
		send(held)
		return p.dropped
	})
}

// walk turns to "north", "southeast" and so on, and takes one step or that many, while the clock keeps pace.
// It stops where it is blocked, and returns how many it took.
//
//moongate:method TestPlayer.walk
func (p *player) walk(c *script.Call, direction string, steps script.Opt[uint16]) (*script.Wait[int], error) {
	d, ok := geo.ParseDirection(direction)
	if !ok {
		return nil, fmt.Errorf(`%q is not a direction such as "north" or "southeast"`, direction)
	}
	return perform(p, c, func() (taken int) {
		if p.mobile.Facing() != d {
			p.stride(d)
		}
		for taken < int(steps.Or(1)) && p.stride(d) {
			taken++
		}
		return taken
	})
}

// stride asks for a step, waits for the answer, and reports whether the player has moved.
func (p *player) stride(d geo.Direction) bool {
	from := p.mobile.Position()
	p.stepped = false
	p.send(intent.Walk{Direction: d, Seq: p.step})
	for !p.stepped && p.online() && !p.run.stopped() {
		p.run.Tick()
	}
	return p.mobile.Position() != from
}

// target answers its target cursor with a handle or a spot, or cancels it with nil. It returns the lines that it then reads.
//
//moongate:method TestPlayer.target
func (p *player) target(c *script.Call, place script.Opt[script.Place]) (*script.Wait[[]string], error) {
	if p.cursor == nil {
		return nil, fmt.Errorf("%s has no target cursor", p.account)
	}
	at, what := place.Value.At, place.Value.Entity
	in := intent.PickTarget{Cursor: p.cursor.ID, Cancelled: !place.Set, X: at.X, Y: at.Y, Z: at.Z}
	if what != nil {
		in.Serial = what.Serial()
	}
	p.cursor = nil
	return p.actOn(c, what, in)
}
