package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"moongate/host/pack"
)

// SpritesPath is where Sprites is mounted.
const SpritesPath = "/sprites/"

// Sprites serves the packs' sprites from memory, so no address ever names a file. The zero value has none.
type Sprites struct {
	files atomic.Pointer[map[string]spriteFile] // by address
}

type spriteFile struct {
	data                      []byte
	contentType, digest, keep string
}

type listedSprite struct {
	URL    string  `json:"url"`
	Frames int     `json:"frames"`
	Rows   int     `json:"rows"`
	Scale  float64 `json:"scale"`
}

// Set replaces the sprites with those of content. Any goroutine may call it.
func (s *Sprites) Set(content *pack.Content) {
	files := map[string]spriteFile{}
	index := map[string]map[string]listedSprite{"items": {}, "mobiles": {}}
	add := func(kind, id string, sprite *pack.Sprite) {
		if sprite != nil {
			address := SpritesPath + sprite.Digest + ".png"
			files[address] = spriteFile{sprite.PNG, "image/png", sprite.Digest, keepForever}
			index[kind][id] = listedSprite{address, sprite.Frames, sprite.Rows, sprite.Scale}
		}
	}
	for id, item := range content.Items {
		add("items", id, item.Sprite)
	}
	for id, mobile := range content.Mobiles {
		add("mobiles", id, mobile.Sprite)
	}
	text, _ := json.Marshal(index) // plain data cannot fail
	files[SpritesPath+"index.json"] = spriteFile{text, "application/json", fmt.Sprintf("%x", sha256.Sum256(text)), "no-cache"}
	s.files.Store(&files)
}

func (s *Sprites) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", "default-src 'none'; sandbox")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Access-Control-Allow-Origin", "*") // they are public, and a page from another world draws them
	var file spriteFile
	if files := s.files.Load(); files != nil {
		file = (*files)[r.URL.Path]
	}
	if file.data == nil {
		http.NotFound(w, r)
		return
	}
	header.Set("Content-Type", file.contentType)
	header.Set("Cache-Control", file.keep)
	header.Set("ETag", `"`+file.digest+`"`)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(file.data))
}
