package luatest

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"moongate/host/internal/net/gateway/uo/inbound"
	"moongate/host/internal/net/intent"
	"moongate/host/script"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

// actInPanel does an action of a panel as the browser does, and returns the lines that it then reads.
//
//moongate:method TestPlayer.act
func (p *player) actInPanel(c *script.Call, panel, action string, args script.Opt[world.Value]) (*script.Wait[[]string], error) {
	text, err := json.Marshal(goData(args.Value))
	if err != nil {
		return nil, err
	}
	return p.act(c, intent.PanelAction{Panel: panel, Action: action, Args: string(text)})
}

func goData(v world.Value) any {
	t, isTable := v.(*world.Table)
	if serial, ok := v.(world.Serial); ok {
		return uint32(serial)
	} else if !isTable {
		return v
	}
	list, object := []any{}, map[string]any{}
	for _, key := range t.Keys() {
		value := goData(t.Get(key))
		list, object[fmt.Sprint(key)] = append(list, value), value
	}
	if t.Len() == t.Size() {
		return list
	}
	return object
}

// takePackets returns the packets that presenters have sent it since it was last asked, or only those of one id.
// Each is whole, in hexadecimal, as PacketWriter.hex gives it.
//
//moongate:method TestPlayer.packets
func (p *player) takePackets(c *script.Call, id script.Opt[uint8]) *script.Wait[[]string] {
	return request(p.run, c, func() (taken []string) {
		p.packets = slices.DeleteFunc(p.packets, func(frame []byte) bool {
			wanted := id.Or(frame[0]) == frame[0]
			if wanted {
				taken = append(taken, fmt.Sprintf("% X", frame))
			}
			return wanted
		})
		return taken
	})
}

// inject sends whole packets, in hexadecimal, as an Ultima Online client does, and returns the lines that it then reads.
//
//moongate:method TestPlayer.inject
func (p *player) inject(c *script.Call, packets string) (*script.Wait[[]string], error) {
	stream, err := hex.DecodeString(strings.Join(strings.Fields(packets), ""))
	if err != nil {
		return nil, fmt.Errorf("give pairs of hexadecimal digits, such as \"73 01\": %w", err)
	}
	var intents []intent.Intent
	if err := inbound.ReadGame(wire.NewReader(bytes.NewReader(stream)), func(in intent.Intent) { intents = append(intents, in) }); err != io.EOF {
		return nil, fmt.Errorf("a client that sent this would be dropped: %w", err)
	}
	return perform(p, c, func() []string {
		return p.reading(func() {
			for _, in := range intents {
				p.send(in)
			}
		})
	})
}
