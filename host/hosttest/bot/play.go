package bot

import (
	"moongate/host/geo"
	"moongate/host/internal/net/intent"
	"moongate/host/world"
)

// Except where they say otherwise, the methods in this file return once the shard has answered.

// Say speaks, or runs a command.
func (b *Bot) Say(text string) error { return b.do(intent.Say{Text: text}) }

// Speak is Say in any manner.
func (b *Bot) Speak(kind world.SpeechKind, text string) error {
	return b.do(intent.Say{Text: text, Kind: kind})
}

// Whisper speaks to those on the next tile.
func (b *Bot) Whisper(text string) error { return b.do(intent.Say{Text: text, Kind: world.Whisper}) }

// Complete lists the ways to finish a command line. UO clients cannot ask.
func (b *Bot) Complete(text string) ([]string, error) {
	b.completions = nil
	err := b.do(intent.Complete{Text: text})
	return b.completions, err
}

// SendStep asks for a turn or a step without waiting, and moves At and Facing as a client
// would guess them. Over UO nothing corrects the height until the next Resync.
func (b *Bot) SendStep(d geo.Direction, running bool) error {
	seq := b.seq
	b.seq = max(seq+1, 1)
	if d == b.Facing {
		b.At = b.At.Next(d)
	}
	b.Facing = d
	return b.send(intent.Walk{Direction: d, Running: running, Seq: seq})
}

// Resync asks for the player's true place and all in view.
func (b *Bot) Resync() error { return b.do(intent.Resync{}) }

// Look is a single click.
func (b *Bot) Look(serial world.Serial) error { return b.do(intent.Look{Serial: serial}) }

// Use is a double click.
func (b *Bot) Use(serial world.Serial) error { return b.do(intent.Use{Serial: serial}) }

// OpenDoor uses the door in front of the player.
func (b *Bot) OpenDoor() error { return b.do(intent.OpenDoor{}) }

// AskStatus asks for a mobile's name and health, or the player's own stats.
func (b *Bot) AskStatus(serial world.Serial) error { return b.do(intent.AskStatus{Serial: serial}) }

// AskPaperdoll asks to see what a mobile wears.
func (b *Bot) AskPaperdoll(serial world.Serial) error {
	return b.do(intent.AskPaperdoll{Serial: serial})
}

// SetWarMode raises or lowers the player's weapon.
func (b *Bot) SetWarMode(on bool) error { return b.do(intent.SetWarMode{On: on}) }

// Lift picks up part or all of a stack.
func (b *Bot) Lift(serial world.Serial, amount int) error {
	return b.do(intent.Lift{Serial: serial, Amount: amount})
}

// DropAt puts the lifted item on the ground.
func (b *Bot) DropAt(serial world.Serial, p geo.Point) error {
	return b.do(intent.Drop{Serial: serial, X: p.X, Y: p.Y})
}

// DropOn lets go of the lifted item over a container, a stack or a mobile.
func (b *Bot) DropOn(serial, onto world.Serial) error {
	return b.do(intent.Drop{Serial: serial, Onto: onto, X: -1, Y: -1})
}

// Equip puts the lifted item on the player.
func (b *Bot) Equip(serial world.Serial) error {
	return b.do(intent.Equip{Serial: serial, Wearer: b.Self})
}

// Target answers the cursor with an item or a mobile.
func (b *Bot) Target(serial world.Serial) error { return b.pick(intent.PickTarget{Serial: serial}) }

// TargetPlace answers the cursor with a tile.
func (b *Bot) TargetPlace(p geo.Point) error {
	return b.pick(intent.PickTarget{X: p.X, Y: p.Y, Z: p.Z})
}

// CancelTarget dismisses the cursor.
func (b *Bot) CancelTarget() error { return b.pick(intent.PickTarget{Cancelled: true}) }

func (b *Bot) pick(in intent.PickTarget) error {
	in.Cursor, b.Cursor = b.Cursor, 0
	return b.do(in)
}
