package tests

import (
	"bytes"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/pack"
	"moongate/host/wire/uo"
	"moongate/host/world"
)

func TestUORelayNamesAnAddressThatTheClientCanReach(t *testing.T) {
	t.Parallel()
	for public, want := range map[string]string{"": "127.0.0.1:PORT", "203.0.113.7": "203.0.113.7:PORT", "localhost:99": "127.0.0.1:99"} {
		s := hosttest.Start(t, hosttest.Options{Set: []string{"network.public_address=" + public}})
		_, port, _ := strings.Cut(s.Address(bot.UO), ":")
		relay := uoRelay(t, s, "alice")
		if got := netip.AddrPortFrom(netip.AddrFrom4(relay.Address), relay.Port).String(); got != strings.Replace(want, "PORT", port, 1) {
			t.Errorf("with %q the relay is %s, want %s", public, got, want)
		}
	}
}

func TestUOUnsupportedClientsAreToldAndLogged(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	login := &uo.AccountLogin{Account: "alice", Password: hosttest.Password}
	for logged, open := range map[string]func(*uoConn){
		"its version is 7.0.33.0": func(c *uoConn) { c.send(&uo.Seed{Version: uo.Version{7, 0, 33, 0}}, login) },
		"below 6.0.4.0":           func(c *uoConn) { c.write([]byte{127, 0, 0, 1}); c.send(login) },
		"seems to use encryption": func(c *uoConn) { c.send(&uo.Seed{Version: uo.Oldest()}); c.write(bytes.Repeat([]byte{0x57}, 62)) },
	} {
		c := dialUO(t, s, false)
		open(c)
		if got := bytes.Join(c.rest(), nil); !bytes.Equal(got, []byte{0x82, uo.LoginCommunication}) || !strings.Contains(s.Log(), logged) {
			t.Errorf("%s: got % X, and the log is\n%s", logged, got, s.Log())
		}
	}
}

func TestUORelayKeyWorksOnceAndForItsAccount(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	key := uoRelay(t, s, "alice").Key
	uoRedeem(t, s, "alice", key).await(new(uo.CharacterList))
	for name, c := range map[string]*uoConn{
		"a spent key":   uoRedeem(t, s, "alice", key),
		"another's key": uoRedeem(t, s, "admin", uoRelay(t, s, "bob").Key),
	} {
		if got := uoIDs(c.rest()); !bytes.Equal(got, []byte{0x82}) {
			t.Errorf("%s got % X", name, got)
		}
	}
}

func TestUOEntryComesInTheOrderThatTheClientNeeds(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	c, self := uoEnter(t, s, "alice")
	want := []byte{0xB9, 0xA9, 0x1B, 0x72, 0xBF, 0xBC, 0x4F, 0x20, 0x78, 0x11, 0x55}
	if got := uoIDs(c.frames); !bytes.HasPrefix(got, want) {
		t.Errorf("got % X, want % X first", got, want)
	}
	if list := uoAll[uo.CharacterList](c.frames)[0]; len(list.Slots) != 7 || len(list.Cities) == 0 {
		t.Errorf("creation cannot start from %+v", list)
	}
	if status := uoAll[uo.Status](c.frames)[0]; status.Level == 0 || status.Stamina <= 1 || self.Flags&uo.MobileUnblocked == 0 {
		t.Errorf("the player could not run, or pass others: %+v, flags %X", status, self.Flags)
	}
	c.send(&uo.Logout{})
	if got := c.rest(); !slices.ContainsFunc(got, func(f []byte) bool { return bytes.Equal(f, []byte{0xD1, 1}) }) {
		t.Errorf("logout got % X", got)
	}
}

func TestUOEveryPacketIDIsSurvived(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	c, _ := uoEnter(t, s, "alice")
	// The filler is the id of a logout, so one wrong length ends the session.
	const logout = 0xD1
	for _, version := range []uo.Version{{7, 0, 104, 0}, uo.Oldest()} {
		c.ask(&uo.ClientVersion{Version: version.String()})
		for id := range 256 {
			frame := bytes.Repeat([]byte{logout}, version.Length(byte(id)))
			if len(frame) == uo.Variable {
				// Zeros come first, so that any list in the packet is empty.
				frame = slices.Concat([]byte{0, 0, 63}, make([]byte, 24), bytes.Repeat([]byte{logout}, 36))
			}
			if frame[0] = byte(id); id != logout {
				c.write(frame)
				c.ask()
			}
		}
	}
}

