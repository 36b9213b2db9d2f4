package intent

import (
	"moongate/host/internal/session"
	"moongate/host/service/window"
	"moongate/host/world"
)

// Answer replies to a window.Dialog.
type Answer struct {
	Dialog uint32
	window.Reply
}

// AnswerPrompt is the Answer to a window.PromptDialog, whose field and button are its controls 1 and 2.
func AnswerPrompt(dialog uint32, text string) Answer {
	return Answer{Dialog: dialog, Reply: window.Reply{Button: 2, Texts: map[uint32]string{1: text}}}
}

// PickMenu is Answer for a client that knows a context menu only by what it is about.
type PickMenu struct {
	Serial world.Serial
	Button uint32
}

// AskTooltip is answered with window.Tooltip.
type AskTooltip struct{ Serial world.Serial }

// AskMenu is answered with a window.Dialog, if the rules offer anything.
type AskMenu struct{ Serial world.Serial }

func (Answer) phase() session.Phase { return session.Playing }

func (in Answer) apply(p *Processor, c *client) {
	for id, text := range in.Texts {
		in.Texts[id] = world.Printable(text, window.MaxFieldLength)
	}
	p.Windows.AnswerDialog(c.Session, in.Dialog, in.Reply)
}

func (PickMenu) phase() session.Phase { return session.Playing }

func (in PickMenu) apply(p *Processor, c *client) {
	p.Windows.PickMenu(c.Session, in.Serial, in.Button)
}

func (AskTooltip) phase() session.Phase { return session.Playing }

func (in AskTooltip) apply(p *Processor, c *client) {
	if e := p.known(c, in.Serial); e != nil {
		p.Windows.ShowTooltip(c.Session, e)
	}
}

func (AskMenu) phase() session.Phase { return session.Playing }

func (in AskMenu) apply(p *Processor, c *client) {
	if e := p.known(c, in.Serial); e != nil {
		if err := p.Windows.ShowMenu(c.Session, e); err != nil {
			p.Log.Warn("left out a context menu", "of", e.Name(), "error", err)
		}
	}
}
