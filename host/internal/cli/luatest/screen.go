package luatest

import (
	"fmt"
	"slices"

	"moongate/host/internal/net/intent"
	"moongate/host/internal/session"
	"moongate/host/script"
	"moongate/host/service/roster"
	"moongate/host/service/window"
	"moongate/host/world"
)

// screen is what a fake client remembers of its notices. Each new kind of window is a field here,
// a case in see, and a method in actions.go that answers it.
type screen struct {
	windows
	journal     []string
	sights      []string
	ticket      uint32
	sky         world.Ambience
	skills      [256]uint16 // tenths, by number
	book        world.SpellbookShown
	refusal     string // of a character
	cursor      *window.Cursor
	held        *world.Item
	closedTrade world.Serial // its box in the last trade window that closed
	dropped     bool         // how the last drag ended
	step        uint8        // the number of the next
	stepped     bool         // the last has been answered
}

func (r *run) deliver(posted world.Posted) {
	for _, p := range r.players {
		if posted.To == p.session || posted.To == nil && p.session.Mobile() != nil && posted.Area.Contains(p.session.Mobile().Position()) {
			p.see(posted.Notice)
		}
	}
}

func (p *player) see(notice world.Notice) {
	p.seeWindow(notice)
	switch n := notice.(type) {
	case *session.Ticket:
		p.ticket = n.Key
	case *session.CharacterRefused:
		p.refusal = n.Text
	case *world.Entered:
		p.mobile, p.sky = n.Mobile, world.Ambience{}
	case *world.Weather:
		p.sky.Weather = *n
	case *world.RulesChanged: // tests read shard.rules()
	case *world.Light:
		p.sky.Light = *n
	case *world.Music:
		p.sky.Music = *n
	case *world.Closed:
		p.read(n.Reason)
		p.cursor, p.held = nil, nil
	case *world.Message:
		p.read(n.Text)
	case *world.Spoken:
		if n.Kind == world.Label {
			p.read(n.Text)
		} else {
			p.read(n.Name + ": " + n.Text)
		}
	case *window.Cursor:
		if n.Intent != window.Withdrawn {
			p.cursor = n
		} else if p.cursor != nil && p.cursor.ID == n.ID {
			p.cursor = nil
		}
	case *world.SkillsShown:
		for _, s := range n.Skills {
			p.skills[s.Number] = s.Value
		}
	case *world.SkillChanged:
		p.skills[n.Number] = n.Value
	case *world.SpellbookShown:
		p.book = *n
	case *world.Animated:
		p.sights = append(p.sights, fmt.Sprintf("animate %s %s", n.Mobile.Name(), n.Animation))
	case *world.Damaged:
		p.sights = append(p.sights, fmt.Sprintf("damage %s %d", n.Mobile.Name(), n.Amount))
	case *world.Died:
		p.sights = append(p.sights, "death "+n.Mobile.Name())
	case *world.Sound:
		p.sights = append(p.sights, fmt.Sprintf("sound 0x%X", n.ID))
	case *world.Effect:
		p.sights = append(p.sights, fmt.Sprintf("effect 0x%X", n.Graphic))
	case *world.Lifted:
		p.held = n.Item
	case *window.TradeClosed:
		p.closedTrade = n.Box
	case *world.DragEnded:
		p.read(p.run.World.Rules().Text(n.Refusal.Phrase()))
		p.held, p.dropped = nil, n.Refusal == world.Allowed
	case *intent.StepAccepted:
		p.step, p.stepped = max(n.Seq+1, 1), true
	case *world.Placed:
		p.step, p.stepped = 0, true
	case *session.Worlds, *session.Characters, *session.LoginRefused, *session.LoggedOut, *roster.SteppedOut:
		// It logs in by a fixed script, and learns of the end from Closed.
	case *intent.Pong, *intent.Resynced, *intent.StatusAsked, *intent.Named, *intent.ViewRange, *intent.TerrainChunk, *intent.Completions:
		// It never asks for these.
	case *intent.StepDenied, *world.Paperdoll, *world.WarModeChanged, *world.CombatantChanged, *world.BecameGhost, *world.Cured, *world.Swung, *world.ColourChanged,
		*window.Opened, *window.TooltipChanged, *window.TradeOpened, *window.TradeMarks, *world.Sailed:
		// A test reads what these tell of from the world.
	}
}

func (p *player) read(line string) {
	if line != "" {
		p.journal = append(p.journal, line)
		p.run.note(p.account + " reads: " + line)
	}
}

// reading returns the lines that arrive during work.
func (p *player) reading(work func()) []string {
	from := len(p.journal)
	work()
	return slices.Clone(p.journal[min(from, len(p.journal)):])
}

// lines returns all that it has read: chat lines, labels, refusals, and speech as "Name: text".
//
//moongate:method TestPlayer.journal
func (p *player) lines(c *script.Call) *script.Wait[[]string] {
	return request(p.run, c, func() []string { return p.journal })
}

// heard returns whether a line of its journal contains text.
//
//moongate:method TestPlayer.heard
func (p *player) heard(c *script.Call, text string) *script.Wait[bool] {
	return request(p.run, c, func() bool { return hasText(p.journal, text) })
}

// saw returns whether it has been shown something that contains text: "animate NAME slash", "damage NAME 5", "death NAME",
// "sound 0x23B" or "effect 0xF42".
//
//moongate:method TestPlayer.saw
func (p *player) saw(c *script.Call, text string) *script.Wait[bool] {
	return request(p.run, c, func() bool { return hasText(p.sights, text) })
}

// forget empties its journal, and what it saw.
//
//moongate:method TestPlayer.forget
func (p *player) forget(c *script.Call) *script.Wait[script.Nothing] {
	return request(p.run, c, func() script.Nothing {
		p.journal, p.sights = nil, nil
		return script.Nothing{}
	})
}

// targeting is true while it has a target cursor.
//
//moongate:get TestPlayer.targeting
func (p *player) targeting() bool { return p.cursor != nil }

// holding is the item that it has lifted.
//
//moongate:get TestPlayer.holding
func (p *player) holding() script.Opt[*world.Item] {
	return script.Opt[*world.Item]{Value: p.held, Set: p.held != nil}
}

// weather is what it sees: "clear", "rain", "snow" or "storm".
//
//moongate:get TestPlayer.weather
func (p *player) weather() string { return p.sky.Weather.Kind.String() }

// darkness is how dark its screen is, from 0 to 30.
//
//moongate:get TestPlayer.darkness
func (p *player) darkness() int { return int(p.sky.Light.Darkness) }

// music is the track that it hears, or nil.
//
//moongate:get TestPlayer.music
func (p *player) music() script.Opt[int] {
	return script.Opt[int]{Value: int(p.sky.Music.Track), Set: p.sky.Music.Playing}
}