func TestUOAMalformedPacketEndsOnlyItsConnection(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	witness := s.Join(bot.UO, "witness")
	for logged, bad := range map[string][]byte{
		"packet 0xBF gives its length as 0":          {0xBF, 0, 0},
		"packet 0xAD: it ends before its last field": {0xAD, 0, 4, 0},
	} {
		c, _ := uoEnter(t, s, "user"+logged[9:11])
		c.write(bad)
		c.rest()
		if !strings.Contains(s.Log(), logged) {
			t.Errorf("the log lacks %q:\n%s", logged, s.Log())
		}
	}
	stranger := dialUO(t, s, false)
	stranger.write([]byte("GET / HTTP/1.1\r\n\r\n"))
	if got := stranger.rest(); len(got) != 0 {
		t.Errorf("a browser got % X", got)
	}
	if witness.Must(witness.Say("still here")); !witness.Heard("still here") {
		t.Error("the witness was cut off")
	}
}

func TestUOSpeechInEachForm(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	c, self := uoEnter(t, s, "alice")
	type line struct {
		kind uint8
		text string
	}
	var got []line
	for _, m := range uoAll[uo.Message](c.ask(
		&uo.Speech{Keywords: []uint16{2, 7}, Kind: uo.SpeechYell, Text: "bank für 龍"},
		&uo.Speech{Kind: uo.SpeechEmote, Text: "*😀*"},
		&uo.Speech{Kind: uo.SpeechGuild, Text: "a secret"},
		&uo.Speech{Kind: uo.SpeechLabel, Text: "Lord British"},
		&uo.OldSpeech{Kind: uo.SpeechWhisper, Text: "café"},
		&uo.Look{Serial: self.Serial},
	)) {
		if m.Serial == self.Serial && m.Name == "alice" {
			got = append(got, line{m.Kind, m.Text})
		}
	}
	want := []line{
		{uo.SpeechYell, "bank für 龍"}, {uo.SpeechEmote, "*😀*"}, {uo.SpeechRegular, "Lord British"},
		{uo.SpeechWhisper, "café"}, {uo.SpeechLabel, "alice"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestUOEachClickShowsTheNameOnce(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	c, self := uoEnter(t, s, "alice")
	look, menu := &uo.Look{Serial: self.Serial}, &uo.AskMenu{Serial: self.Serial}
	// ClassicUO looks at whatever comes into view, which must not use up the next click on it.
	c.ask(look, &uo.Query{Kind: uo.QueryStatus, Serial: self.Serial})
	for i, click := range [][]uo.Packet{{menu}, {look, menu}, {menu}} {
		if got := uoAll[uo.Message](c.ask(click...)); len(got) != 1 || got[0].Text != "alice" {
			t.Errorf("click %d showed %+v", i+1, got)
		}
	}
}

func TestUOStepNumbersWrapAndReset(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	c, _ := uoEnter(t, s, "alice")
	var turns []uo.Packet
	for i := range 258 {
		turns = append(turns, &uo.Step{Direction: uint8(i % 2), Seq: uint8(i + i/256)})
	}
	if got := uoIDs(c.ask(turns...)); !bytes.Equal(got, bytes.Repeat([]byte{0x22}, 258)) {
		t.Fatalf("258 turns got % X", got)
	}
	// The second step was in flight when the first was denied, so it gets no denial of its own.
	got := uoIDs(c.ask(&uo.Step{Seq: 9}, &uo.Step{Seq: 10}, &uo.Step{Seq: 0}))
	if want := []byte{0x21, 0x20, 0x22}; !bytes.Equal(got, want) {
		t.Errorf("got % X, want % X", got, want)
	}
	if got := uoIDs(c.ask(&uo.Resync{})); !bytes.HasPrefix(got, []byte{0x20, 0x78}) {
		t.Errorf("resync got % X", got)
	}
}

func TestUOWhatOutgrowsAPacketStillArrives(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	p := s.Join(bot.UO, "alice")
	want := len(p.Backpack()) + uo.MaxContents
	s.Do(func(w *world.World) {
		m := w.Mobile(p.Self)
		w.Tell(m, strings.Repeat("龍", 100_000))
		for range uo.MaxContents {
			if _, err := w.SpawnItem("dagger", world.Inside(m.Wearing(pack.LayerBackpack)), 1); err != nil {
				t.Error(err)
				return
			}
		}
	})
	if got := len(p.Backpack()); got != want || !p.Heard("龍龍...") {
		t.Errorf("%d of %d items arrived, and the long line: %v", got, want, p.Heard("龍"))
	}
}
