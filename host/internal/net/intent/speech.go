package intent

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"moongate/host/world"
)

const (
	commandPrefixes = ".[/"
	// Longer text is cut, in characters. A command gets more room, for scripts typed into it.
	maxSpeech  = 256
	maxCommand = 2048
)

func (Say) phase() phase { return playing }

func (in Say) apply(p *Processor, c *client) {
	text := strings.TrimSpace(printable(in.Text, maxCommand))
	if isCommand(text) {
		world.Emit(p.World.Bus(), &world.Command{Session: c.session, Line: text[1:]})
		return
	}
	if text == "" || in.Kind > world.Yell {
		return
	}
	m := c.session.Mobile()
	said := world.Emit(p.World.Bus(), &world.Speech{
		Player: m, Text: printable(text, maxSpeech), Kind: in.Kind, Hue: in.Hue, Range: in.Kind.Range(),
	})
	if !said.Cancelled {
		p.World.Speak(m, said.Kind, said.Hue, said.Range, said.Text)
	}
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

// printable keeps at most limit characters, with control characters turned into spaces.
func printable(text string, limit int) string {
	return strings.Map(func(r rune) rune {
		if limit--; limit < 0 {
			return -1
		}
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

func (Complete) phase() phase { return playing }

func (in Complete) apply(p *Processor, c *client) {
	answer := &Completions{Text: printable(in.Text, maxCommand)}
	if hasPrefix(answer.Text) {
		asked := world.Emit(p.World.Bus(), &world.Completion{Session: c.session, Line: answer.Text[1:]})
		for _, option := range asked.Options {
			option.Line = answer.Text[:1] + option.Line
			answer.Options = append(answer.Options, option)
		}
	}
	p.reply(c, answer)
}
