package outbound

import (
	"moongate/host/internal/net/intent"
	"moongate/host/internal/net/view"
	"moongate/host/service/roster"
	"moongate/host/service/window"
	wire "moongate/host/wire/syncnet"
	"moongate/host/world"
)

// game writes the notices for a player who is in the world.
func (e *encoder) game(n world.Notice) (wire.Notice, offset) {
	b := e.b
	switch n := n.(type) {
	case *intent.StepAccepted:
		wire.StepAcceptedStart(b)
		wire.StepAcceptedAddAt(b, e.point(n.At))
		wire.StepAcceptedAddSeq(b, n.Seq)
		return wire.NoticeStepAccepted, wire.StepAcceptedEnd(b)
	case *intent.StepDenied:
		wire.StepDeniedStart(b)
		wire.StepDeniedAddSeq(b, n.Seq)
		return wire.NoticeStepDenied, wire.StepDeniedEnd(b)
	case *world.Placed:
		wire.PlacedStart(b)
		wire.PlacedAddAt(b, e.point(n.Mobile.Position()))
		wire.PlacedAddFacing(b, wire.Direction(n.Mobile.Facing()))
		return wire.NoticePlaced, wire.PlacedEnd(b)
	case *view.ShowMap:
		return wire.NoticeShowMap, e.showMap(n.Map)
	case *intent.TerrainChunk:
		return e.terrainChunk(n)
	case *view.ShowMobile:
		return wire.NoticeMobile, e.mobile(n)
	case *view.ShowItem:
		if n.Item.Multi() == nil {
			return wire.NoticeItem, e.item(n.Item)
		}
	case *view.ShowMulti:
		return e.showMulti(n)
	case *view.ShowContainer:
		return wire.NoticeContainer, e.container(n)
	case *view.Hide:
		wire.HideStart(b)
		wire.HideAddSerial(b, uint32(n.Serial))
		return wire.NoticeHide, wire.HideEnd(b)
	case *view.Health:
		wire.HealthStart(b)
		wire.HealthAddSerial(b, uint32(n.Mobile.Serial()))
		wire.HealthAddPercent(b, uint8(n.Percent))
		return wire.NoticeHealth, wire.HealthEnd(b)
	case *view.Status:
		return wire.NoticeStatus, e.status(n)
	case *world.Paperdoll:
		return wire.NoticePaperdoll, e.paperdoll(n)
	case *world.WarModeChanged:
		wire.WarModeStart(b)
		wire.WarModeAddOn(b, n.War)
		return wire.NoticeWarMode, wire.WarModeEnd(b)
	case *world.Lifted:
		item := e.item(n.Item)
		wire.LiftedStart(b)
		wire.LiftedAddItem(b, item)
		return wire.NoticeLifted, wire.LiftedEnd(b)
	case *world.DragEnded:
		return wire.NoticeDragEnded, e.dragEnded(n)
	case *window.Cursor:
		return wire.NoticeCursor, e.cursor(n)
	case *world.Weather:
		return wire.NoticeWeather, e.weather(n)
	case *world.RulesChanged:
		return wire.NoticeRules, e.rules()
	case *world.Light:
		return wire.NoticeLight, e.light(n)
	case *world.Music:
		return wire.NoticeMusic, e.music(n)
	case *world.Message:
		return wire.NoticeMessage, e.message(n)
	case *world.Spoken:
		return wire.NoticeSpoken, e.spoken(n)
	case *intent.Completions:
		return wire.NoticeCompletions, e.completions(n)
	case *intent.Resynced, *intent.StatusAsked, *window.Opened, *window.TradeOpened, *roster.SteppedOut, *world.ColourChanged, *world.Sailed:
		// The sender acts on these, and passes on others in their place.
	case *world.BecameGhost, *world.Cured, *intent.Named:
		// A client reads these from the mobile that it is shown.
	case *intent.ViewRange, *world.SkillsShown, *world.SkillChanged, *world.SpellbookShown:
		// The protocol has no message for these.
	default:
		return e.fight(n)
	}
	return wire.NoticeNONE, 0
}
