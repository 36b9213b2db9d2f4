package bot

import (
	"encoding/binary"
	"fmt"
	"net"
	"net/netip"

	"moongate/host/internal/net/intent"
	"moongate/host/wire/uo"
	"moongate/host/world"
)

// uoDriver speaks as ClassicUO does.
type uoDriver struct {
	conn     net.Conn
	packets  *uo.Reader
	codec    uo.Codec
	stock    stockBox
	out      []byte
	address  string // of the next connection
	password string
}

func dialUO(address string) (driver, error) {
	conn, err := net.DialTimeout("tcp", address, answerTimeout)
	if err != nil {
		return nil, err
	}
	return &uoDriver{conn: conn, packets: uo.NewReader(conn), address: address}, nil
}

func (d *uoDriver) close() error { return d.conn.Close() }

// follow never leaves this machine: for any other address, the bot returns to the one that it dialled.
func (d *uoDriver) follow(relay *uo.Relay) {
	if ip := netip.AddrFrom4(relay.Address); ip.IsLoopback() {
		d.address = netip.AddrPortFrom(ip, relay.Port).String()
	}
}

func (d *uoDriver) send(v *View, in intent.Intent) error {
	d.out = d.out[:0]
	switch in := in.(type) {
	case intent.Login:
		d.password = in.Password
		return d.write(&uo.Seed{Seed: 1, Version: uo.Version{7, 0, 102, 3}}, &uo.AccountLogin{Account: in.Account, Password: in.Password})
	case intent.Redeem:
		_ = d.conn.Close() // the login connection has done its work
		conn, err := net.DialTimeout("tcp", d.address, answerTimeout)
		if err != nil {
			return err
		}
		d.conn, d.packets = conn, uo.NewReader(uo.NewDecompressor(conn))
		d.out = binary.BigEndian.AppendUint32(d.out, in.Key)
		return d.write(&uo.GameLogin{Key: in.Key, Account: in.Account, Password: d.password})
	}
	p := uoRequest(v, in)
	if p == nil {
		return fmt.Errorf("an Ultima Online client cannot send %T", in)
	}
	return d.write(p)
}

func (d *uoDriver) write(packets ...uo.Packet) (err error) {
	for _, p := range packets {
		if d.out, err = d.codec.Append(d.out, p); err != nil {
			return err
		}
	}
	_, err = d.conn.Write(d.out)
	return err
}

func uoRequest(v *View, in intent.Intent) uo.Packet {
	switch in := in.(type) {
	case intent.ChooseWorld:
		return &uo.SelectServer{Index: uint16(in.Index)}
	case intent.CreateCharacter:
		c := in.Choices
		return &uo.CreateCharacter{
			Name: c.Name, RaceAndSex: 2, Strength: uint8(c.Strength), Dexterity: uint8(c.Dexterity), Intelligence: uint8(c.Intelligence),
		}
	case intent.Play:
		return &uo.PlayCharacter{Slot: uint32(in.Index)}
	case intent.DeleteCharacter:
		return &uo.DeleteCharacter{Slot: uint32(in.Index)}
	case intent.Ping:
		return &uo.Ping{Counter: uint8(in.Token)}
	case intent.Logout:
		return &uo.Logout{}
	case intent.Walk:
		step := &uo.Step{Direction: uint8(in.Direction), Seq: in.Seq}
		if in.Running {
			step.Direction |= uo.Running
		}
		return step
	case intent.Resync:
		return &uo.Resync{}
	case intent.Say:
		kinds := [...]uint8{world.Emote: uo.SpeechEmote, world.Whisper: uo.SpeechWhisper, world.Yell: uo.SpeechYell}
		return &uo.Speech{Kind: kinds[in.Kind], Hue: in.Hue, Font: 3, Language: "ENU", Text: in.Text}
	case intent.Look:
		return &uo.Look{Serial: uint32(in.Serial)}
	case intent.Use:
		return &uo.Use{Serial: uint32(in.Serial)}
	case intent.OpenDoor:
		return &uo.TextCommand{Kind: uo.CommandOpenDoor}
	case intent.AskStatus:
		return &uo.Query{Kind: uo.QueryStatus, Serial: uint32(in.Serial)}
	case intent.AskSkills:
		return &uo.Query{Kind: uo.QuerySkills, Serial: uint32(v.Self)}
	case intent.UseSkill:
		return &uo.TextCommand{Kind: uo.CommandUseSkill, Argument: fmt.Sprint(in.Number, 0)}
	case intent.LockSkill:
		return &uo.LockSkill{Number: uint16(in.Number), Lock: uint8(in.Lock)}
	case intent.Cast:
		return &uo.Cast{Number: uint16(in.Number)}
	case intent.AskPaperdoll:
		return &uo.Use{Serial: uint32(in.Serial) | uo.PaperdollBit}
	case intent.SetWarMode:
		return &uo.WarMode{On: in.On}
	case intent.Attack:
		return &uo.Attack{Serial: uint32(in.Serial)}
	case intent.Lift:
		return &uo.Lift{Serial: uint32(in.Serial), Amount: uint16(in.Amount)}
	case intent.Drop:
		drop := &uo.Drop{Serial: uint32(in.Serial), Onto: uint32(in.Onto), X: uint16(in.X), Y: uint16(in.Y)}
		if in.Onto == 0 {
			drop.Onto, drop.Z = uo.Nobody, int8(v.At.Z)
		}
		return drop
	case intent.AcceptTrade:
		reply := &uo.TradeReply{Action: uo.TradeMarks, Box: uint32(in.Box)}
		if in.Accepted {
			reply.Accepted = 1
		}
		return reply
	case intent.CancelTrade:
		return &uo.TradeReply{Action: uo.TradeClose, Box: uint32(in.Box)}
	case intent.Equip:
		return &uo.Equip{Serial: uint32(in.Serial), Wearer: uint32(in.Wearer)}
	case intent.Answer:
		return uoAnswer(in)
	case typed:
		return &uo.Prompt{Serial: uo.DialogSerial, Prompt: in.Dialog, Answered: in.Texts[1] != "", Text: in.Texts[1]}
	case dealt:
		return in.uo()
	case intent.AskTooltip:
		return &uo.AskTooltips{Serials: []uint32{uint32(in.Serial)}}
	case intent.Packet:
		return &uo.Raw{Kind: in.Frame[0], Body: in.Frame[1:]}
	case intent.AskMenu:
		return &uo.AskMenu{Serial: uint32(in.Serial)}
	case intent.PickMenu:
		return &uo.PickMenu{Serial: uint32(in.Serial), Tag: uint16(in.Button)}
	case intent.PickTarget:
		if in.Cancelled {
			return &uo.Target{Cursor: in.Cursor, X: uo.NoPosition, Y: uo.NoPosition}
		}
		return &uo.Target{
			Ground: in.Serial == 0, Cursor: in.Cursor, Serial: uint32(in.Serial),
			X: uint16(in.X), Y: uint16(in.Y), Z: int16(in.Z), Graphic: in.Graphic,
		}
	}
	return nil
}
