package inbound

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"io"
	"log/slog"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	flatbuffers "github.com/google/flatbuffers/go"

	"moongate/host/geo"
	"moongate/host/internal/net/intent"
	"moongate/host/internal/session"
	"moongate/host/service/window"
	wire "moongate/host/wire/syncnet"
	"moongate/host/world"
)

func frame(kind wire.Request, body any) []byte {
	return (&wire.RequestT{Type: kind, Value: body}).Frame()
}

func hello() []byte { return frame(wire.RequestHello, &wire.HelloT{Version: 1}) }

// read feeds a stream in a byte at a time.
func read(frames ...[]byte) (got []intent.Intent, opened int, err error) {
	stream := iotest.OneByteReader(bytes.NewReader(slices.Concat(frames...)))
	err = Read(stream, slog.New(slog.DiscardHandler), func() intent.Sink {
		opened++
		return func(in intent.Intent) { got = append(got, in) }
	})
	return got, opened, err
}

var requests = []struct {
	kind wire.Request
	body any
	want intent.Intent
}{
	{wire.RequestLogin, &wire.LoginT{Account: "åsa"}, intent.Login{Account: "åsa"}},
	{wire.RequestChooseWorld, &wire.ChooseWorldT{Index: 2}, intent.ChooseWorld{Index: 2}},
	{wire.RequestRedeem, &wire.RedeemT{Key: 0xFFFFFFFE, Account: "a"}, intent.Redeem{Key: 0xFFFFFFFE, Account: "a"}},
	{
		wire.RequestCreateCharacter,
		&wire.CreateCharacterT{
			Name: "Ann", Female: true, Race: wire.RaceElf, Profession: 1, Strength: 2, Dexterity: 3, Intelligence: 4,
			Skills:  []*wire.SkillChoiceT{{Skill: 25, Points: 50}},
			SkinHue: 5, ShirtHue: 6, PantsHue: 7, Hair: 8, HairHue: 9, Beard: 10, BeardHue: 11,
		},
		intent.CreateCharacter{Choices: world.Choices{
			Name: "Ann", Female: true, Race: "elf", Profession: 1, Strength: 2, Dexterity: 3, Intelligence: 4,
			Skills:  map[int]int{25: 50},
			SkinHue: 5, ShirtHue: 6, PantsHue: 7, Hair: 8, HairHue: 9, Beard: 10, BeardHue: 11,
		}},
	},
	{wire.RequestDeleteCharacter, &wire.DeleteCharacterT{Index: 3}, intent.DeleteCharacter{Index: 3}},
	{wire.RequestPlay, &wire.PlayT{Index: 1}, intent.Play{Index: 1}},
	{wire.RequestPing, &wire.PingT{Token: 7}, intent.Ping{Token: 7}},
	{wire.RequestResume, &wire.ResumeT{Account: "ann", Token: "T"}, intent.Resume{Account: "ann", Token: "T"}},
	{wire.RequestLogout, &wire.LogoutT{}, intent.Logout{}},
	{wire.RequestWalk, &wire.WalkT{Direction: wire.DirectionWest, Running: true, Seq: 255}, intent.Walk{Direction: geo.West, Running: true, Seq: 255}},
	{wire.RequestResync, &wire.ResyncT{}, intent.Resync{}},
	{wire.RequestSay, &wire.SayT{Text: "a\xffb", Kind: wire.SpeechKindYell, Hue: 9}, intent.Say{Text: "a\uFFFDb", Kind: world.Yell, Hue: 9}},
	{wire.RequestComplete, &wire.CompleteT{Text: ".it"}, intent.Complete{Text: ".it"}},
	{wire.RequestLook, &wire.LookT{Serial: 1}, intent.Look{Serial: 1}},
	{wire.RequestUse, &wire.UseT{Serial: 2}, intent.Use{Serial: 2}},
	{wire.RequestAttack, &wire.AttackT{Serial: 2}, intent.Attack{Serial: 2}},
	{wire.RequestOpenDoor, &wire.OpenDoorT{}, intent.OpenDoor{}},
	{wire.RequestAskPaperdoll, &wire.AskPaperdollT{Serial: 3}, intent.AskPaperdoll{Serial: 3}},
	{wire.RequestAskStatus, &wire.AskStatusT{Serial: 4}, intent.AskStatus{Serial: 4}},
	{wire.RequestAskTerrain, &wire.AskTerrainT{Map: 1, X: 2, Y: 3}, intent.AskTerrain{Map: 1, ChunkX: 2, ChunkY: 3}},
	{wire.RequestSetWarMode, &wire.SetWarModeT{On: true}, intent.SetWarMode{On: true}},
	{wire.RequestLift, &wire.LiftT{Serial: 5, Amount: 60000}, intent.Lift{Serial: 5, Amount: 60000}},
	{wire.RequestDrop, &wire.DropT{Serial: 5, Onto: 6, X: -1, Y: 0}, intent.Drop{Serial: 5, Onto: 6, X: -1}},
	{wire.RequestAcceptTrade, &wire.AcceptTradeT{Box: 5, Accepted: true}, intent.AcceptTrade{Box: 5, Accepted: true}},
	{wire.RequestCancelTrade, &wire.CancelTradeT{Box: 5}, intent.CancelTrade{Box: 5}},
	{wire.RequestEquip, &wire.EquipT{Serial: 5, Wearer: 7}, intent.Equip{Serial: 5, Wearer: 7}},
	{wire.RequestPickTarget, &wire.PickTargetT{Cursor: 1}, intent.PickTarget{Cursor: 1, Cancelled: true}},
	{wire.RequestPickTarget, &wire.PickTargetT{Cursor: 1, Serial: 8}, intent.PickTarget{Cursor: 1, Serial: 8}},
	{wire.RequestPickTarget, &wire.PickTargetT{Cursor: 1, At: &wire.PointT{Z: -5}}, intent.PickTarget{Cursor: 1, Z: -5}},
	{
		wire.RequestAnswer,
		&wire.AnswerT{Dialog: 1, Button: 2, Checked: []uint32{3}, Texts: []*wire.FieldTextT{{Id: 4, Text: "é"}}},
		intent.Answer{Dialog: 1, Reply: window.Reply{Button: 2, Checked: []uint32{3}, Texts: map[uint32]string{4: "é"}}},
	},
	{wire.RequestAskTooltip, &wire.AskTooltipT{Serial: 9}, intent.AskTooltip{Serial: 9}},
	{wire.RequestPanelAction, &wire.PanelActionT{Panel: "a", Action: "b", Args: "{}"}, intent.PanelAction{Panel: "a", Action: "b", Args: "{}"}},
	{wire.RequestAskMenu, &wire.AskMenuT{Serial: 9}, intent.AskMenu{Serial: 9}},
	{
		wire.RequestAnswerShop,
		&wire.AnswerShopT{Shop: 7, Picks: []*wire.ShopPickT{{Ware: 2, Amount: 60000}}},
		intent.AnswerShop{Shop: 7, Picks: []window.Pick{{Ware: 2, Amount: 60000}}},
	},
}

