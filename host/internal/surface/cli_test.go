package surface

import (
	"encoding/json"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"moongate/bindings"
	"moongate/content"
	"moongate/host"
	"moongate/host/internal/config"
	"moongate/host/script"
	"moongate/lua"
)

const beProgram = "SURFACE_TEST_IS_MOONGATE"

// TestMain lets the test's own binary stand in for the program, which saves building one.
func TestMain(m *testing.M) {
	if os.Getenv(beProgram) != "" {
		host.Main(host.Options{Modules: []func(*script.Registry){bindings.Register}, Lua: lua.Files, Content: content.Files})
	}
	m.Run()
}

func moongate(t *testing.T, args ...string) string {
	self, err := os.Executable()
	must(t, err)
	cmd := exec.Command(self, args...)
	var log strings.Builder
	cmd.Dir, cmd.Stderr = t.TempDir(), &log
	cmd.Env = append(os.Environ(), beProgram+"=1", "GORACE=atexit_sleep_ms=0")
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("moongate %s: %v\n%s%s", args, err, out, &log)
	}
	return string(out)
}

var (
	helpSection = regexp.MustCompile(`(?m)^(Usage|Aliases|Available Commands|Flags):\n((?:  .*\n)+)`)
	helpFlag    = regexp.MustCompile(`^(?:(-\w), )?(--\S+)( \S+)?  .*?(\(default .*\))?$`)
	variable    = regexp.MustCompile(`"(MOONGATE_\w+)"`)
)

func listCLI(t *testing.T, l listing) {
	listVerb(t, l)
	var report any
	must(t, json.Unmarshal([]byte(moongate(t, "check", "--json")), &report))
	listJSON(l, "moongate check --json prints ", report)
	for _, text := range sources(t, os.DirFS(root+"/host"), ".go") {
		for _, m := range variable.FindAllStringSubmatch(text, -1) {
			l.add("environment %s", m[1])
		}
	}
}

func listVerb(t *testing.T, l listing, verb ...string) {
	name := "moongate " + strings.Join(verb, " ")
	for _, section := range helpSection.FindAllStringSubmatch(moongate(t, append(verb, "--help")...), -1) {
		for line := range strings.Lines(section[2]) {
			switch line = strings.TrimSpace(line); section[1] {
			case "Usage":
				l.add("%s", strings.TrimSuffix(line, " [flags]"))
			case "Aliases":
				l.add("%s is also %s", name, line)
			case "Available Commands":
				listVerb(t, l, append(verb, strings.Fields(line)[0])...)
			case "Flags":
				m := helpFlag.FindStringSubmatch(line)
				if m == nil { // more of the last flag's description
					continue
				}
				if m[3] != "" {
					m[3] = "VALUE"
				}
				l.add("%s %s %s %s", name, m[2], m[3], m[4])
				if m[1] != "" {
					l.add("%s %s is %s", name, m[1], m[2])
				}
			}
		}
	}
}

func listConfig(_ *testing.T, l listing) {
	defaults := config.Default()
	defaults.Network.SendWorkers = 0 // it depends on the machine
	for section, keys := range reflect.ValueOf(defaults).Fields() {
		if keys.Kind() != reflect.Struct {
			continue
		}
		for key, value := range keys.Fields() {
			name := section.Tag.Get("key") + "." + key.Tag.Get("key")
			l.add("%s: %s", name, value.Kind())
			if !value.IsZero() {
				l.add("%s defaults to %v", name, value)
			} else {
				l.add("%s defaults to its zero value", name)
			}
			if high := key.Tag.Get("max"); high != "" {
				l.add("%s is from %s to %s", name, key.Tag.Get("min"), high)
			}
		}
	}
}
