package bindings

import (
	"context"
	"fmt"
	"log/slog"
	"strings"

	"moongate/host/script"
)

// lineCost, in instructions, keeps a runaway loop from flooding the log.
const lineCost = 1000

// logModule writes to the shard's log. Each line names its file and line, and stays even if the call then fails.
// A table is shown with its contents, as by print.
//
//moongate:module log
type logModule struct{ Log *slog.Logger }

// debug logs a detail that is normally hidden.
//
//moongate:func debug
func (m *logModule) debug(c *script.Call, parts ...script.Value) { m.write(c, slog.LevelDebug, parts) }

// info logs its arguments, with spaces between them.
//
//moongate:func info
func (m *logModule) info(c *script.Call, parts ...script.Value) { m.write(c, slog.LevelInfo, parts) }

// warn logs something that the shard's owner should look at.
//
//moongate:func warn
func (m *logModule) warn(c *script.Call, parts ...script.Value) { m.write(c, slog.LevelWarn, parts) }

// failure logs something that went wrong. Unlike Lua's error, it lets the script go on.
//
//moongate:func error
func (m *logModule) failure(c *script.Call, parts ...script.Value) {
	m.write(c, slog.LevelError, parts)
}

func (m *logModule) write(c *script.Call, level slog.Level, parts []script.Value) {
	if !m.Log.Enabled(context.Background(), level) {
		return
	}
	c.Charge(lineCost)
	words := make([]string, len(parts))
	for i, part := range parts {
		words[i] = c.Show(part)
	}
	file, line := c.Where()
	m.Log.Log(context.Background(), level, strings.Join(words, " "), "at", fmt.Sprintf("%s:%d", file, line))
}
