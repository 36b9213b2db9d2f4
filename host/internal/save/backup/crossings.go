package backup

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"moongate/host/diag"
	"moongate/host/internal/save/sqlitefile"
	"moongate/host/internal/save/store"
)

const crossingsHint = `Restore the worlds together: stop them all, and in the login node's folder run "moongate restore FILE --with DIR",
with a backup or a snapshot of the login node, and --with for each other world's folder.
To go on regardless, or if the worlds are on several computers and you restore each from one such file, add --force.`

// checkCrossings refuses to take a world across a transfer, unless the other end and the login node's record go with it.
// Otherwise what the traveller carried would be in two worlds, or in none.
func checkCrossings(all []*staged) error {
	restored, login := map[string]bool{}, (*staged)(nil)
	for _, one := range all {
		m := one.draft.membership()
		if restored[m.World] = true; m.World != "" && !m.WorldNode {
			login = one
		}
	}
	var lines []string
	for _, one := range all {
		id, path := one.draft.membership().World, filepath.Join(one.Folder, store.WorldFile)
		then, err := store.ReadCrossings(filepath.Join(one.draft.Folder, store.WorldFile))
		if err != nil {
			return err
		}
		now, err := store.ReadCrossings(path)
		if err != nil {
			inCluster := one.WorldID != "" || id != "" && sqlitefile.Exists(path)
			if inCluster && (login == nil || slices.ContainsFunc(login.draft.worldNodes(), func(id string) bool { return !restored[id] })) {
				return diag.Problem{
					File: path, Hint: crossingsHint,
					Message: "this is missing or cannot be read, so nobody can tell whether characters have crossed between worlds since the copy, and what they carried could be duplicated",
				}
			}
			continue
		}
		for _, c := range differences(now, then) {
			if login == nil || !restored[c.World] {
				lines = append(lines, describe(c, cmp.Or(id, one.membership().World)))
			}
		}
	}
	if len(lines) == 0 {
		return nil
	}
	return diag.Problem{
		Message: "characters have crossed between worlds since this copy, so restoring it would duplicate or lose what they carried:\n  " + strings.Join(lines, "\n  "),
		Hint:    crossingsHint,
	}
}

// differences lists the crossings that only one of two saves has, oldest first. The copy may be the later of the two.
func differences(a, b []store.Crossing) []store.Crossing {
	type route struct {
		character, world string
		departed         bool
	}
	found := map[route]store.Crossing{}
	for _, c := range slices.Concat(a, b) {
		key := route{c.Character, c.World, c.Departed}
		if other, seen := found[key]; seen && other == c {
			delete(found, key)
		} else if !seen || c.Time > other.Time || c.Time == other.Time && c.Epoch > other.Epoch {
			found[key] = c
		}
	}
	return slices.SortedFunc(maps.Values(found), func(a, b store.Crossing) int {
		return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Account, b.Account))
	})
}

func describe(c store.Crossing, here string) string {
	from, to := cmp.Or(c.World, "another world"), here
	if c.Departed {
		from, to = to, from
	}
	if c.Time == 0 {
		return fmt.Sprintf("a character of the account %s went from %s to %s, under a release that did not record with what", c.Account, from, to)
	}
	return fmt.Sprintf("%s UTC  %s (account %s) went from %s to %s with %s", time.UnixMilli(c.Time).UTC().Format(time.DateTime), c.Name, c.Account, from, to, c.Goods)
}
