package tests

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

// importGraph lists what each package imports. The module's own packages go by their folder.
type importGraph struct {
	all map[string][]string
	own map[string][]string // only the module's packages, and their imports of each other
}

func loadImportGraph(t *testing.T) importGraph {
	list := exec.Command("go", "list", "-deps", "-json=ImportPath,Imports,Dir", "moongate/...")
	list.Stderr = os.Stderr
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	graph := importGraph{all: map[string][]string{}, own: map[string][]string{}}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p struct {
			ImportPath, Dir string
			Imports         []string
		}
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		name, own := strings.CutPrefix(p.ImportPath, "moongate/")
		if own || name == "moongate" {
			graph.own[name] = nil
			_, _ = os.ReadDir(p.Dir) // so that go test does not reuse a result after an edit there
		}
		graph.all[name] = nil
		for _, imported := range p.Imports {
			imported, own := strings.CutPrefix(imported, "moongate/")
			if graph.all[name] = append(graph.all[name], imported); own {
				graph.own[name] = append(graph.own[name], imported)
			}
		}
	}
	return graph
}

// matchesPackage reports whether a pattern names a package or a folder above it.
func matchesPackage(name string, patterns ...string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		for dir := name; dir != "."; dir = path.Dir(dir) {
			if ok, _ := path.Match(pattern, dir); ok {
				return true
			}
		}
		return false
	})
}

// chain returns the shortest run of imports from a package to a banned one, or nil.
func (g importGraph) chain(from string, banned []string) []string {
	seen := map[string]bool{from: true}
	for queue := [][]string{{from}}; len(queue) > 0; queue = queue[1:] {
		for _, next := range g.all[queue[0][len(queue[0])-1]] {
			chain := append(slices.Clone(queue[0]), next)
			// These two only parse addresses.
			if matchesPackage(next, banned...) && next != "net/netip" && next != "net/url" {
				return chain
			}
			if !seen[next] {
				seen[next], queue = true, append(queue, chain)
			}
		}
	}
	return nil
}

func TestImportGraph(t *testing.T) {
	t.Parallel()
	var (
		sockets  = []string{"net", "host/internal/net/transport"}
		sending  = []string{"host/internal/net/send", "host/internal/net/view", "host/internal/net/gateway/*/outbound"}
		protocol = []string{"host/wire", "host/internal/net/gateway", "github.com/google/flatbuffers"}
		lua      = []string{"host/script", "bindings", "lua", "github.com/yuin/gopher-lua", "layeh.com/gopher-luar"}
		intents  = []string{"host/internal/net/intent"}
		players  = []string{"host/service/window", "host/service/roster", "host/internal/session"}
		// Nearly everything leads to these, so they are banned as direct imports only.
		system = []string{"os", "syscall", "unsafe", "golang.org/x/sys"}
	)
	graph := loadImportGraph(t)
	checkLayout(t, graph)
	for _, rule := range []struct {
		packages, why string
		banned        []string
	}{
		{"host/internal/net/gateway/*/inbound", "inbound code neither holds a connection nor writes a packet", slices.Concat(sockets, sending, lua)},
		{"host/internal/net/intent", "intents are the same for every protocol, and are answered through the world", slices.Concat(sockets, sending, protocol, lua)},
		{"host/internal/session", "logging in is the same for every protocol, and is answered through the world", slices.Concat(sockets, sending, protocol, lua, intents)},
		{"host/service/window", "windows know no protocol and no Lua", slices.Concat(sockets, sending, protocol, lua, intents)},
		{"host/service/roster", "the roster knows no protocol and no Lua", slices.Concat(sockets, sending, protocol, lua, intents)},
		{"host/world", "the world knows no protocol, no Lua and no window", slices.Concat(sockets, sending, protocol, lua, intents, players)},
		{"host/ai", "monsters know no protocol and no Lua", slices.Concat(sockets, sending, protocol, lua, intents)},
		{"host/wire", "codecs know only bytes", slices.Concat(sockets, []string{"host/world"})},
		// Presenters' packets are framed with the Ultima Online codec, which by the rule above knows only bytes.
		{"bindings", "no Lua module can reach a socket", slices.Concat(sockets, sending, intents,
			[]string{"host/wire/syncnet", "host/internal/net/gateway", "github.com/google/flatbuffers"})},
	} {
		checked := 0
		for name, imports := range graph.all {
			if !matchesPackage(name, rule.packages) {
				continue
			}
			checked++
			if chain := graph.chain(name, rule.banned); chain != nil {
				t.Errorf("%s, but: %s", rule.why, strings.Join(chain, " imports "))
			}
			for _, imported := range imports {
				if matchesPackage(imported, system...) {
					t.Errorf("%s, but %s imports %s", rule.why, name, imported)
				}
			}
		}
		if checked == 0 {
			t.Errorf("no package matches %s, so its rule checks nothing", rule.packages)
		}
	}

	// The search must find a socket where there is one, several imports away.
	if chain := graph.chain("host/internal/net/gateway/uo", []string{"crypto/tls"}); len(chain) < 3 {
		t.Errorf("the gateway's way to TLS is given as %v", chain)
	}
}
