package inbound

import (
	flatbuffers "github.com/google/flatbuffers/go"

	"moongate/host/internal/net/intent"
	"moongate/host/service/window"
	wire "moongate/host/wire/syncnet"
	"moongate/host/world"
)

//moongate:packet wire.RequestAnswer
func (d *decoder) answer(body flatbuffers.Table) intent.Intent {
	m := as[wire.Answer](body)
	reply := window.Reply{Button: m.Button(), Texts: map[uint32]string{}}
	// Entries may share their bytes, so a small frame could otherwise stand for a great deal of text.
	if m.CheckedLength() > window.MaxControls || m.TextsLength() > window.MaxControls {
		d.fail("it answers more controls than a dialog has")
		return nil
	}
	for i := range m.CheckedLength() {
		reply.Checked = append(reply.Checked, m.Checked(i))
	}
	var field wire.FieldText
	for i := range m.TextsLength() {
		m.Texts(&field, i)
		text := field.Text()
		reply.Texts[field.Id()] = string(text[:min(len(text), 4*window.MaxFieldLength)])
	}
	return intent.Answer{Dialog: m.Dialog(), Reply: reply}
}

//moongate:packet wire.RequestAskTooltip
func (d *decoder) askTooltip(body flatbuffers.Table) intent.Intent {
	return intent.AskTooltip{Serial: world.Serial(as[wire.AskTooltip](body).Serial())}
}

//moongate:packet wire.RequestAskMenu
func (d *decoder) askMenu(body flatbuffers.Table) intent.Intent {
	return intent.AskMenu{Serial: world.Serial(as[wire.AskMenu](body).Serial())}
}

//moongate:packet wire.RequestPanelAction
func (d *decoder) panelAction(body flatbuffers.Table) intent.Intent {
	m := as[wire.PanelAction](body)
	return intent.PanelAction{Panel: d.text(m.Panel()), Action: d.text(m.Action()), Args: string(m.Args())}
}
