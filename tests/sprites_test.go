package tests

import (
	"encoding/json"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"net/http"
	"strings"
	"testing"

	"moongate/host/hosttest"
)

const toadFile = "content/pond/art/toad.png"

var magenta, cyan = color.RGBA{255, 0, 255, 255}, color.RGBA{0, 255, 255, 255}

func pngOf(t *testing.T, fill color.Color) string { return sizedPNG(t, fill, 48, 24) }

func sizedPNG(t *testing.T, fill color.Color, width, height int) string {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(fill), image.Point{}, draw.Src)
	var file strings.Builder
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func toadPack(t *testing.T, fill color.Color) map[string]string {
	return map[string]string{
		"content/pond/pack.toml": "name = 'pond'\nversion = '1.0.0'\ndependencies = ['base']",
		"content/pond/pond.json": `[{type: "mobile", id: "toad", body: 81, sprite: {file: "Art\\Toad.PNG", frames: 2, scale: 2}},
			{type: "mobile", id: "toadlet", base_mobile: "toad"}, {type: "mobile", id: "frog", base_mobile: "toad", sprite: "none"},
			{type: "item", id: "apple", patch: true, sprite: "art/toad.png"}]`,
		toadFile: pngOf(t, fill),
	}
}

func TestPackSpritesAreServedAndChecked(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: toadPack(t, magenta)})
	get := func(address string, status int) string {
		t.Helper()
		reply, err := http.Get(s.URL() + address)
		if err != nil {
			t.Fatal(err)
		}
		defer reply.Body.Close()
		if reply.StatusCode != status || reply.Header.Get("X-Content-Type-Options") != "nosniff" {
			t.Fatalf("%s: %s, %v", address, reply.Status, reply.Header)
		}
		body, _ := io.ReadAll(reply.Body)
		return string(body)
	}
	var index struct {
		Items, Mobiles map[string]struct {
			URL    string
			Frames int
		}
	}
	if err := json.Unmarshal([]byte(get("/sprites/index.json", 200)), &index); err != nil {
		t.Fatal(err)
	}
	toad := index.Mobiles["toad"]
	if len(index.Mobiles) != 2 || toad.Frames != 2 || index.Mobiles["toadlet"] != toad || index.Items["apple"].URL != toad.URL {
		t.Fatalf("got %+v", index)
	}
	get("/sprites/pond/pack.toml", 404)

	for _, bad := range [][3]string{
		{toadFile, "<svg/>", "not a PNG inside"},
		{toadFile, pngOf(t, cyan)[:60], "it is damaged"},
		{toadFile, sizedPNG(t, cyan, 3000, 1), "the limit is 2048"},
		{toadFile, sizedPNG(t, cyan, 47, 24), "does not divide into 2 across"},
		{toadFile, sizedPNG(t, cyan, 48, 300), "drawn 600 pixels large"},
		{"content/pond/pond.json", `{type: "item", id: "x", itemId: 1, sprite: "art/tood.png"}`, `Did you mean "art/toad.png"`},
		{"content/pond/pond.json", `{type: "item", id: "x", itemId: 1, sprite: "../base/pack.toml"}`, "is not in content/pond"},
	} {
		s.Write(bad[0], bad[1])
		if got := s.Reload().String(); !strings.Contains(got, bad[2]) || !strings.Contains(got, "pond.json:") {
			t.Errorf("want %q, got %s", bad[2], got)
		}
	}
	if get(toad.URL, 200) != pngOf(t, magenta) {
		t.Error("a failed reload changed the sprite")
	}
}
