package uo

import (
	"bytes"
	"encoding/hex"
	"io"
	"slices"
	"testing"
	"testing/iotest"
)

// seeds adds the packets of dialogs to those whose bytes are known.
func seeds(t testing.TB) []example {
	all := slices.Concat(recorded(), worked(), shopExamples())
	for _, p := range []Packet{
		&GumpReply{Button: 1, Switches: []uint32{2}, Texts: []GumpText{{Entry: 3, Text: "é"}}}, &CloseGump{Type: 1},
		&Prompt{Answered: true, Text: "yes"}, &AskTooltips{Serials: []uint32{1, 2}}, &TooltipRevision{Serial: 1},
		&AskMenu{Serial: 1}, &PickMenu{Serial: 1, Tag: 2},
	} {
		frame, err := new(Codec).Append(nil, p)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, example{p, hex.EncodeToString(frame)})
	}
	return all
}

// Whatever decodes must encode, and mean the same when decoded again.
func FuzzDecode(f *testing.F) {
	examples := seeds(f)
	for i, e := range examples {
		f.Add(uint8(i), unhex(f, e.hex))
	}
	f.Fuzz(func(t *testing.T, which uint8, frame []byte) {
		var c Codec
		first := blank(examples[int(which)%len(examples)].packet)
		if len(frame) > 4096 || c.Decode(frame, first) != nil {
			return
		}
		once, err := c.Append(nil, first)
		second := blank(first)
		if err != nil || c.Decode(once, second) != nil {
			t.Fatalf("%+v: %v, %v", first, err, c.Err)
		}
		if twice, _ := c.Append(nil, second); !bytes.Equal(once, twice) {
			t.Fatalf("%x became %x", once, twice)
		}
	})
}

// The packets are the stream's own bytes, cut in the same places however they arrive.
func FuzzFraming(f *testing.F) {
	for _, e := range seeds(f) {
		f.Add(unhex(f, e.hex+"7300 fa"), false)
	}
	f.Add(unhex(f, "fa0004ff ad0002"), true)
	f.Fuzz(func(t *testing.T, stream []byte, old bool) {
		whole, dribbled := NewReader(bytes.NewReader(stream)), NewReader(iotest.OneByteReader(bytes.NewReader(stream)))
		if old {
			whole.Version, dribbled.Version = Oldest(), Oldest()
		}
		for {
			frame, err := whole.Next()
			if other, otherErr := dribbled.Next(); !bytes.Equal(frame, other) || (err == nil) != (otherErr == nil) {
				t.Fatalf("%x (%v) at once, but %x (%v) byte by byte", frame, err, other, otherErr)
			}
			if (err == io.EOF) != (len(stream) == 0) {
				t.Fatalf("%v with %d bytes left", err, len(stream))
			}
			if err != nil {
				return
			}
			if len(frame) == 0 || !bytes.HasPrefix(stream, frame) {
				t.Fatalf("%x does not begin %x", frame, stream)
			}
			stream = stream[len(frame):]
		}
	})
}

// Packets that are compressed apart can be joined, and any bytes at all can be decompressed.
func FuzzHuffman(f *testing.F) {
	f.Add([]byte{}, []byte{0xFF, 0xFF, 0xFF})
	for _, e := range recorded() {
		f.Add(unhex(f, e.hex), Compress(nil, unhex(f, e.hex)))
	}
	f.Fuzz(func(t *testing.T, first, second []byte) {
		packed := append(Compress(Compress(nil, first), second), second...)
		got, err := io.ReadAll(NewDecompressor(bytes.NewReader(packed)))
		rest, ok := bytes.CutPrefix(got, slices.Concat(first, second))
		if err != nil || !ok || len(rest) > 4*len(second) { // the shortest code has two bits
			t.Fatalf("%x and %x came back as %x, %v", first, second, got, err)
		}
		var e Expander
		var other []byte
		for piece := range slices.Chunk(packed, 3) {
			for len(piece) > 0 {
				other, piece, _ = e.Append(other, piece)
			}
		}
		if !bytes.Equal(other, got) {
			t.Fatalf("%x expands to %x, but decompresses to %x", packed, other, got)
		}
	})
}