func TestEveryRequestBecomesItsIntent(t *testing.T) {
	frames, kinds := [][]byte{hello()}, map[wire.Request]bool{wire.RequestNONE: true, wire.RequestHello: true}
	for _, r := range requests {
		frames, kinds[r.kind] = append(frames, frame(r.kind, r.body)), true
	}
	if len(kinds) != len(wire.EnumNamesRequest) {
		t.Error("the schema has a request that this test lacks")
	}
	got, opened, err := read(frames...)
	if err != io.EOF || opened != 1 || len(got) != len(requests) {
		t.Fatalf("got %d intents and %d sessions, and then %v", len(got), opened, err)
	}
	for i, r := range requests {
		if !reflect.DeepEqual(got[i], r.want) {
			t.Errorf("%v: got %+v, want %+v", r.kind, got[i], r.want)
		}
	}
}

// flatc made these bytes from JSON. Clients in the field rely on what they mean.
func TestKnownBytes(t *testing.T) {
	greeting, _ := hex.DecodeString("280000000c00000008000e000700080008000000000000010c00000000000600080006000600000000000100")
	walk, _ := hex.DecodeString("2c0000000c00000008000e0007000800080000000000000a1000000000000a0008000500060007000a00000000030109")
	got, _, err := read(greeting, walk)
	if err != io.EOF || !slices.Equal(got, []intent.Intent{intent.Walk{Direction: geo.SouthEast, Running: true, Seq: 9}}) {
		t.Errorf("got %v, and then %v", got, err)
	}
}

