package luatest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"moongate/host/pack"
	"moongate/host/script"
)

// overrides reads a test's settings option. The packs check the values when the test starts.
func overrides(c *script.Call, settings map[string]script.Value) (list []pack.Override, err error) {
	file, line := c.Where()
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		dot := strings.LastIndex(name, ".")
		if dot < 0 {
			return nil, fmt.Errorf(`the setting %q needs its group's or its pack's name, as in ["swamp.leeches"]`, name)
		}
		list = append(list, pack.Override{Pack: name[:dot], Key: name[dot+1:], Value: c.Text(settings[name]), Source: "test", File: file, Line: line})
	}
	return list, nil
}
