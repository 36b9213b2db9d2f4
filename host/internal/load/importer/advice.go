package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"moongate/host/diag"
)

// Advice is something that will not work, and what to do about it.
type Advice struct {
	What string `json:"what"`
	Do   string `json:"do"`
}

// loss is a kind of thing that the pack does without.
type loss int

const (
	lostProperties loss = iota
	lostLabel
	doubled  // the shard has it
	repeated // the source has it twice
)

// lost is a warning that also counts toward the advice.
func (s *source) lost(what loss, line int, format string, args ...any) {
	s.job.losses[what]++
	s.warn(line, "", format, args...)
}

// missing sums up the unresolved names that match.
func (r *Report) missing(matches func(kind string) bool) (uses int, commonest string) {
	all := slices.DeleteFunc(slices.Clone(r.Unresolved), func(u Unresolved) bool { return !matches(u.Kind) })
	slices.SortStableFunc(all, func(a, b Unresolved) int { return cmp.Compare(b.Uses, a.Uses) })
	var names []string
	for i, u := range all {
		if uses += u.Uses; i < 5 {
			names = append(names, fmt.Sprintf("%s (%d)", u.Name, u.Uses))
		}
	}
	if commonest = strings.Join(names, ", "); len(all) > len(names) {
		commonest += fmt.Sprintf(" and %d more", len(all)-len(names))
	}
	return uses, commonest
}

// advise lists what will not work, with what an owner would miss most at the top.
func (j *job) advise() {
	r := j.report
	say := func(when bool, do, format string, args ...any) {
		if when {
			r.Advice = append(r.Advice, Advice{fmt.Sprintf(format, args...), do})
		}
	}
	named := []string{"creature", "decoration class", "region class"}
	of := func(kind string) (int, string) { return r.missing(func(k string) bool { return k == kind }) }
	places := r.Read["spawners"]+r.Read["decorations"]+r.Read["signs"]+r.Read["teleporters"]+r.Read["regions"]+r.Read["locations"] > 0
	say(places && j.Client == "", "Set uo.directory in moongate.toml and import again, or import again with --client FOLDER, which sets it.",
		"The pack's places are on an Ultima Online client's maps, which this shard does not have. Most doors, and the names on signs, come from the client too.")
	if fault, ok := j.clientFault.(diag.Problem); ok {
		say(true, strings.ReplaceAll(fault.Hint, "\n", " ")+" Then import again.", "No doors were put in the maps' door frames: %s.", fault.Message)
	}
	var unread []string
	for _, p := range r.Problems {
		if p.Severity == diag.Error {
			unread = append(unread, p.File)
		}
	}
	say(unread != nil, "Mend what the errors name, and import again.", "Nothing was imported from files that could not be read: %s.", strings.Join(unread, ", "))
	absent := j.absentMaps()
	say(absent > 0, "Use a newer client, or do without them.", "Entries on maps that this client lacks will not appear: %d.", absent)
	uses, names := of("creature")
	say(uses > 0, "Define a template with that id, or add the name to a template's aliases. It then spawns, with no new import.",
		"%d of %d spawn entries make nothing, since no pack defines %s.", uses, j.spawnEntries, names)
	uses, names = of("decoration class")
	say(uses > 0, "That is enough for furniture. For one that should do something, define an item with that id, and import again.",
		"Decoration of a class that no pack defines is only a picture: %s.", names)
	uses, names = r.missing(func(kind string) bool { return !slices.Contains(named, kind) })
	say(uses > 0, "Import the files that define them, or define them in a pack, and import again.", "Nothing defines these names: %s.", names)
	faulty := r.Skipped - j.losses[repeated]
	say(faulty > 0, "Each has a warning with its file, line and reason. Mend those that you want, and import again.", "Entries that could not be imported: %d.", faulty)
	say(j.losses[doubled] > 0, "To have them from this source, remove the earlier pack or file and import again.",
		"Entries that the shard has already, and that were not added a second time: %d.", j.losses[doubled])
	say(j.checkout, "Use a pack that has them, or script them.", "What the server makes in code is not in its files, such as champion spawns, quests and factions.")
	uses, names = of("region class")
	say(uses > 0, "Script what you miss; a region's param \"class\" names its class.", "Some regions have further rules in the server's code: %s.", names)
	say(j.losses[lostLabel] > 0 && j.Client != "", "Put an uncompressed Cliloc.enu, as clients before 7.0.104 have, in the client's folder and import again.",
		"Signs and labels whose text the client's Cliloc.enu did not give, and that have only its number: %d.", j.losses[lostLabel])
	say(j.losses[lostProperties] > 0, "Each has a warning. Give a special creature a template of its own.",
		"Spawn entries that set properties, and now make the plain creature: %d.", j.losses[lostProperties])
	say(len(r.PassedOver) > 0, "Choose another era with --expansion, or import such a folder by itself, into a pack of its own.",
		"Files passed over, since the server does not load them in the expansion %s: %d.", r.Expansion, len(r.PassedOver))
}
