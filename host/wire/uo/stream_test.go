package uo

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestHuffmanHasItsKnownBytes(t *testing.T) {
	var every string
	for b := range 256 {
		every += fmt.Sprintf("%02X", b)
	}
	var plain, packed []byte
	for _, v := range [][2]string{
		{"", "D0"},
		{"00", "34"},
		{"55", "4468"},
		{"7300", "7634"},
		{"220301", "6F69FD"},
		{"220001", "6F3FA0"},
		{"B900FF92D8", "B30C59E409A0"},
		{"BF0006000801", "80CECE0FE8"},
		{"1B0000000100000000019005D8065C000A0400FFFFFFFF000000001C001000000000000000", "4801F00FAEA204EDE12B753162C588016471000340"},
		{"AE003CFFFFFFFFFFFF0003B20003454E550053797374656D00000000000000000000000000000000000000000000000000480065006C006C006F0000", "78A36F162C58B1621A7A8688FF7220E6B39DB379C100000000000010E791A86A3C0680"},
		{every, "3F134EB476CB818AB3CE765EAAEE2B7CCA74B3D99F723CE7E90597B91C6B70CDE9373169AE702914A4133F719039DF3A5C03209D864B33CADCF9486F" +
			"4B6FD88B42AA5A73879C47E3D2287635DD12D6467BBD684B25D79ABC8895DCA148D9D471E17830EEE3BFD33F1BC9E5D4E140830B583560F1F1634C86" +
			"ED9A6A2AFC967526C0DD33DCFB97298493306C90FA1C147563E17DB5F506E5E4E5D319E65CF4AFFDF7772DBB70B41EE8F79257A1D2E6B6B658CAE175" +
			"CF19F140B4D49166C76F1651BA652F53A07231E3927AB19D98E41BB742F121180E5518BE0A6DEBC04EB61394F2C8F63FCBD1CE131C5F30AB8276941F" +
			"1F2CC7C090346132C251F3AC726F85DE7AD8EBE57C903BC79DDEA602C5ED248DA4C99EBA2D7F3D27B73925B959E108E9B875EC75D98B40"},
	} {
		if got := Compress(nil, unhex(t, v[0])); !bytes.Equal(got, unhex(t, v[1])) {
			t.Errorf("%s compresses to %X, want %s", v[0], got, v[1])
		}
		plain, packed = append(plain, unhex(t, v[0])...), append(packed, unhex(t, v[1])...)
	}
	if err := iotest.TestReader(NewDecompressor(iotest.OneByteReader(bytes.NewReader(packed))), plain); err != nil {
		t.Error(err)
	}
}

// clientLengths is every packet that a client can send.
const clientLengths = `
	00:104 01:5 02:7 03:var 05:5 06:5 07:7 08:15 09:5 12:var 13:10 22:3 2C:2 34:10
	3A:var 3B:var 3F:var 56:11 5D:73 66:var 6C:19 6F:var 71:var 72:5 73:2 75:35 7D:13 80:62
	83:39 91:65 93:99 95:9 98:var 9A:var 9B:258 9F:var A0:3 A4:149 A7:4 AC:var AD:var B1:var
	B3:var B5:64 B6:9 B8:var BD:var BE:var BF:var C2:var C8:2 D0:var D1:2 D4:var D6:var D7:var
	D9:268 DA:var E1:var EC:var ED:var EF:21 F0:var F1:9 F4:var F8:106 FA:1 FB:2`

func TestLengthsOfWhatClientsSend(t *testing.T) {
	for entry := range strings.FieldsSeq(clientLengths) {
		id, want, _ := strings.Cut(strings.Replace(entry, "var", "0", 1), ":")
		if got := (Version{7, 0, 104, 0}).Length(unhex(t, id)[0]); fmt.Sprint(got) != want {
			t.Errorf("0x%s has length %d, want %s", id, got, want)
		}
	}
	if old := Oldest(); old.Length(0xFA) != Variable || old.Length(0xFD) != Variable {
		t.Error("0xFA and 0xFD give their own length in an old client")
	}
}

func TestEveryIDIsFramedHoweverTheBytesArrive(t *testing.T) {
	for _, version := range []Version{Oldest(), {7, 0, 102, 3}, {7, 0, 110, 0}} {
		var frames [][]byte
		for id := range 256 {
			frame := bytes.Repeat([]byte{byte(id)}, version.Length(byte(id)))
			if len(frame) == Variable {
				frame = append([]byte{byte(id), byte(id), 3}, make([]byte, id<<8)...)
			}
			frames = append(frames, frame)
		}
		r := NewReader(iotest.HalfReader(bytes.NewReader(bytes.Join(frames, nil))))
		r.Version = version
		for id, want := range frames {
			if got, err := r.Next(); err != nil || !bytes.Equal(got, want) {
				t.Fatalf("%s, 0x%02X: got %d bytes and %v, want %d", version, id, len(got), err, len(want))
			}
		}
		if _, err := r.Next(); err != io.EOF {
			t.Errorf("the end is %v", err)
		}
	}
}

func TestBrokenFrames(t *testing.T) {
	for _, text := range []string{"ad0000 7300", "ad0002 7300"} {
		if _, err := NewReader(bytes.NewReader(unhex(t, text))).Next(); err == nil || !strings.Contains(err.Error(), "length") {
			t.Errorf("%s: %v", text, err)
		}
	}
	for _, text := range []string{"02", "ad", "ad00", "ad0010 00"} {
		if _, err := NewReader(bytes.NewReader(unhex(t, text))).Next(); !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("%s: %v", text, err)
		}
	}
}
