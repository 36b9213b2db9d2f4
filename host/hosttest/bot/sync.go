package bot

import (
	"bufio"
	"context"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"time"

	"github.com/coder/websocket"

	"moongate/host/internal/net/intent"
	wire "moongate/host/wire/syncnet"
)

// maxSyncFrame is far above any frame that a shard sends.
const maxSyncFrame = 16 << 20

// syncDriver speaks syncnet, which is the same stream over TCP and over WebSocket.
type syncDriver struct {
	conn   net.Conn
	frames wire.Reader
	drop   func() error
	client *http.Client // nil for TCP
}

// dialSync takes a host:port for TCP, or a URL and a client for a WebSocket.
func dialSync(address string, client *http.Client) (driver, error) {
	d := &syncDriver{client: client}
	ctx, cancel := context.WithTimeout(context.Background(), answerTimeout)
	defer cancel()
	if client != nil {
		socket, _, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPClient: client})
		if err != nil {
			return nil, err
		}
		d.conn, d.drop = websocket.NetConn(context.Background(), socket, websocket.MessageBinary), socket.CloseNow
	} else {
		conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
		if err != nil {
			return nil, err
		}
		d.conn, d.drop = conn, conn.Close
	}
	d.frames = wire.Reader{From: bufio.NewReader(d.conn), Limit: maxSyncFrame}
	if err := d.write(wire.RequestHello, &wire.HelloT{Version: uint16(wire.ProtocolVersion)}); err != nil {
		d.drop()
		return nil, err
	}
	return d, nil
}

func (d *syncDriver) close() error { return d.drop() }

func (d *syncDriver) send(v *View, in intent.Intent) error {
	if _, ok := in.(intent.Redeem); ok && v.onward.address != "" {
		if err := d.follow(v.onward.address, v.onward.url); err != nil {
			return err
		}
	}
	kind, body := syncRequest(in)
	if kind == wire.RequestNONE {
		return fmt.Errorf("syncnet has no request for %T", in)
	}
	return d.write(kind, body)
}

// follow moves to the world that a ticket names. Like a UO bot, it never leaves this machine.
func (d *syncDriver) follow(address, socket string) error {
	host, _, _ := net.SplitHostPort(address)
	if parsed, err := url.Parse(socket); err == nil && d.client != nil {
		address, host = socket, parsed.Hostname()
	}
	if host != "localhost" && !net.ParseIP(host).IsLoopback() {
		return fmt.Errorf("the ticket is for %s, which is not on this machine", address)
	}
	next, err := dialSync(address, d.client)
	if err == nil {
		_ = d.drop()
		*d = *next.(*syncDriver)
	}
	return err
}

func (d *syncDriver) write(kind wire.Request, body any) error {
	_, err := d.conn.Write((&wire.RequestT{Type: kind, Value: body}).Frame())
	return err
}

func (d *syncDriver) receive(v *View, deadline time.Time) error {
	if err := d.conn.SetReadDeadline(deadline); err != nil {
		return err
	}
	frame, err := d.frames.Next()
	if err != nil {
		if !time.Now().Before(deadline) {
			return os.ErrDeadlineExceeded // a WebSocket reports it as a cancellation
		}
		return err
	}
	return wire.Guard(func() error { return v.applySync(wire.GetRootAsServerFrame(frame, 0).UnPack().Body.Value) })
}

