package bot

import "moongate/host/internal/net/intent"

// Act does an action of a panel, over syncnet only. args is a JSON object.
func (b *Bot) Act(panel, action, args string) error {
	return b.do(intent.PanelAction{Panel: panel, Action: action, Args: args})
}

// SendPacket sends an Ultima Online packet, whose body is what follows its id and length.
// Packets that the bot does not understand arrive in View.Packets.
func (b *Bot) SendPacket(id byte, body ...byte) error {
	return b.do(intent.Packet{Frame: append([]byte{id}, body...)})
}
