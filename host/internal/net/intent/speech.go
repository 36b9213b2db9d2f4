package intent

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"moongate/host/internal/session"
	"moongate/host/world"
)

const (
	commandPrefixes = ".[/"
	// Longer text is cut, in characters. A command gets more room, for scripts typed into it.
	maxSpeech   = 256
	maxCommand  = 2048
	maxKeywords = 50
)

func (Say) phase() session.Phase { return session.Playing }

func (in Say) apply(p *Processor, c *client) {
	text := strings.TrimSpace(world.Printable(in.Text, maxCommand))
	if isCommand(text) {
		world.Emit(p.World.Bus(), &world.Command{Session: c.Session, Line: text[1:]})
		return
	}
	if text == "" || in.Kind > world.Yell {
		return
	}
	m := c.Session.Mobile()
	said := &world.Speech{
		Player: m, Text: world.Printable(text, maxSpeech), Kind: in.Kind, Hue: in.Hue, Range: p.World.Rules().SpeechRange(in.Kind),
		Keywords: in.Keywords[:min(len(in.Keywords), maxKeywords)],
	}
	p.World.PostAhead(func() { world.Emit(p.World.Bus(), said) }, func() {
		if !said.Cancelled {
			p.World.SpeakTo(said.Hearers, m, said.Kind, said.Hue, said.Range, said.Text)
		}
	})
}

// isCommand wants a letter after the prefix, so that "..." stays speech.
func isCommand(text string) bool {
	if !hasPrefix(text) {
		return false
	}
	next, _ := utf8.DecodeRuneInString(text[1:])
	return unicode.IsLetter(next)
}

func hasPrefix(text string) bool {
	return text != "" && strings.IndexByte(commandPrefixes, text[0]) >= 0
}

func (Complete) phase() session.Phase { return session.Playing }

func (in Complete) apply(p *Processor, c *client) {
	answer := &Completions{Text: world.Printable(in.Text, maxCommand)}
	if hasPrefix(answer.Text) {
		asked := world.Emit(p.World.Bus(), &world.Completion{Session: c.Session, Line: answer.Text[1:]})
		for _, option := range asked.Options {
			option.Line = answer.Text[:1] + option.Line
			answer.Options = append(answer.Options, option)
		}
	}
	p.reply(c, answer)
}
