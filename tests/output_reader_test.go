package tests

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestTheShardGoesOnWhenNobodyReadsItsOutput(t *testing.T) {
	t.Parallel()
	for _, reader := range []string{"stuck", "closed"} {
		t.Run(reader, func(t *testing.T) {
			t.Parallel()
			must := func(err error) {
				t.Helper()
				if err != nil {
					t.Fatal(err)
				}
			}
			dir := sharedProgram(t).Init(map[string]string{"lua/flood.lua": `local floods = 0
command.register{name = "flood", run = function(ctx)
  for i = 1, 200 do print(("x"):rep(30000)); ctx:reply(("x"):rep(1000)) end
  floods = floods + 1
end}
command.register{name = "floods", role = "player", run = function(ctx)
  repeat wait(0) until floods == 2
  ctx:reply("still ticking")
end}`})
			path, _ := buildOnce()
			cmd := exec.CommandContext(t.Context(), path, "--dir", dir,
				"--set", "network.uo=127.0.0.1:0", "--set", "network.sync=127.0.0.1:0", "--set", "network.http=127.0.0.1:0")
			output, w, err := os.Pipe()
			must(err)
			defer output.Close()
			cmd.Stdout, cmd.Stderr = w, w
			console, err := cmd.StdinPipe()
			must(err)
			must(cmd.Start())
			must(w.Close())
			address := ""
			for lines := bufio.NewScanner(output); address == "" && lines.Scan(); {
				if words := strings.Fields(lines.Text()); len(words) == 2 && words[0] == "syncnet" {
					address = words[1]
				}
			}
			if reader == "closed" {
				must(output.Close())
			}
			fmt.Fprint(console, "flood\nflood\n")

			player, err := bot.Dial(bot.Sync, address)
			must(err)
			defer player.Close()
			must(player.Join("alice", hosttest.Password))
			_, err = askShard(player, ".floods", "still ticking")
			must(err)
			must(cmd.Process.Signal(os.Interrupt))
			must(cmd.Wait())
		})
	}
}
