package uo

import (
	"bytes"
	"encoding/hex"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func unhex(t testing.TB, text string) []byte {
	t.Helper()
	b, err := hex.DecodeString(strings.ReplaceAll(text, " ", ""))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func zeros(n int) string { return strings.Repeat("00", n) }

func padded(text string, n int) string { return hex.EncodeToString([]byte(text)) + zeros(n-len(text)) }

type example struct {
	packet Packet
	hex    string
}

// recorded has bytes that passed between ClassicUO 1.1 and ServUO 57.3. Long lists are shortened.
func recorded() []example {
	potion := ContainedItem{Serial: 0x40000A43, Graphic: 0x13FF, Amount: 1, X: 105, Y: 126, GridSlot: 8, Container: 0x40000A38}
	return []example{
		{&Seed{Seed: 0x0100007F, Version: Version{7, 0, 102, 3}}, "ef0100007f00000007000000000000006600000003"},
		{&AccountLogin{Account: "tester", Password: "throwaway"}, "80" + padded("tester", 30) + padded("throwaway", 30) + "ff"},
		{&ServerList{Servers: []Server{{Name: "My Shard", Address: [4]byte{127, 0, 0, 1}}}}, "a8002e5d00010000" + padded("My Shard", 32) + "00000100007f"},
		{&SelectServer{}, "a00000"},
		{&Relay{Address: [4]byte{127, 0, 0, 1}, Port: 2611, Key: 0xDA691356}, "8c7f0000010a33da691356"},
		{&GameLogin{Key: 0xDA691356, Account: "tester", Password: "throwaway"}, "91da691356" + padded("tester", 30) + padded("throwaway", 30)},
		{&Features{Flags: 0x00FF92DB}, "b900ff92db"},
		{&CreateCharacter{
			Name: "Walker", ClientFlags: 0x3F, Profession: 1, RaceAndSex: 2, Strength: 45, Dexterity: 35, Intelligence: 10,
			Skills:  [4]struct{ ID, Points uint8 }{{1, 30}, {17, 30}, {27, 30}, {40, 30}},
			SkinHue: 0x3EA, Hair: 0x203B, HairHue: 0x44E, ClientIP: 0x100007F, ShirtHue: 0x2, PantsHue: 0x2,
		}, "f8ededededffffffff00" + padded("Walker", 30) + "00000000003f000000010000000001" + zeros(15) +
			"022d230a011e111e1b1e281e03ea203b044e000000000000000000000100007f00020002"},
		{&PlayCharacter{Name: "Walker", ClientFlags: 0x3F, ClientIP: 0x0100007F}, "5dedededed" + padded("Walker", 30) + "00000000003f" + zeros(28) + "0100007f"},
		{&EnterWorld{Serial: 0x78, Body: 0x190, X: 1495, Y: 1629, MapWidth: 7168, MapHeight: 4096}, "1b0000007800000000019005d7065d00000000ffffffff000000001c001000000000000000"},
		{&SetFacet{}, "bf0006000800"},
		{&Speed{Mode: SpeedNoRun}, "bf0006002602"},
		{&Mobile{
			MobileMoved{Serial: 0x78, Body: 0x190, X: 1495, Y: 1629, Hue: 0x83EA, Notoriety: 1},
			[]Equipment{{0x40000A38, 0x0E75, 0x15, 0}, {0x40000A3F, 0x1F03, 0x16, 0x06CA}},
		}, "780029 00000078019005d7065d000083ea0001 40000a380e75150000 40000a3f1f031606ca 00000000"},
		{&PlacePlayer{Serial: 0x78, Body: 0x190, Hue: 0x83EA, X: 1495, Y: 1629}, "200000007801900083ea0005d7065d00000000"},
		{&GlobalLight{Darkness: 12}, "4f0c"},
		{&LoginComplete{}, "55"},
		{&WarMode{}, "7200003200"},
		{&Season{Season: 4, Music: 1}, "bc0401"},
		{&WornItem{Serial: 0x40000A46, Graphic: 0x170F, Layer: 3, Wearer: 0x78, Hue: 0x06D2}, "2e40000a46170f00030000007806d2"},
		{&potion, "2540000a4313ff0000010069007e0840000a380000"},
		{&Contents{Items: []ContainedItem{potion}}, "3c00190001 40000a4313ff0000010069007e0840000a380000"},
		{&OpenContainer{Serial: 0x40000A38, Gump: 0x3C}, "2440000a38003c007d"},
		{&GroundItem{Serial: 0x40000A42, Graphic: 0x13FF, Amount: 1, X: 1496, Y: 1628, Light: 0x2B, Flags: ItemMovable}, "f300010040000a4213ff000001000105d8065c002b0000200000"},
		{&Remove{Serial: 0x40000A42}, "1d40000a42"},
		{&Paperdoll{Serial: 0x78, Title: "Walker", Flags: PaperdollMayLift}, "8800000078" + padded("Walker", 60) + "02"},
		{&ClientVersion{Version: "7.0.102.3"}, "bd000d372e302e3130322e3300"},
		{&Look{Serial: 0x78}, "0900000078"},
		{&Query{Kind: QueryStatus, Serial: 0x78}, "34edededed0400000078"},
		{&ViewRange{Tiles: 24}, "c818"},
		{&Ping{Counter: 3}, "7303"},
		{&Use{Serial: 0x78 | PaperdollBit}, "0680000078"},
		{&Speech{Hue: 0x2B2, Font: 3, Language: "ENU", Text: "Hello from ClassicUO"}, "ad00360002b20003454e550000480065006c006c006f002000660072006f006d00200043006c006100730073006900630055004f0000"},
		{&Speech{Hue: 0x2B2, Font: 3, Language: "ENU", Keywords: []uint16{2}, Text: "bank"}, "ad0014c002b20003454e550000100262616e6b00"},
		{&Lift{Serial: 0x40000A42, Amount: 1}, "0740000a420001"},
		{&Drop{Serial: 0x40000A42, X: 1496, Y: 1628, Onto: Nobody}, "0840000a4205d8065c0000ffffffff"},
		{&Step{Direction: 2 | Running, Seq: 0x11}, "02821100000000"},
		{&StepAccepted{Notoriety: 1}, "220001"},
		{&Status{
			Serial: 0x78, Name: "Walker", Hits: 72, MaxHits: 72, Level: 5, Strength: 45, Dexterity: 35, Intelligence: 10,
			Stamina: 35, MaxStamina: 35, Mana: 10, MaxMana: 10, Gold: 1000, Weight: 60, MaxWeight: 257, Race: 1,
			StatCap: 225, MaxFollowers: 5, MinDamage: 14, MaxDamage: 20,
		}, "11005b00000078" + padded("Walker", 30) + "004800480005 00002d0023000a00230023000a000a000003e80000003c 010101 00e10005" + zeros(10) + "000e001400000000"},
	}
}

// worked has bytes worked out from the layouts, for what the recording lacks.
func worked() []example {
	return []example{
		{&Skills{Whole: true, Skills: []Skill{{Value: 305, Base: 305, Cap: 1000, Lock: 1}}}, "3a000f 02 0001 0131 0131 01 03e8 0000"},
		{&Skills{Skills: []Skill{{Number: 25, Value: 5, Base: 5, Cap: 1000}}}, "3a000d df 0019 0005 0005 00 03e8"},
		{&LockSkill{Number: 25, Lock: 2}, "3a0006 0019 02"},
		{&Spellbook{Serial: 0x40000001, Graphic: 0xEFA, First: 1, Spells: 1<<63 | 0x18}, "bf0017 001b 0001 40000001 0efa 0001 1800000000000080"},
		{&Cast{Number: 18}, "bf0009 001c 0002 0012"},
		{&Cast{Book: 0x40000001, Number: 18}, "bf000d 001c 0001 40000001 0012"},
		{&Trade{Box: 2, Own: 0x40000001, Other: 0x40000002, Name: "Bob"}, "6f002f 00 00000002 40000001 40000002 01" + padded("Bob", 30)},
		{&Trade{Action: TradeMarks, Box: 0x40000001, Other: 1}, "6f0011 02 40000001 00000000 00000001 00"},
		{&TradeReply{Action: TradeMarks, Box: 0x40000001, Accepted: 1}, "6f000c 02 40000001 00000001"},
		{&TradeReply{Action: TradeClose, Box: 0x40000001}, "6f0008 01 40000001"},
		{&Attack{Serial: 0x100002}, "05 00100002"},
		{&Combatant{Serial: 0x100002}, "aa 00100002"},
		{&Swing{Attacker: 1, Defender: 2}, "2f 00 00000001 00000002"},
		{&Damage{Serial: 2, Amount: 300}, "0b 00000002 012c"},
		{&Poison{Serial: 2, On: true}, "17 000c 00000002 0001 0001 01"},
		{&Death{Mobile: 2, Corpse: 0x40000007}, "af 00000002 40000007 00000000"},
		{&DeathScreen{}, "2c 02"},
		{&CorpseClothes{Corpse: 0x40000007, Clothes: []CorpseGarment{{Layer: 5, Serial: 0x40000008}}}, "89 000d 40000007 06 40000008 00"},
		{&Animate{Serial: 2, Kind: AnimateCast, Action: 1, Variation: 2}, "e2 00000002 000b 0001 02"},
		{&Sound{Sound: 0x23B, X: 1495, Y: 1629, Z: -5}, "54 01 023b 0000 05d7 065d fffb"},
		{
			&Effect{Kind: EffectOnSource, Source: 1, Target: 2, Graphic: 0xF42, X: 3, Y: 4, Z: -1, ToX: 5, ToY: 6, ToZ: 7, Speed: 8, Duration: 9, Explodes: true, Hue: 32},
			"c0 03 00000001 00000002 0f42 0003 0004 ff 0005 0006 07 08 09 0000 00 01 00000020 00000000",
		},
		{&LoginRefused{Reason: LoginBlocked}, "8202"},
		{&Logout{Allowed: true}, "d101"},
		{&CharacterList{
			Slots: []string{"Zoë"}, Flags: 0x11C2,
			Cities: []City{{Index: 1, Name: "Isle", Building: "Inn", X: 1495, Y: 1629, Z: -5, Facet: 2, Description: 7}},
		}, "a900a0 01 5a6feb" + zeros(57) + "01 01" + padded("Isle", 32) + padded("Inn", 32) + "000005d7 0000065d fffffffb 00000002 00000007 00000000 000011c2 ffff"},
		{&CharacterUpdate{Slots: []string{"Al", ""}}, "86007c02" + padded("Al", 120)},
		{&DeleteCharacter{Slot: 2, ClientIP: 9}, "83" + zeros(30) + "00000002 00000009"},
		{&DeleteRefused{Reason: DeleteBeingPlayed}, "8502"},
		{&EntryRefused{Reason: EntryBadName}, "530a"},
		{&StepDenied{Seq: 7, X: 1495, Y: 1629, Facing: 6, Z: -3}, "21 07 05d7 065d 06 fd"},
		{&PlacePlayer{Serial: 1, Body: 2, Hue: 3, Flags: 4, X: 5, Y: 6, Facing: 7, Z: -8}, "20 00000001 0002 00 0003 04 0005 0006 0000 07 f8"},
		{&Resync{}, "220000"},
		{&MobileMoved{Serial: 1, Body: 0x11, X: 2, Y: 3, Z: -1, Facing: 0x84, Hue: 5, Flags: 0x40, Notoriety: 6}, "77 00000001 0011 0002 0003 ff 84 0005 40 06"},
		{&Status{Serial: 1, Name: "orc", Hits: 40, MaxHits: 100}, "11002b00000001" + padded("orc", 30) + "0028 0064 00 00"},
		{&Hits{Serial: 1, Max: 100, Current: 40}, "a1 00000001 0064 0028"},
		{&AskName{Serial: 1}, "98000700000001"},
		{&Name{Serial: 1, Name: "orc"}, "98002500000001" + padded("orc", 30)},
		{&Equip{Serial: 0x40000001, Layer: 5, Wearer: 1}, "13 40000001 05 00000001"},
		{&DragRefused{Reason: DragSilent}, "2705"},
		{&Target{Ground: true, Cursor: 9, Intent: 1, X: 2, Y: 3, Z: -4, Graphic: 5}, "6c 01 00000009 01 00000000 0002 0003 fffc 0005"},
		{&TextCommand{Kind: CommandOpenDoor}, "1200055800"},
		{&OldSpeech{Kind: SpeechYell, Hue: 1, Font: 3, Text: "5€"}, "03000b 09 0001 0003 358000"},
		{&Speech{Kind: SpeechWhisper, Language: "DEU", Keywords: []uint16{0x3C, 0x171}, Text: "ü"}, "ad0014 c8 0000 0000 44455500 00203c1710 c3bc00"},
		{&Speech{Keywords: []uint16{0xABC, 0xDEF, 0x123}}, "ad0013 c0 0000 0000 00000000 003abcdef123 00"},
		{&Message{Serial: Nobody, Graphic: 0xFFFF, Hue: 0x3B2, Font: 3, Language: "ENU", Name: "System", Text: "H😀"},
			"ae0038ffffffffffff0003b20003454e5500" + padded("System", 30) + "0048 d83dde00 0000"},
	}
}

func blank(p Packet) Packet { return reflect.New(reflect.TypeOf(p).Elem()).Interface().(Packet) }

func TestPacketsHaveTheirKnownBytes(t *testing.T) {
	var c Codec
	for _, e := range slices.Concat(recorded(), worked(), shopExamples()) {
		want := unhex(t, e.hex)
		if got, err := c.Append([]byte{0xAA}, e.packet); err != nil || !bytes.Equal(got[1:], want) {
			t.Errorf("%T encodes as\n%x, %v; want\n%x", e.packet, got[1:], err, want)
		}
		if got := blank(e.packet); c.Decode(want, got) != nil || !reflect.DeepEqual(got, e.packet) {
			t.Errorf("decoded\n%+v, %v; want\n%+v", got, c.Err, e.packet)
		}
	}
}

func TestAPacketThatLacksAFieldIsAnError(t *testing.T) {
	var c Codec
	for _, e := range []example{
		{&Speech{}, "ad0005 00 00"},
		{&Speech{}, "ad000f c0 0000 0000 00000000 fff001"}, // 4,095 keywords
		{&AskName{}, "980003"},
		{&Contents{}, "3c0005 ffff"},
		{&SetFacet{}, "bf0006 0009 00"},
		{&Step{}, "22 00 00"},
		{&Step{}, ""},
	} {
		if err := c.Decode(unhex(t, e.hex), e.packet); err == nil {
			t.Errorf("%q decoded as %+v", e.hex, e.packet)
		}
	}
}

func TestWhatDoesNotFitIsNotWritten(t *testing.T) {
	var c Codec
	for _, p := range []Packet{
		&Message{Text: strings.Repeat("x", 40000)},
		&Contents{Items: make([]ContainedItem, MaxContents+1)},
		&CharacterUpdate{Slots: make([]string, 256)},
	} {
		if got, err := c.Append([]byte{1}, p); err == nil || len(got) != 1 {
			t.Errorf("%T gave %d bytes and %v", p, len(got), err)
		}
	}
	if _, err := c.Append(nil, &Contents{Items: make([]ContainedItem, MaxContents)}); err != nil {
		t.Error(err)
	}
}

func TestNamesAreCutAndSpelledInWindows1252(t *testing.T) {
	got, _ := new(Codec).Append(nil, &Name{Name: "É龍" + strings.Repeat("a", 40)})
	if want := unhex(t, "98002500000000 c93f"+strings.Repeat("61", 27)+"00"); !bytes.Equal(got, want) {
		t.Errorf("got %x, want %x", got, want)
	}
}
