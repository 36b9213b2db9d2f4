package importer

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"moongate/host/internal/load/textfile"
)

// Expansions are the eras that both servers can be set to, in the order of their numbers.
const Expansions = "None T2A UOR UOTD LBR AOS SE ML SA HS TOL EJ"

// expansion returns the number of an era, given by name or by number, or -1.
func expansion(name string) int {
	names := strings.Fields(Expansions)
	if n, ok := word(name).Int(); ok && n >= 0 && int(n) < len(names) {
		return int(n)
	}
	return slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name) })
}

// CheckExpansion says why a name is not an expansion's. "" is the source's own.
func CheckExpansion(name string) error {
	if name != "" && expansion(name) < 0 {
		return fmt.Errorf("%.60q is not an expansion: choose one of %s", name, strings.ReplaceAll(Expansions, " ", ", "))
	}
	return nil
}

var expansionSetting = regexp.MustCompile(`(?im)^[\s{@]*(?:"id"\s*:|CurrentExpansion\s*=)\s*(\w+)`)

// chooseExpansion takes the one asked for, or the one that the source server is set to, or else the latest.
func (j *job) chooseExpansion() {
	name := j.Expansion
	for _, dir := range []string{".", "Distribution", "..", "../.."} {
		for _, file := range []string{"Configuration/expansion.json", "Config/Expansion.cfg"} {
			text, _ := textfile.Read(os.DirFS(filepath.Join(j.Source, dir)), file)
			if m := expansionSetting.FindStringSubmatch(text); m != nil && expansion(m[1]) >= 0 {
				name = cmp.Or(name, m[1])
			}
		}
	}
	j.era = expansion(cmp.Or(name, "EJ"))
	j.report.Expansion = strings.Fields(Expansions)[j.era]
}

// dataFolders lists where a checkout of a server keeps its world, or nothing if the source is no checkout.
func (j *job) dataFolders() []string {
	has := func(name string) bool { return exists(filepath.Join(j.Source, name)) }
	if has("Distribution/Data") {
		return []string{"Distribution/Data"}
	} else if has("Data") && slices.ContainsFunc([]string{"Scripts", "Config", "Configuration", "Assemblies"}, has) {
		return slices.DeleteFunc([]string{"Data", "RevampedSpawns", "Spawns", "XmlSpawner"}, func(name string) bool { return !has(name) })
	}
	return nil
}

// inFolder reports whether a path leads through a folder, such as "decoration/old", or is that file.
func inFolder(name, folder string) bool {
	return strings.Contains("/"+strings.ToLower(name)+"/", "/"+folder+"/")
}

// choose leaves out the files that the source server does not load in its era.
func (j *job) choose(names []string) []string {
	has := func(folder string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return inFolder(name, folder) })
	}
	j.wholeWorld = has("decoration") || has("spawns") || j.checkout
	since, both := func(era string) bool { return j.era >= expansion(era) }, has("uoml") && has("post-uoml")
	loaded := map[string]bool{
		"uoml": !both || !since("SA"), "post-uoml": !both || since("SA"), "bountyboards": !since("LBR"),
		"mondain's legacy": since("ML"), "stygian abyss": since("SA"), "timeoflegends": since("TOL"),
		"revampedspawns": since("SA"), "decoration/wrong": since("SA"),
		"ruinedmaginciafel": false, "ruinedmaginciatram": false,
		"spawnsold": false, "decoration/old": false, "decoration/magincia": false, "teleportersold.csv": false,
	}
	return slices.DeleteFunc(names, func(name string) bool {
		for folder, wanted := range loaded {
			if !wanted && inFolder(name, folder) {
				j.report.PassedOver = append(j.report.PassedOver, filepath.Join(j.Source, name))
				return true
			}
		}
		return false
	})
}

// inEra uses up a region's MinExpansion and MaxExpansion.
func (o *object) inEra() bool {
	first, last := expansion(o.text("minExpansion")), expansion(o.text("maxExpansion"))
	return o.job.era >= first && (last < 0 || o.job.era <= last)
}

// replaceRevamped does as ServUO does with ShameRevamped.xml: it takes the older spawners out of the region Shame.
func (j *job) replaceRevamped(records []*record) {
	for _, s := range j.sources {
		dungeon, revamps := strings.CutSuffix(strings.ToLower(filepath.Base(s.abs)), "revamped.xml")
		if !revamps {
			continue
		}
		replaced := 0
		for _, region := range records {
			index, _ := region.fields["map"].(int)
			if region.kind != "region" || region.key != regionKey(index, dungeon) || !slices.ContainsFunc(s.records, region.covers) {
				continue
			}
			for _, r := range records {
				if r.source != s && !r.dropped && region.covers(r) {
					r.dropped = true
					replaced++
				}
			}
		}
		if replaced > 0 {
			s.warn(0, "For the older dungeon, import with --expansion ML.", "this file takes the place of %d older spawners in its dungeon", replaced)
		}
	}
}

// covers reports whether a spawner stands in a region.
func (r *record) covers(spawner *record) bool {
	at, _ := spawner.fields["location"].([]int64)
	area, _ := r.fields["area"].([]map[string]int64)
	return at != nil && spawner.fields["map"] == r.fields["map"] && slices.ContainsFunc(area, func(b map[string]int64) bool {
		return at[0] >= b["x1"] && at[0] <= b["x2"] && at[1] >= b["y1"] && at[1] <= b["y2"]
	})
}
