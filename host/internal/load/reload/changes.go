package reload

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// inventory names what is in force, by singular noun.
type inventory map[string][]string

func (in *Installer) inventory() inventory {
	all := inventory(in.Scripts.Inventory())
	all["item template"] = slices.Collect(maps.Keys(in.World.Content().Items))
	all["mobile template"] = slices.Collect(maps.Keys(in.World.Content().Mobiles))
	return all
}

// beyond counts, by kind, what inv has and other lacks.
func (inv inventory) beyond(other inventory) map[string]int {
	counts := map[string]int{}
	for kind, names := range inv {
		spare := map[string]int{}
		for _, name := range other[kind] {
			spare[name]++
		}
		for _, name := range names {
			if spare[name]--; spare[name] < 0 {
				counts[kind]++
			}
		}
	}
	return counts
}

// changedFiles counts those that were edited, added or removed.
func changedFiles(before, after map[string]digest) (n int) {
	for name, sum := range after {
		if before[name] != sum {
			n++
		}
	}
	return n + len(missingFiles(before, after))
}

// missingFiles lists, sorted, those that were removed.
func missingFiles(before, after map[string]digest) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(before)), func(name string) bool { return after[name] != digest{} })
}

// describeChanges gives "2 files, 1 command added".
func describeChanges(files int, before, after inventory) string {
	parts := []string{"no file changed"}
	if files > 0 {
		parts[0] = Describe(map[string]int{"file": files})
	}
	list := func(counts map[string]int, verb string) {
		for _, kind := range slices.Sorted(maps.Keys(counts)) {
			parts = append(parts, Describe(map[string]int{kind: counts[kind]})+" "+verb)
		}
	}
	list(after.beyond(before), "added")
	list(before.beyond(after), "removed")
	return strings.Join(parts, ", ")
}

// Describe turns counts into "3 commands, 1 file".
func Describe(counts map[string]int) string {
	var parts []string
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		if n := counts[kind]; n == 1 {
			parts = append(parts, "1 "+kind)
		} else {
			parts = append(parts, fmt.Sprintf("%d %ss", n, kind))
		}
	}
	return strings.Join(parts, ", ")
}
