package outbound

import (
	"moongate/host/internal/net/intent"
	wire "moongate/host/wire/syncnet"
	"moongate/host/world"
)

func (e *encoder) message(n *world.Message) offset {
	text := e.text(n.Text)
	wire.MessageStart(e.b)
	wire.MessageAddText(e.b, text)
	wire.MessageAddHue(e.b, n.Hue)
	return wire.MessageEnd(e.b)
}

func (e *encoder) spoken(n *world.Spoken) offset {
	b, name, text := e.b, e.text(n.Name), e.text(n.Text)
	wire.SpokenStart(b)
	wire.SpokenAddSpeaker(b, uint32(n.Speaker))
	wire.SpokenAddName(b, name)
	wire.SpokenAddText(b, text)
	wire.SpokenAddHue(b, n.Hue)
	wire.SpokenAddKind(b, wire.SpeechKind(n.Kind))
	return wire.SpokenEnd(b)
}

func (e *encoder) completions(n *intent.Completions) offset {
	b := e.b
	options := vector(e, n.Options, func(option world.CompletionOption) offset {
		line, help := e.text(option.Line), e.text(option.Help)
		wire.CompletionStart(b)
		wire.CompletionAddLine(b, line)
		wire.CompletionAddHelp(b, help)
		return wire.CompletionEnd(b)
	})
	text := e.text(n.Text)
	wire.CompletionsStart(b)
	wire.CompletionsAddText(b, text)
	wire.CompletionsAddOptions(b, options)
	return wire.CompletionsEnd(b)
}
