package uo

import (
	"bytes"
	"encoding/hex"
	"io"
	"log/slog"
	"net"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"moongate/host/internal/net/intent"
	"moongate/host/internal/net/view"
	wire "moongate/host/wire/uo"
)

// scripted is a connection that can only be read: a gateway that writes to it or closes it panics.
type scripted struct {
	net.Conn
	from io.Reader
}

func (c scripted) Read(p []byte) (int, error) { return c.from.Read(p) }
func (scripted) LocalAddr() net.Addr          { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 2593} }
func (scripted) RemoteAddr() net.Addr         { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 50000} }

func intents(t *testing.T, from io.Reader) (got []intent.Intent) {
	opened := false
	_ = New(Options{Log: slog.New(slog.DiscardHandler)}).Serve(scripted{from: from}, func(string, view.Protocol) intent.Sink {
		if opened {
			t.Fatal("one connection opened two sessions")
		}
		opened = true
		return func(in intent.Intent) { got = append(got, in) }
	})
	return got
}

// recordedPackets is what a real client sent, with one packet of each id and length.
func recordedPackets(f *testing.F) (packets [][]byte) {
	recording, err := os.ReadFile("../../../../../tests/testdata/classicuo_session.txt")
	if err != nil {
		f.Fatal(err)
	}
	for line := range strings.Lines(string(recording)) {
		_, what, _ := strings.Cut(strings.TrimSpace(line), " ")
		p, err := hex.DecodeString(what)
		if err == nil && len(p) > 0 && !slices.ContainsFunc(packets, func(q []byte) bool { return p[0] == q[0] && len(p) == len(q) }) {
			packets = append(packets, p)
		}
	}
	return packets
}

// Any bytes give the same intents however they arrive, and no text that is not UTF-8.
func FuzzServe(f *testing.F) {
	encode := func(dst []byte, p wire.Packet) []byte {
		dst, err := new(wire.Codec).Append(slices.Clone(dst), p)
		if err != nil {
			f.Fatal(err)
		}
		return dst
	}
	login := encode(encode(nil, &wire.Seed{Version: wire.Oldest()}), &wire.AccountLogin{Account: "ann"})
	game := encode([]byte{1, 2, 3, 4}, &wire.GameLogin{Account: "ann"})
	openings := [][]byte{nil, login, game} // given, so that most inputs get past the handshake
	f.Add(uint8(0), login)
	f.Add(uint8(0), game)
	f.Add(uint8(1), encode(nil, &wire.SelectServer{}))
	for _, p := range recordedPackets(f) {
		f.Add(uint8(2), p)
	}
	picks := []wire.Purchase{{Serial: wire.WareSerial(1, 2), Amount: 3}}
	for _, p := range []wire.Packet{
		&wire.GumpReply{Serial: wire.DialogSerial | 1, Switches: []uint32{1}, Texts: []wire.GumpText{{Entry: 2, Text: "é"}}},
		&wire.Prompt{Answered: true, Text: "yes"}, &wire.AskMenu{}, &wire.PickMenu{}, &wire.Cast{Number: 1}, &wire.LockSkill{},
		&wire.Buy{Items: picks}, &wire.Sell{Items: picks}, &wire.TradeReply{Action: wire.TradeMarks}, &wire.Target{},
		&wire.TextCommand{Kind: wire.CommandOpenDoor}, &wire.OldSpeech{Text: "hail"}, &wire.Equip{}, &wire.DeleteCharacter{},
	} {
		f.Add(uint8(2), encode(nil, p))
	}
	f.Fuzz(func(t *testing.T, opening uint8, rest []byte) {
		stream := slices.Concat(openings[int(opening)%len(openings)], rest)
		got := intents(t, bytes.NewReader(stream))
		if len(got) == 0 && len(stream) > len(rest) {
			t.Fatal("a sound opening gave no intent")
		}
		if dribbled := intents(t, iotest.OneByteReader(bytes.NewReader(stream))); !reflect.DeepEqual(got, dribbled) {
			t.Fatalf("%+v at once, but %+v byte by byte", got, dribbled)
		}
		for _, in := range got {
			if !validText(reflect.ValueOf(in)) {
				t.Fatalf("%#v has text that is not UTF-8", in)
			}
		}
	})
}

func validText(v reflect.Value) bool {
	valid := true
	switch v.Kind() {
	case reflect.String:
		return utf8.ValidString(v.String())
	case reflect.Struct:
		for i := range v.NumField() {
			valid = valid && validText(v.Field(i))
		}
	case reflect.Map, reflect.Slice:
		for _, entry := range v.Seq2() {
			valid = valid && validText(entry)
		}
	}
	return valid
}
