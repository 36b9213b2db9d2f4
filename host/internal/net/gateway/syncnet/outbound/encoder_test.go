package outbound

import (
	"bytes"
	"io"
	"reflect"
	"strings"
	"testing"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain"
	"moongate/host/internal/net/intent"
	"moongate/host/internal/net/view"
	"moongate/host/internal/session"
	"moongate/host/pack"
	"moongate/host/service/window"
	wire "moongate/host/wire/syncnet"
	"moongate/host/world"
)

const field = `
land grass 0x0003 color=5A9645
item wall 0x0080 height=20 color=D0CBC0 wall impassable
symbol W grass wall
size 20 20 grass
start 5 6
grid 17 18
|W
heights 17 18
|4
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func scene() (*world.World, *world.Mobile, view.Encoder) {
	w := world.New(must(terrain.Parse(field)), &pack.Content{
		Items:   map[string]*pack.Item{"box": {ID: "box", Name: "a box", Graphic: 0x0E75, Container: true, Movable: true}},
		Mobiles: map[string]*pack.Mobile{"orc": {ID: "orc", Name: "an orc", Hits: 300, Variants: []pack.Variant{{Body: 0x11}}}},
	}, 1)
	return w, must(w.SpawnMobile("orc", geo.Point{X: 5, Y: 6})), Protocol{}.NewEncoder(w)
}

// decode reads a stream with the generated code.
func decode(t *testing.T, stream []byte) (bodies []any) {
	t.Helper()
	frames := wire.Reader{From: bytes.NewReader(stream), Limit: len(stream)}
	for {
		frame, err := frames.Next()
		if err == io.EOF {
			return bodies
		}
		if err != nil || len(frame)%4 != 0 {
			t.Fatalf("a frame of %d bytes: %v", len(frame), err)
		}
		bodies = append(bodies, wire.GetRootAsServerFrame(frame, 0).UnPack().Body.Value)
	}
}

func TestCopiedStepsMakeOneFrame(t *testing.T) {
	w, orc, e := scene()
	entry := Protocol{}.NewEncoder(w).AppendStep(nil, &view.Step{Mobile: orc, To: geo.Point{X: 0x1234, Y: 7, Z: -2}, Facing: geo.West, Running: true})
	if want := []byte{0, 0, 0x10, 0, 0x34, 0x12, 7, 0, 0xFE, 6, 1, 0}; !bytes.Equal(entry, want) {
		t.Errorf("got % x, want % x", entry, want)
	}

	stream := e.Append(nil, &intent.Pong{Token: 1})
	stream = e.EndSteps(e.BeginSteps(stream), len(stream)) // an empty run leaves nothing
	stream = e.EndSteps(append(e.BeginSteps(stream), bytes.Repeat(entry, 2)...), len(stream))
	stream = e.Append(stream, &intent.ViewRange{}) // of no use here
	stream = e.Append(stream, &world.Message{Text: "a\xff"})

	step := &wire.StepT{Serial: uint32(orc.Serial()), X: 0x1234, Y: 7, Z: -2, Facing: wire.DirectionWest, Running: true}
	want := []any{&wire.PongT{Token: 1}, &wire.StepsT{Steps: []*wire.StepT{step, step}}, &wire.MessageT{Text: "a\uFFFD"}}
	if got := decode(t, stream); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestMobileShowsOnlyWhatAnyoneMaySee(t *testing.T) {
	w, orc, e := scene()
	backpack := must(w.SpawnItem("box", world.WornBy(orc, pack.LayerBackpack), 1))
	must(w.SpawnItem("box", world.WornBy(orc, pack.LayerBank), 1))
	w.SetItemFlag(must(w.SpawnItem("box", world.WornBy(orc, pack.LayerRing), 1)), world.Invisible, true)
	w.SetStat(orc, world.Hits, 1)

	got := decode(t, e.Append(nil, &view.ShowMobile{Mobile: orc}))[0].(*wire.MobileT)
	if got.Name != "an orc" || got.Template != "orc" || got.Body != 0x11 || *got.At != (wire.PointT{X: 5, Y: 6}) || got.Health != 1 {
		t.Errorf("got %+v", got)
	}
	want := &wire.ItemT{
		Serial: uint32(backpack.Serial()), Name: "a box", Template: "box", Graphic: 0x0E75, Amount: 1, At: &wire.PointT{},
		Flags: uint16(wire.ItemFlagsMovable | wire.ItemFlagsContainer), Place: wire.PlaceWorn, Parent: got.Serial, Layer: uint8(pack.LayerBackpack),
	}
	if !reflect.DeepEqual(got.Worn, []*wire.ItemT{want}) {
		t.Errorf("it wears %d things, starting with %+v", len(got.Worn), got.Worn[0])
	}
}

func TestChunkAtTheEdgeOfTheMap(t *testing.T) {
	_, _, e := scene()
	c := decode(t, e.Append(nil, &intent.TerrainChunk{ChunkX: 1, ChunkY: 1}))[0].(*wire.TerrainChunkT)
	if c.X != 1 || c.Y != 1 || len(c.Land) != 256 || len(c.Corners) != 289 || len(c.Statics) != 1 {
		t.Fatalf("got %+v", c)
	}
	if last := c.Kinds[c.Land[3*16+3]]; *last != (wire.TileKindT{Graphic: 3, Name: "grass", Color: 0x5A9645}) {
		t.Errorf("the last tile is %+v", last)
	}
	if !c.Kinds[c.Land[4]].Hole || !c.Kinds[c.Land[4*16]].Hole {
		t.Error("tiles off the map are not holes")
	}
	if c.Corners[2*17+1] != 4 || c.Corners[1*17+2] != 0 {
		t.Errorf("the corners are %v", c.Corners)
	}
	wall := wire.TileKindT{Graphic: 0x80, Name: "wall", Color: 0xD0CBC0, Height: 20, Flags: uint32(geo.Wall | geo.Impassable)}
	if s := c.Statics[0]; s.X != 1 || s.Y != 2 || *c.Kinds[s.Kind] != wall {
		t.Errorf("the static is %+v, a %+v", s, c.Kinds[s.Kind])
	}
}

func TestEncodingAllocatesNothing(t *testing.T) {
	w, orc, e := scene()
	box := must(w.SpawnItem("box", world.WornBy(orc, pack.LayerBackpack), 1))
	notices := []world.Notice{&view.ShowMobile{Mobile: orc}, &view.ShowItem{Item: box}, &intent.StepAccepted{Seq: 1}, &world.Spoken{Text: "hail"}}
	dst := make([]byte, 0, 4096)
	if n := testing.AllocsPerRun(10, func() {
		for _, notice := range notices {
			e.Append(dst, notice)
		}
	}); n != 0 {
		t.Errorf("got %v allocations", n)
	}
}

// numbered checks a wire enum against the host's values, given in the schema's order.
func numbered[W, H ~uint8](t *testing.T, names map[W]string, want string, host ...H) {
	t.Helper()
	var got []string
	for _, value := range host {
		got = append(got, names[W(value)])
	}
	if strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSchemaIsNumberedAsTheHostIs(t *testing.T) {
	numbered(t, wire.EnumNamesDirection, "North East NorthWest", geo.North, geo.East, geo.NorthWest)
	numbered(t, wire.EnumNamesAnimation, "Attack SlashTwoHanded Shoot Cast Hit Salute", world.AnimateAttack, world.AnimateSlashTwoHanded,
		world.AnimateShoot, world.AnimateCast, world.AnimateHit, world.AnimateSalute)
	numbered(t, wire.EnumNamesEffectKind, "Still Flying Lightning", world.EffectStill, world.EffectFlying, world.EffectLightning)
	numbered(t, wire.EnumNamesSpeechKind, "Say Emote Whisper Yell Label", world.Say, world.Emote, world.Whisper, world.Yell, world.Label)
	numbered(t, wire.EnumNamesCursorIntent, "Neutral Harmful Helpful Withdrawn", window.Neutral, window.Harmful, window.Helpful, window.Withdrawn)
	numbered(t, wire.EnumNamesCharacterReason, "NoSuchCharacter BadName NoFreeSlot CannotNow",
		session.NoSuchCharacter, session.BadName, session.NoFreeSlot, session.CannotNow)
	numbered(t, wire.EnumNamesLoginReason, "BadCredentials BadAccountName Blocked BadTicket Busy Unsupported TooManyFailures Unavailable WorldDown Elsewhere",
		session.BadCredentials, session.BadAccountName, session.Blocked, session.BadTicket, session.Busy, session.Unsupported, session.TooManyFailures,
		session.Unavailable, session.WorldDown, session.Elsewhere)
	numbered(t, wire.EnumNamesRefusal, "Allowed CannotLift TooFar OutOfSight NotYours AlreadyHolding NoRoom CannotWear Declined",
		world.Allowed, world.CannotLift, world.TooFar, world.OutOfSight, world.NotYours, world.AlreadyHolding, world.NoRoom,
		world.CannotWear, world.Declined)
	for name, flag := range map[string]geo.TileFlags{
		"Wall": geo.Wall, "Impassable": geo.Impassable, "Wet": geo.Wet, "Surface": geo.Surface, "Bridge": geo.Bridge,
		"Window": geo.Window, "NoShoot": geo.NoShoot, "Foliage": geo.Foliage, "Roof": geo.Roof, "Door": geo.Door,
	} {
		if wire.EnumValuesTileFlags[name] != wire.TileFlags(flag) {
			t.Errorf("the tile flag %s differs", name)
		}
	}
	if wire.ProtocolChunkSize != intent.ChunkSize {
		t.Error("the chunk size differs")
	}
}
