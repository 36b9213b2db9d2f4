package pack

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image/png"
	"io"
	"io/fs"
	"path"
	"strings"

	"moongate/host/internal/load/textfile"
)

// Sprite is how the browser client draws a template: a sheet of equal frames.
type Sprite struct {
	*Picture
	Frames int // across
	Rows   int // down: 1, or one for each direction
	Scale  float64
}

// Picture is a PNG file that is known to decode.
type Picture struct {
	PNG           []byte
	Digest        string // of PNG, in hexadecimal
	Width, Height int
}

const (
	maxPictureBytes = 2 << 20
	maxPictureSide  = 2048
	maxSpriteBytes  = 64 << 20 // of all packs' pictures, which every browser fetches
	maxSpriteSide   = 512      // of a frame on the screen
	directions      = 8
)

// readSprite takes a file's name, "none", or an object with the sheet's layout.
func readSprite(e *entry, to **Sprite) {
	f := e.want("sprite", &shape{Type: []string{"string", "object", "null"}, Properties: map[string]*shape{
		"file": {Type: []string{"string"}}, "frames": {Type: []string{"integer"}}, "rows": {Enum: []any{1, directions}}, "scale": {Type: []string{"number"}},
	}})
	if f == nil {
		return
	}
	*to = nil
	s, at, name := Sprite{Frames: 1, Rows: 1, Scale: 1}, e.line(f.Line), ""
	if f.Value.Kind != textfile.Object {
		if e.reference("sprite", &name); name == "" {
			return
		}
	} else {
		o := e.child("sprite")
		o.whole("frames", &s.Frames, 1, 64)
		o.whole("rows", &s.Rows, 1, directions)
		o.amount("scale", &s.Scale)
		if !o.text("file", &name) {
			o.require("file", `Name the picture, such as "file": "`+e.id+`.png".`)
			return
		}
		o.finish()
		at = o.placeOf("file")
	}
	if s.Picture = e.l.picture(at, name); s.Picture == nil {
		return
	}
	switch side := float64(max(s.Width/s.Frames, s.Height/s.Rows)) * s.Scale; {
	case s.Rows != 1 && s.Rows != directions:
		e.l.fail(at, "Give one row that faces right, or eight, clockwise from north.", "a sprite cannot have %d rows", s.Rows)
	case s.Width%s.Frames != 0 || s.Height%s.Rows != 0:
		e.l.fail(at, `Frames are all the same size, with no gaps. Check "frames" and "rows".`,
			"%.100q is %d by %d pixels, which does not divide into %d across and %d down", name, s.Width, s.Height, s.Frames, s.Rows)
	case side < 1 || side > maxSpriteSide:
		e.l.fail(at, `Change its "scale". A person is 54 pixels tall.`, "%.100q would be drawn %.0f pixels large; the range is 1 to %d", name, side, maxSpriteSide)
	default:
		*to = &s
	}
}

// picture reads a file once, however many templates name it. It is in the pack of the line that names it, which may be a patch's.
func (l *loader) picture(at place, name string) *Picture {
	p, dir := l.packAt(at)
	if p == nil {
		return nil
	}
	found, hint := findFile(p, dir, name)
	if found == "" {
		l.fail(at, hint, "the sprite %.100q is not in %s", name, p.Dir)
		return nil
	}
	file := path.Join(p.Dir, found)
	if picture, ok := l.pictures[file]; ok {
		return picture
	}
	picture, err := readPicture(p.FS, found)
	if err == nil {
		if l.pictureBytes += len(picture.PNG); l.pictureBytes > maxSpriteBytes {
			picture, err = nil, fmt.Errorf("the sprites of all packs come to more than %d MiB", maxSpriteBytes>>20)
		}
	}
	if err != nil {
		l.fail(at, "", "the sprite %s cannot be used: %v", file, err)
	}
	l.pictures[file] = picture
	return picture
}

// packAt returns the pack that a place is in, and the folder in that pack.
func (l *loader) packAt(at place) (*Pack, string) {
	for _, p := range l.content.Packs {
		if name, ok := strings.CutPrefix(at.file, p.Dir+"/"); ok {
			return p, path.Dir(name)
		}
	}
	return nil, ""
}

func readPicture(fsys fs.FS, name string) (*Picture, error) {
	// Stat comes first because opening a named pipe would block.
	if info, err := fs.Stat(fsys, name); err != nil || !info.Mode().IsRegular() {
		return nil, errors.New("it is not an ordinary file")
	}
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxPictureBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxPictureBytes {
		return nil, fmt.Errorf("it is larger than %d MiB", maxPictureBytes>>20)
	}
	if !bytes.HasPrefix(data, []byte("\x89PNG")) {
		return nil, errors.New("it is not a PNG inside; export it as one, since renaming is not enough")
	}
	// The size is checked before decoding, which allocates by it.
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil && max(size.Width, size.Height) > maxPictureSide {
		return nil, fmt.Errorf("it is %d by %d pixels, and the limit is %d each way", size.Width, size.Height, maxPictureSide)
	}
	if err == nil {
		_, err = png.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return nil, fmt.Errorf("it is damaged (%w); export it again", err)
	}
	return &Picture{PNG: data, Digest: fmt.Sprintf("%x", sha256.Sum256(data)), Width: size.Width, Height: size.Height}, nil
}
