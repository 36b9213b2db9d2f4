// Bench runs the benchmarks behind docs/performance.md, by suite:
//
//	go run ./tools/bench            lists the suites
//	go run ./tools/bench save ai    runs those
//	go run ./tools/bench all
//
// Benchmarks of one part sit beside its code. Those of the whole process are in this folder.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

type suite struct {
	name, about string
	args        []string // for go test
}

func suites() []suite {
	return []suite{
		{"save", "start-up, memory and the pause for saving, at 100,000 and 1,000,000 items", []string{"-bench=Save", "-benchtime=1x", "moongate/tools/bench"}},
		{"start", "start-up with 1,000,000 items, in turns with the program at MOONGATE_BASELINE", []string{"-bench=StartUp", "-benchtime=1x", "moongate/tools/bench"}},
		{"vars", "saving while one field changes in a vars table of 100,000 records, and then the program at MOONGATE_BASELINE", []string{"-bench=BigVars", "-benchtime=1x", "moongate/tools/bench"}},
		{"live", "a saved script, and a saved template, going live with every shipped pack", []string{"-bench=GoingLive", "-benchtime=20x", "moongate/tools/bench"}},
		{"million", "overruns while 1,000,000 monsters spawn and afterwards, and then the program at MOONGATE_BASELINE", []string{"-bench=Million", "-benchtime=1x", "moongate/tools/bench"}},
		{"lua", "save-to-live, the dispatch of an item hook, and a generated call against luar", []string{"-bench=Lua", "-benchtime=3s", "moongate/tools/bench", "moongate/host/script"}},
		{"soak", "500 bots, 40,000 monsters and a reload every 5 s, for 10 minutes or MOONGATE_SOAK (such as 1m); it fails on a bad result", []string{"-bench=Soak", "-benchtime=1x", "-timeout=70m", "moongate/tools/bench"}},
		{"placed", "5,000 spawners and 40,000 decorations: placing, reloading and a tick", []string{"-bench=Placed", "moongate/host/internal/load/placed"}},
		{"import", "start-up and an idle tick with the world of the ModernUO or ServUO checkout at MOONGATE_CHECKOUT", []string{"-bench=Import", "-benchtime=1x", "moongate/tools/bench"}},
		{"multis", "a tick among 2,000 houses, and one in which 100 boats sail", []string{"-bench=Multis", "-benchtime=5x", "moongate/tests"}},
		{"housing", "an idle tick among 2,000 players' houses with 500 lockdowns each", []string{"-bench=Housing", "-benchtime=5x", "moongate/tests"}},
		{"boats", "a tick in which 100 players' boats sail", []string{"-bench=Boats", "-benchtime=5x", "moongate/tests"}},
		{"ai", "ticks with up to 1,000,000 monsters on each backend, a fight, and the processor time of 40,000 orcs", []string{"-bench=Monsters", "-benchtime=1x", "moongate/host/ai", "moongate/tools/bench"}},
		{"melee", "the processor time for a swing among 10,000 monsters, in turns with the program at MOONGATE_BASELINE", []string{"-bench=Melee", "-benchtime=1x", "moongate/tools/bench"}},
		{"battle", "the tick while 200 players in two guilds fight and cast in one place", []string{"-bench=Battle", "-benchtime=1x", "moongate/tools/bench"}},
		{"war", "500 walkers in one crowd at peace, and in ten teams at war", []string{"-bench=War", "-benchtime=1x", "moongate/tools/bench"}},
		{"crowd", "500 to 2,000 walkers in one crowd and 5,000 spread out, in turns with the program at MOONGATE_BASELINE", []string{"-bench=Crowd", "-benchtime=1x", "moongate/tools/bench"}},
		{"workers", "a tick's encoding for a crowd with 0 to 7 send workers, without sockets", []string{"-bench=Workers", "-benchtime=60x", "moongate/host/internal/net/view"}},
	}
}

func main() {
	all, names := suites(), os.Args[1:]
	unknown := slices.ContainsFunc(names, func(name string) bool {
		return name != "all" && !slices.ContainsFunc(all, func(s suite) bool { return s.name == name })
	})
	if len(names) == 0 || unknown {
		fmt.Fprintln(os.Stderr, "usage: go run ./tools/bench all|SUITE...")
		for _, s := range all {
			fmt.Fprintf(os.Stderr, "  %-8s %s\n", s.name, s.about)
		}
		os.Exit(2)
	}
	for _, s := range all {
		if !slices.Contains(names, s.name) && !slices.Contains(names, "all") {
			continue
		}
		cmd := exec.Command("go", append([]string{"test", "-run=^$", "-p=1", "-timeout=30m"}, s.args...)...)
		cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
		fmt.Println(strings.Join(cmd.Args, " "))
		if err := cmd.Run(); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	}
}
