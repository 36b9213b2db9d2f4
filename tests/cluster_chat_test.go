package tests

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// talker is a player on one world of a cluster.
type talker struct {
	*bot.Bot
	t *testing.T
}

func joinAsTalker(t *testing.T, n *clusterNode, protocol bot.Protocol, account string) talker {
	t.Helper()
	b, err := bot.Dial(protocol, n.Address(protocol))
	if err == nil {
		t.Cleanup(func() { _ = b.Close() })
		err = b.JoinWorld(strings.ToUpper(n.ID[:1])+n.ID[1:], account, hosttest.Password)
	}
	if err != nil {
		t.Fatalf("%s cannot join %s: %v", account, n.ID, err)
	}
	return talker{b, t}
}

func (p talker) says(line string) {
	p.t.Helper()
	if err := p.Say(line); err != nil {
		p.t.Fatal(err)
	}
}

func (p talker) times(text string) int {
	return len(slices.DeleteFunc(slices.Clone(p.Lines), func(l bot.Line) bool { return !strings.Contains(l.Text, text) }))
}

func (p talker) hears(text string) {
	p.t.Helper()
	if err := p.Await(func() bool { return p.times(text) > 0 }); err != nil {
		p.t.Fatalf("waited in vain for %q: %v\n%v", text, err, p.Lines)
	}
}

func (n *clusterNode) origin() string { return "http://" + n.Address(bot.WebSocket) }

// askAPI needs a 200, and decodes the answer.
func askAPI(t *testing.T, n *clusterNode, token, request string, body, answer any) {
	t.Helper()
	method, path, _ := strings.Cut(request, " ")
	text, _ := json.Marshal(body)
	r, _ := http.NewRequest(method, n.origin()+"/api/v1"+path, bytes.NewReader(text))
	r.Header.Set("Content-Type", "application/json")
	r.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if err := json.NewDecoder(response.Body).Decode(answer); err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s: %s, %v", request, response.Status, err)
	}
}

const pingScript = `
cluster.subscribe("ping", function(data, from)
  for _, s in ipairs(session.all()) do
    s.player:tell(("ping of %d bytes from %s to %s"):format(#data.text, from, cluster.world()))
  end
end)
command.register { name = "ping", run = function() cluster.publish("ping", { text = ("<"):rep(65000) }) end }`

func TestClusterChatCrossesThreeWorlds(t *testing.T) {
	t.Parallel()
	c := startCluster(t, map[string]string{"lua/ping.lua": pingScript}, "first", "north", "south")
	first, north, south := c.Nodes[0], c.Nodes[1], c.Nodes[2]
	root, nora, sam := joinAsTalker(t, first, bot.Sync, "admin"), joinAsTalker(t, north, bot.UO, "Nora"), joinAsTalker(t, south, bot.WebSocket, "Sam")
	var login struct{ Token string }
	askAPI(t, first, "", "POST /login", map[string]string{"name": "admin", "password": hosttest.Password}, &login)

	nora.says(".chat Snow here.")
	root.hears("[Chat] Nora (North): Snow here.")
	sam.hears("[Chat] Nora (North): Snow here.")
	sam.says(".whisper nora A secret.")
	sam.hears("You whisper to Nora (North): A secret.")
	nora.hears("Sam (South) whispers: A secret.")
	nora.says(".reply Kept.")
	sam.hears("Nora (North) whispers: Kept.")
	sam.says(".whisper Nobody Hello?")
	sam.hears(`Nobody named "Nobody" is online.`)
	root.says(".who")
	root.hears("1 online on South.")
	root.hears("Nora (@Nora, player, uo)")

	root.says(".broadcast By command.")
	askAPI(t, first, login.Token, "POST /broadcast", map[string]string{"text": "By API."}, new(any))
	root.says(".ping")
	for id, p := range map[string]talker{"first": root, "north": nora, "south": sam} {
		p.hears("ping of 65000 bytes from first to " + id)
		shown(t, id+"'s lines", []int{p.times("Snow here."), p.times("[Staff] By command."), p.times("[Staff] By API.")}, []int{1, 1, 1})
	}
	shown(t, "whispers overheard", root.times("secret"), 0)

	// A mute reaches a player on another world, and follows them to one that has never seen them.
	root.says(".mute Sam 1h")
	root.hears("Muted Sam")
	sam = joinAsTalker(t, north, bot.Sync, "Sam")
	sam.hears("You are muted")
	sam.says(".chat Rude.")
	shown(t, "the muted player's lines", sam.times("Rude."), 0)
	root.says(".unmute Sam")
	root.hears("Sam may speak.")

	south.Kill()
	c.AwaitLive(first, north)
	sam.says(".chat Anyone south?")
	sam.hears("South cannot be reached just now.")
	root.hears("Sam (North): Anyone south?")
	var health struct {
		Worlds []struct {
			ID   string
			Live bool
		}
	}
	askAPI(t, first, login.Token, "GET /worlds", nil, &health)
	shown(t, "the API's worlds", fmt.Sprint(health.Worlds), "[{first true} {north true} {south false}]")

	first.Kill()
	c.Await("north to lose the hub", func() bool { return north.Metrics()["moongate_cluster_connected"] == 0 })
	nora.says(".whisper admin Hello?")
	nora.hears("The other worlds cannot be reached just now.")
	nora.says(".chat Still here.")
	sam.hears("[Chat] Nora: Still here.")
	first.Start()
	c.AwaitLive(first, north)
	joinAsTalker(t, first, bot.Sync, "admin").says(".chat Back again.")
	nora.hears("(First): Back again.")
}

// localhost is a node's origin by the other name of the address that it announces.
func localhost(n *clusterNode) string {
	return strings.Replace(n.origin(), "127.0.0.1", "localhost", 1)
}

func TestClusterAdmitsOnlyItsOwnPages(t *testing.T) {
	t.Parallel()
	c := newCluster(t, nil)
	first, north := c.Add("first").Start(), c.Add("north", "cluster.public_http=https://north.example.com:443").Start()
	c.AwaitLive(first, north)
	for origin, want := range map[string]bool{
		"https://north.example.com": true, "http://north.example.com": false, "https://north.example.com:444": false,
		north.origin(): false, "null": false,
		localhost(first): true, localhost(north): false, "http://localhost": false,
	} {
		socket, _, err := websocket.Dial(t.Context(), first.origin()+"/sync", &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}})
		if shown(t, "a socket from "+origin, err == nil, want); err == nil {
			_ = socket.CloseNow()
		}
	}
	for path, want := range map[string]bool{"/": true, "/admin": false} {
		page, err := http.Get(first.origin() + path)
		if err != nil {
			t.Fatal(err)
		}
		_ = page.Body.Close()
		shown(t, "the policy of "+path, strings.Contains(page.Header.Get("Content-Security-Policy"), " wss://north.example.com/sync"), want)
	}
}
