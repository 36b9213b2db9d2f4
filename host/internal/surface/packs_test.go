package surface

import (
	"encoding/json"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"moongate/content"
	"moongate/host/pack"
	"moongate/lua"
)

var (
	// There is no schema of pack.toml, or of the types that scripts declare, so these read their declarations.
	manifestReader = regexp.MustCompile(`(?ms)^func \([^)]*\) (?:decodeManifest|readSettings|readTypes)\(.*?^}`)
	manifestKey    = regexp.MustCompile(`(?:\bo\.(?:text|texts|flag|choice|child|allow)\(|\(o, )((?:"\w+"(?:, )?)+)`)
	declaredType   = regexp.MustCompile(`\bdata\.declare\("(\w+)"([^)]*)\)`)
	declaredField  = regexp.MustCompile(`(\w+) = "([^"]+)"`)
)

func listPacks(t *testing.T, l listing) {
	for file, text := range pack.Schemas() {
		if kind := strings.TrimSuffix(file, ".schema.json"); kind != "content" {
			var schema object
			must(t, json.Unmarshal(text, &schema))
			listSchema(l, "type "+kind, schema, nil, false)
		}
	}
	for _, text := range sources(t, os.DirFS(root+"/host/pack"), ".go") {
		for _, m := range manifestKey.FindAllStringSubmatch(strings.Join(manifestReader.FindAllString(text, -1), ""), -1) {
			for _, key := range strings.Fields(strings.NewReplacer(`"`, "", ",", "").Replace(m[1])) {
				l.add("pack.toml key %s", key)
			}
		}
	}
	for _, text := range sources(t, lua.Files, ".lua") {
		for _, m := range declaredType.FindAllStringSubmatch(text, -1) {
			var required []string
			for _, field := range declaredField.FindAllStringSubmatch(m[2], -1) {
				l.add("type %s.%s: %s", m[1], field[1], field[2])
				if !strings.HasSuffix(field[2], "?") {
					required = append(required, field[1])
				}
			}
			l.add("type %s requires %s", m[1], set(required))
		}
	}
	// Saves and other packs refer to the shipped templates and settings by name.
	shipped, problems := pack.Load(content.Files, pack.Options{})
	if shipped == nil {
		t.Fatal(problems)
	}
	for _, p := range shipped.Found {
		if !strings.HasPrefix(p.Name, "example") {
			l.add("pack %s", p.Name)
			for name, value := range p.Settings {
				l.add("pack %s setting %s: %T", p.Name, name, value)
			}
		}
	}
	for kind, ids := range map[string][]string{
		"item":   append(keys(shipped.Items), keys(shipped.FormerItems)...),
		"mobile": append(keys(shipped.Mobiles), keys(shipped.FormerMobiles)...),
		"loot":   keys(shipped.LootTables),
	} {
		for _, id := range ids {
			l.add("id of %s %s", kind, id)
		}
	}
}

func keys[T any](m map[string]T) []string { return slices.Collect(maps.Keys(m)) }
