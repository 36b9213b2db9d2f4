// Package textfile is the one place that reads text written by people. The rest of the host sees
// UTF-8 with "\n" line ends, and the line numbers that the editor shows.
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
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"moongate/host/diag"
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
	data := bytes.NewBuffer(make([]byte, 0, max(info.Size(), 0)+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(f, MaxSize+1)); err != nil {
		return "", withoutPath(err)
	}
	return Decode(data.Bytes())
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot be read: %w", pathErr.Err)
	}
	return err
}

// Decode turns UTF-8, or UTF-16 with its byte-order mark, into UTF-8 with "\n" line ends. Any other encoding
// is refused: nothing in such a file says which it is, and a wrong guess would garble it unseen.
func Decode(data []byte) (string, error) {
	if len(data) > MaxSize {
		return "", errTooLarge
	}
	if utf8.Valid(data) && !bytes.HasPrefix(data, []byte("\uFEFF")) && bytes.IndexByte(data, '\r') < 0 && bytes.IndexByte(data, 0) < 0 {
		return string(data), nil
	}
	// The validator comes second because BOMOverride skips its fallback after a mark, even UTF-8's.
	valid, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), data)
	text, _, binary := strings.Cut(lineEnds.Replace(string(valid)), "\x00")
	if err != nil || binary {
		return "", diag.Problem{
			Line:    1 + strings.Count(text, "\n"),
			Message: "the file is not UTF-8 text",
			Hint:    `Save it as UTF-8: in Notepad, choose "Save as" and set the encoding; in VS Code, "Reopen with Encoding" and then "Save with Encoding".`,
		}
	}
	return text, nil
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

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
