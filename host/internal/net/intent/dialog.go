package intent

import "moongate/host/world"

// Answer replies to a world.Dialog.
type Answer struct {
	Dialog uint32
	world.Reply
}

// AnswerPrompt is the Answer to a world.PromptDialog, whose field and button are its controls 1 and 2.
func AnswerPrompt(dialog uint32, text string) Answer {
	return Answer{Dialog: dialog, Reply: world.Reply{Button: 2, Texts: map[uint32]string{1: text}}}
}

// PickMenu is Answer for a client that knows a context menu only by what it is about.
type PickMenu struct {
	Serial world.Serial
	Button uint32
}

// AskTooltip is answered with world.Tooltip.
type AskTooltip struct{ Serial world.Serial }

// AskMenu is answered with a world.Dialog, if the rules offer anything.
type AskMenu struct{ Serial world.Serial }

func (Answer) phase() phase { return playing }

func (in Answer) apply(p *Processor, c *client) {
	for id, text := range in.Texts {
		in.Texts[id] = printable(text, world.MaxFieldLength)
	}
	p.World.AnswerDialog(c.session, in.Dialog, in.Reply)
}

func (PickMenu) phase() phase { return playing }

func (in PickMenu) apply(p *Processor, c *client) {
	p.World.AnswerDialog(c.session, c.session.MenuOf(in.Serial), world.Reply{Button: in.Button})
}

func (AskTooltip) phase() phase { return playing }

func (in AskTooltip) apply(p *Processor, c *client) {
	if e := p.known(c, in.Serial); e != nil {
		p.World.ShowTooltip(c.session, e)
	}
}

func (AskMenu) phase() phase { return playing }

func (in AskMenu) apply(p *Processor, c *client) {
	if e := p.known(c, in.Serial); e != nil {
		if err := p.World.ShowMenu(c.session, e); err != nil {
			p.Log.Warn("left out a context menu", "of", e.Name(), "error", err)
		}
	}
}
