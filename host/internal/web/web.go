// Package web serves network.http. The browser client's source is in client/, and the
// built bundle in dist/ is committed, so that running a shard needs only Go.
package web

import (
	"embed"
	"io/fs"
	"net/http"
	"path"
	"strings"
)

//go:embed dist
var bundle embed.FS

// policy lets a page run the bundle and talk to its own shard and the worlds given, and nothing else.
// Trusted Types make the browser refuse any string that would be parsed as markup.
func policy(worlds []string) string {
	var pages, sockets strings.Builder
	for _, origin := range worlds {
		pages.WriteString(" " + origin + SpritesPath)
		sockets.WriteString(" ws" + strings.TrimPrefix(origin, "http") + "/sync")
	}
	return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'" + pages.String() +
		"; connect-src 'self'" + pages.String() + sockets.String() +
		"; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
}

const keepForever = "public, max-age=31536000, immutable"

// Handler serves the bundle. A folder's address gives its index.html. worlds lists the origins that the game's page may play on.
func Handler(worlds func() []string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { serve(w, r, worlds) })
}

func serve(w http.ResponseWriter, r *http.Request, worlds func() []string) {
	header := w.Header()
	header.Set("Content-Security-Policy", policy(nil))
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "method not allowed", http.StatusMethodNotAllowed)
		return
	}
	name, found := locate(r.URL.Path)
	if !found {
		http.NotFound(w, r)
		return
	}
	if name == "dist/index.html" {
		header.Set("Content-Security-Policy", policy(worlds()))
	}
	header.Set("Cache-Control", "no-cache")
	if strings.HasPrefix(name, "dist/assets/") {
		// An asset's name holds a hash of its content.
		header.Set("Cache-Control", keepForever)
	}
	if path.Ext(name) == ".js" {
		// Go asks the Windows registry for types, and it may call a script plain text.
		header.Set("Content-Type", "text/javascript; charset=utf-8")
	}
	http.ServeFileFS(w, r, bundle, name)
}

// locate finds the file for an address. It never names a folder, which would be listed.
func locate(address string) (string, bool) {
	name := path.Join("dist", path.Clean("/"+address))
	for _, candidate := range []string{name, name + "/index.html"} {
		if info, err := fs.Stat(bundle, candidate); err == nil && !info.IsDir() {
			return candidate, true
		}
	}
	return "", false
}