func TestUnknownRequestIsIgnored(t *testing.T) {
	b := flatbuffers.NewBuilder(0)
	body := (&wire.PingT{Token: 1}).Pack(b)
	wire.ClientFrameStart(b)
	wire.ClientFrameAddBodyType(b, 200)
	wire.ClientFrameAddBody(b, body)
	b.FinishSizePrefixed(wire.ClientFrameEnd(b))
	got, _, err := read(hello(), b.FinishedBytes(), frame(wire.RequestPing, &wire.PingT{Token: 2}))
	if err != io.EOF || !slices.Equal(got, []intent.Intent{intent.Ping{Token: 2}}) {
		t.Errorf("got %v, and then %v", got, err)
	}
}

func TestAnotherVersionIsRefusedAndReadNoFurther(t *testing.T) {
	got, _, err := read(frame(wire.RequestHello, &wire.HelloT{Version: 2}), []byte("whatever version 2 sends"))
	if err != io.EOF || !slices.Equal(got, []intent.Intent{intent.Refuse{Reason: session.Unsupported}}) {
		t.Errorf("got %v, and then %v", got, err)
	}
}

// patch overwrites the four bytes at an offset.
func patch(frame []byte, at int, value uint32) []byte {
	binary.LittleEndian.PutUint32(frame[at:], value)
	return frame
}

func TestMalformedFrames(t *testing.T) {
	say := func() []byte { return frame(wire.RequestSay, &wire.SayT{Text: "hail"}) }
	length := bytes.Index(say(), []byte("hail")) - 4
	skills := frame(wire.RequestCreateCharacter, &wire.CreateCharacterT{Name: "Ann", Skills: []*wire.SkillChoiceT{{Skill: 0xAB, Points: 0xCD}}})
	for name, bad := range map[string][]byte{
		"too long":                     patch(say(), 0, uint32(wire.ProtocolMaxRequest)+1),
		"an HTTP request":              []byte("GET / HTTP/1.1\r\n\r\n"),
		"empty":                        {0, 0, 0, 0},
		"root outside":                 patch(say(), 4, 4000),
		"root that wraps":              patch(say(), 4, 0xFFFFFFFE),
		"string that wraps":            patch(say(), length, 0xFFFFFFFF),
		"string into an earlier frame": patch(say(), length, 500),
		"huge vector":                  patch(skills, bytes.Index(skills, []byte{0xAB, 0xCD})-4, 0x7FFFFFFF),
		"no body":                      frame(wire.RequestNONE, nil),
		"no required string":           patchKind(frame(wire.RequestLogout, &wire.LogoutT{}), wire.RequestSay),
		"no such direction":            frame(wire.RequestWalk, &wire.WalkT{Direction: 8}),
		"no such race":                 frame(wire.RequestCreateCharacter, &wire.CreateCharacterT{Name: "Ann", Race: 3}),
		"a second Hello":               hello(),
	} {
		long := frame(wire.RequestSay, &wire.SayT{Text: strings.Repeat("secret", 200)})
		if got, _, err := read(hello(), long, bad, say()); !errors.Is(err, wire.ErrMalformed) || len(got) != 1 {
			t.Errorf("%s: got %d intents, and then %v", name, len(got), err)
		}
	}
	if _, opened, err := read(say()); !errors.Is(err, wire.ErrMalformed) || opened != 0 {
		t.Errorf("without Hello: got %d sessions, and then %v", opened, err)
	}
	if _, _, err := read(hello(), say()[:4]); err != io.ErrUnexpectedEOF {
		t.Errorf("cut short: got %v", err)
	}
}

func patchKind(frame []byte, kind wire.Request) []byte {
	wire.GetSizePrefixedRootAsClientFrame(frame, 0).MutateBodyType(kind)
	return frame
}

func survives(t *testing.T, stream []byte) {
	if _, _, err := read(hello(), stream); err != io.EOF && err != io.ErrUnexpectedEOF && !errors.Is(err, wire.ErrMalformed) {
		t.Errorf("%x: %v", stream, err)
	}
}

func TestNoDamagedByteCausesAPanic(t *testing.T) {
	for _, r := range requests {
		whole := frame(r.kind, r.body)
		for at := range whole {
			for _, value := range []byte{0x00, 0x01, 0x7F, 0x80, 0xFF} {
				damaged := slices.Clone(whole)
				damaged[at] = value
				survives(t, damaged)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, r := range requests {
		f.Add(frame(r.kind, r.body))
	}
	f.Fuzz(survives)
}
