package importer

import (
	"regexp"
	"strings"

	"moongate/host/internal/load/textfile"
)

const (
	dungeonDarkness = 26
	jailDarkness    = 9
)

// The classes of region, folded and less "Region", that the servers derive from their guarded region and their dungeon.
var (
	guardedClass = regexp.MustCompile(`town|guarded|^(newmagincia|tokunodocks|blackthorncastle|co?usteauperronhouse|safezone)$`)
	wardedClass  = regexp.MustCompile(`^(mondain|notravelspellsallowed|twistedwealddesert)$`)
	dungeonClass = regexp.MustCompile(`dungeon|^(wrong(level3|jail)|doomguardian|exploringdeepcreatures|verlorregcity|battle)$`)
	// wholeClass matches those whose rules have all got a counterpart here.
	wholeClass = regexp.MustCompile(`^(|base|town|guarded|nohousing(guarded)?|dungeon|mondain|notravelspellsallowed|jail|greenacres)$`)
)

// applyRules gives a region the rules that its class has in the source server's code.
func (r *record) applyRules(written string, guardsDisabled bool) {
	class := strings.TrimSuffix(textfile.Fold(written), "region")
	name, _ := r.fields["name"].(string)
	onFelucca := r.fields["map"] == 0
	dungeon := dungeonClass.MatchString(class) || wardedClass.MatchString(class)
	if guardedClass.MatchString(class) {
		setParam(r.fields, "guarded", !guardsDisabled)
	}
	if dungeon {
		r.fields["darkness"] = dungeonDarkness
	} else if class == "jail" {
		r.fields["darkness"] = jailDarkness
	}
	if dungeon || strings.Contains(class, "nohousing") {
		setParam(r.fields, "no_housing", true)
	}
	if class == "jail" || class == "greenacres" {
		setParam(r.fields, "no_travel", true)
	} else if wardedClass.MatchString(class) || name == "Heartwood" || onFelucca && (dungeon || name == "Wind") {
		setParam(r.fields, "no_travel", true)
		setParam(r.fields, "allows_teleport", true)
	}
	if !wholeClass.MatchString(class) {
		r.refer(reference{kind: "region class", name: written, set: func(string) {}})
	}
}

// applyFlags does the same for one of Moongate's regions, which has flags in place of a class.
func (r *record) applyFlags() {
	flags, _ := r.fields["params"].(fields)
	if flags["dungeon"] == true {
		r.fields["darkness"], flags["no_housing"] = dungeonDarkness, true
	}
	if flags["recall"] == false {
		flags["no_travel"], flags["allows_teleport"] = true, flags["teleport"] != false
	}
}
