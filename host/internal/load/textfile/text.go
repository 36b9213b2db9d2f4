// Package textfile is the one place that reads text written by people. Whatever editor saved a file,
// the rest of the host sees UTF-8 with "\n" line ends, and the line numbers that the editor shows.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// MaxSize is the largest file that is read, in bytes.
const MaxSize = 32 << 20

var errTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB; split it up", MaxSize>>20)

// Read returns the decoded text of a file. Its errors do not repeat the file's name.
func Read(fsys fs.FS, name string) (string, error) {
	// Stat comes first because opening a named pipe would block.
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
		return "", withoutPath(err)
	case !info.Mode().IsRegular():
		return "", errors.New("this is not an ordinary file")
	case info.Size() > MaxSize:
		return "", errTooLarge
	}
	f, err := fsys.Open(name)
	if err != nil {
		return "", withoutPath(err)
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, MaxSize+1))
	if err != nil {
		return "", withoutPath(err)
	}
	return Decode(data)
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// Decode turns UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte-order mark and with any
// line ends, into plain UTF-8. It fails on a file that is too large or is not text.
func Decode(data []byte) (string, error) {
	if len(data) > MaxSize {
		return "", errTooLarge
	}
	if wide := wideEncoding(data); wide != nil {
		var err error
		if data, err = wide.NewDecoder().Bytes(data); err != nil {
			return "", fmt.Errorf("the file cannot be decoded (%w); save it as UTF-8", err)
		}
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("the file is not text (it holds zero bytes); save it as UTF-8")
	}
	text := strings.TrimLeft(repairUTF8(data), "\uFEFF")
	text = strings.TrimSuffix(text, "\x1A") // the end-of-file mark of DOS tools
	if strings.Contains(text, "\r") {
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	}
	return unfence(text), nil
}

// unfence blanks the Markdown fence around text that was pasted from a forum or a chat.
func unfence(text string) string {
	if !strings.HasPrefix(text, "```") {
		return text
	}
	_, rest, _ := strings.Cut(text, "\n")
	if body, ok := strings.CutSuffix(strings.TrimRight(rest, " \n"), "```"); ok {
		return "\n" + body
	}
	return text
}

// wideEncoding recognises a byte-order mark, or UTF-16 by the zero half of two ASCII characters.
func wideEncoding(b []byte) encoding.Encoding {
	has := func(mark string) bool { return bytes.HasPrefix(b, []byte(mark)) }
	unmarked := len(b) >= 4 && len(b)%2 == 0
	switch {
	case has("\xFF\xFE\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case has("\x00\x00\xFE\xFF"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case has("\xFF\xFE"), unmarked && b[0] != 0 && b[1] == 0 && b[2] != 0 && b[3] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case has("\xFE\xFF"), unmarked && b[0] == 0 && b[1] != 0 && b[2] == 0 && b[3] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// repairUTF8 reads each byte that is not UTF-8 as Windows-1252, so a file that two editors
// worked on comes out right as well.
func repairUTF8(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	var out strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		out.WriteRune(r)
		data = data[size:]
	}
	return out.String()
}

// Ignored reports whether a file or folder is hidden, or was left behind by an editor, a merge or
// an archiver. Only the last part of a slash-separated path counts.
func Ignored(name string) bool {
	name = strings.ToLower(path.Base(name))
	switch name {
	case ".":
		return false
	case "__macosx", "thumbs.db", "desktop.ini", "node_modules":
		return true
	}
	switch path.Ext(name) {
	case ".bak", ".orig", ".rej", ".swp", ".swo", ".tmp":
		return true
	}
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasPrefix(name, "~") ||
		strings.HasSuffix(name, "~") || strings.Contains(name, "___jb_")
}

// HasExt reports whether name ends in ext, such as ".lua", in any case.
func HasExt(name, ext string) bool { return strings.EqualFold(path.Ext(name), ext) }
