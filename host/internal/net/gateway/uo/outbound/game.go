package outbound

import (
	"log/slog"

	"moongate/host/internal/net/intent"
	"moongate/host/internal/net/view"
	"moongate/host/internal/session"
	"moongate/host/service/roster"
	"moongate/host/service/window"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

// Game is the view.Protocol of a game connection, which is compressed from its first byte.
type Game struct{ Log *slog.Logger }

// NewEncoder implements view.Protocol.
func (g Game) NewEncoder(w *world.World) view.Encoder {
	return &gameEncoder{writer: writer{log: g.Log, compress: true}, world: w}
}

type gameEncoder struct {
	writer
	world *world.World

	// The packets that a crowd causes are built here, so that they cost no allocation.
	moved  wire.MobileMoved
	mobile wire.Mobile
	remove wire.Remove
}

func (e *gameEncoder) Append(dst []byte, n world.Notice) []byte {
	e.out = dst
	switch n := n.(type) {
	case *session.LoginRefused:
		e.refuseLogin(n.Reason)
	case *session.Characters:
		e.characters(n)
	case *session.CharacterRefused:
		e.refuseCharacter(n)
	case *world.Entered:
		e.enter(n.Mobile)
	case *view.ShowMap:
		e.put(&wire.SetFacet{Facet: uint8(n.Map.ID)})
		e.season(n.Mobile)
		e.put(&wire.GlobalLight{})
	case *view.Ready:
		e.put(&wire.LoginComplete{})
	case *intent.ViewRange:
		e.put(&wire.ViewRange{Tiles: uint8(n.Tiles)})
	case *intent.Pong:
		e.put(&wire.Ping{Counter: uint8(n.Token)})
	case *session.LoggedOut:
		e.put(&wire.Logout{Allowed: true})
	case *world.Closed:
		e.tell(n.Reason, 0)

	case *world.Placed:
		e.place(n.Mobile)
		e.resumeWeather(n.Mobile)
	case *intent.StepAccepted:
		e.put(&wire.StepAccepted{Seq: n.Seq, Notoriety: n.Notoriety})
	case *intent.StepDenied:
		at := n.Mobile.Position()
		e.put(&wire.StepDenied{Seq: n.Seq, X: uint16(at.X), Y: uint16(at.Y), Z: int8(at.Z), Facing: uint8(n.Mobile.Facing())}) // Placed follows, and resumes the weather

	case *world.Weather:
		if n.Kind != world.Clear {
			e.weather(world.Weather{}) // ClassicUO ignores weather of the kind that it has, and lets that lapse
		}
		e.weather(*n)
	case *world.RulesChanged:
		e.season(n.Mobile)
	case *world.Light:
		e.put(&wire.GlobalLight{Darkness: n.Darkness})
	case *world.Music:
		e.music(n)

	case *view.ShowMobile:
		e.showMobile(n)
	case *view.Hide:
		e.remove.Serial = uint32(n.Serial)
		e.put(&e.remove)
	case *view.Health:
		e.health(n)
	case *view.Status:
		e.status(n)
	case *world.SkillsShown:
		e.skills(true, n.Skills...)
	case *world.SkillChanged:
		e.skills(false, world.Skill(*n))
	case *world.SpellbookShown:
		e.spellbook(n)
	case *world.Paperdoll:
		e.paperdoll(n)
	case *intent.Named:
		e.put(&wire.Name{Serial: uint32(n.Mobile.Serial()), Name: n.Mobile.Name()})

	case *view.ShowItem:
		e.showItem(n.Item)
	case *view.ShowMulti:
		e.showMulti(n)
	case *view.ShowContainer:
		e.showContainer(n)
	case *view.ShowTrade:
		e.showTrade(n)
	case *window.TradeMarks:
		e.markTrade(n)
	case *window.TradeClosed:
		e.closeTrade(n)
	case *world.DragEnded:
		e.endDrag(n.Refusal)
	case *window.Cursor:
		e.cursor(n)

	case *window.Dialog:
		e.dialog(n)
	case *window.DialogClosed:
		e.put(&wire.CloseGump{Type: wire.FirstGumpType + uint32(n.Slot)})
	case *window.Packet:
		e.out = wire.Compress(e.out, n.Frame)
	case *window.Shop:
		e.shop(n)
	case *window.ShopClosed:
		e.put(&wire.Buy{Vendor: uint32(n.Vendor)})
	case *window.Tooltip:
		e.tooltip(n)
	case *window.TooltipChanged:
		e.put(&wire.TooltipRevision{Serial: uint32(n.Serial), Revision: staleRevision})

	case *world.Message:
		e.tell(n.Text, n.Hue)
	case *world.Spoken:
		e.speak(n)
	case *intent.Resynced, *intent.StatusAsked, *window.Opened, *window.TradeOpened, *roster.SteppedOut, *world.ColourChanged, *world.Sailed:
		// The sender acts on these, and passes on others in their place.
	case *session.Worlds, *session.Ticket:
		// A client takes these on a login connection alone.
	case *intent.TerrainChunk, *intent.Completions, *window.Panel, *world.Lifted:
		// The protocol has no packet for these.
	default:
		e.fight(n)
	}
	return e.done()
}