func syncRequest(in intent.Intent) (wire.Request, any) {
	switch in := in.(type) {
	case intent.Login:
		return wire.RequestLogin, &wire.LoginT{Account: in.Account, Password: in.Password}
	case intent.ChooseWorld:
		return wire.RequestChooseWorld, &wire.ChooseWorldT{Index: uint16(in.Index)}
	case intent.Redeem:
		return wire.RequestRedeem, &wire.RedeemT{Key: in.Key, Account: in.Account}
	case intent.Resume:
		return wire.RequestResume, &wire.ResumeT{Account: in.Account, Token: in.Token}
	case intent.CreateCharacter:
		c := in.Choices
		return wire.RequestCreateCharacter, &wire.CreateCharacterT{
			Name: c.Name, Female: c.Female,
			Strength: uint8(c.Strength), Dexterity: uint8(c.Dexterity), Intelligence: uint8(c.Intelligence),
		}
	case intent.DeleteCharacter:
		return wire.RequestDeleteCharacter, &wire.DeleteCharacterT{Index: uint8(in.Index)}
	case intent.Play:
		return wire.RequestPlay, &wire.PlayT{Index: uint8(in.Index)}
	case intent.Ping:
		return wire.RequestPing, &wire.PingT{Token: in.Token}
	case intent.Logout:
		return wire.RequestLogout, &wire.LogoutT{}
	case intent.Walk:
		return wire.RequestWalk, &wire.WalkT{Direction: wire.Direction(in.Direction), Running: in.Running, Seq: in.Seq}
	case intent.Resync:
		return wire.RequestResync, &wire.ResyncT{}
	case intent.Say:
		return wire.RequestSay, &wire.SayT{Text: in.Text, Kind: wire.SpeechKind(in.Kind), Hue: in.Hue}
	case intent.Complete:
		return wire.RequestComplete, &wire.CompleteT{Text: in.Text}
	case intent.Look:
		return wire.RequestLook, &wire.LookT{Serial: uint32(in.Serial)}
	case intent.Use:
		return wire.RequestUse, &wire.UseT{Serial: uint32(in.Serial)}
	case intent.OpenDoor:
		return wire.RequestOpenDoor, &wire.OpenDoorT{}
	case intent.AskPaperdoll:
		return wire.RequestAskPaperdoll, &wire.AskPaperdollT{Serial: uint32(in.Serial)}
	case intent.AskStatus:
		return wire.RequestAskStatus, &wire.AskStatusT{Serial: uint32(in.Serial)}
	case intent.SetWarMode:
		return wire.RequestSetWarMode, &wire.SetWarModeT{On: in.On}
	case intent.Attack:
		return wire.RequestAttack, &wire.AttackT{Serial: uint32(in.Serial)}
	case intent.Lift:
		return wire.RequestLift, &wire.LiftT{Serial: uint32(in.Serial), Amount: uint16(in.Amount)}
	case intent.Drop:
		return wire.RequestDrop, &wire.DropT{Serial: uint32(in.Serial), Onto: uint32(in.Onto), X: int32(in.X), Y: int32(in.Y)}
	case intent.AcceptTrade:
		return wire.RequestAcceptTrade, &wire.AcceptTradeT{Box: uint32(in.Box), Accepted: in.Accepted}
	case intent.CancelTrade:
		return wire.RequestCancelTrade, &wire.CancelTradeT{Box: uint32(in.Box)}
	case intent.Equip:
		return wire.RequestEquip, &wire.EquipT{Serial: uint32(in.Serial), Wearer: uint32(in.Wearer)}
	case intent.Answer:
		return wire.RequestAnswer, syncAnswer(in)
	case typed:
		return wire.RequestAnswer, syncAnswer(in.Answer)
	case dealt:
		return wire.RequestAnswerShop, in.sync()
	case intent.AskTooltip:
		return wire.RequestAskTooltip, &wire.AskTooltipT{Serial: uint32(in.Serial)}
	case intent.PanelAction:
		return wire.RequestPanelAction, &wire.PanelActionT{Panel: in.Panel, Action: in.Action, Args: in.Args}
	case intent.AskMenu:
		return wire.RequestAskMenu, &wire.AskMenuT{Serial: uint32(in.Serial)}
	case intent.PickTarget:
		pick := &wire.PickTargetT{Cursor: in.Cursor, Serial: uint32(in.Serial), Graphic: in.Graphic}
		if !in.Cancelled && in.Serial == 0 {
			pick.At = &wire.PointT{X: uint16(in.X), Y: uint16(in.Y), Z: int8(in.Z)}
		}
		return wire.RequestPickTarget, pick
	}
	return wire.RequestNONE, nil
}
