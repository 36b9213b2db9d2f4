package importer

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"moongate/host/internal/load/textfile"
)

// readXMLSpawners reads a file that XmlSpawner saved, on ServUO or RunUO.
func readXMLSpawners(file *object) {
	for _, v := range file.takeAll("points") {
		readXMLSpawner(file.object(v))
	}
}

// triggers are what an XmlSpawner can wait for. One that waits would flood its place if it ran all the time.
const triggers = "SpeechTrigger SkillTrigger ItemTriggerName NoItemTriggerName MobTriggerName PlayerPropertyName ObjectPropertyName ExternalTriggering"

func readXMLSpawner(o *object) {
	specs := xmlEntries(o)
	o.count("spawners", 1)
	o.count("spawn_entries", len(specs))
	if z := o.peek("centreZ"); z != nil && z.Text == fmt.Sprint(math.MinInt16) { // it stands on the ground
		o.take("centreZ")
	}
	box := o.object(&textfile.Value{Line: o.line})
	for _, key := range []string{"x", "y", "width", "height"} {
		box.put(key, o.take(key))
	}
	o.rename("centreX>x", "centreY>y", "centreZ>z")
	index, at, err := o.place("")
	if err != nil {
		o.skip(o.line, "spawner: %v", err)
		return
	}
	if o.has("isRunning") && !o.flag("isRunning") {
		o.skip(o.line, "the spawner %q is switched off", o.text("name"))
		return
	}
	o.left = slices.DeleteFunc(o.left, saysNothing)
	for key := range strings.FieldsSeq(triggers + " InContainer") {
		if o.has(key) {
			o.skip(o.line, "the spawner %q has %s, which Moongate's spawners lack", o.text("name"), key)
			return
		}
	}
	r := o.addSpawner(o.text("uniqueId"), index, at)
	r.fields["homeRange"] = 0
	if box.has("width") {
		if b, err := readBox(box, 0); err != nil {
			o.warn(o.line, "Its creatures appear where it stands.", "spawner: %v", err)
		} else {
			r.fields["bounds"] = fields{"start": []int64{max(b["x1"], 0), max(b["y1"], 0)}, "end": []int64{b["x2"], b["y2"]}}
		}
	}
	o.copy(r.fields, "name", "maxCount>count", "range>walkingRange", "team")
	unit := map[bool]string{false: "m", true: "s"}[o.flag("delayInSec")]
	for _, key := range []string{"minDelay", "maxDelay"} {
		if o.has(key) {
			r.fields[key] = o.text(key) + unit
		}
	}
	r.inRegion(o.text("regionName"), index)
	amount, list := o.text("amount"), []any{}
	for _, spec := range specs {
		class := spec.class[:strings.IndexAny(spec.class+"/", "/,")]
		if class = strings.TrimSpace(class); xmlCommand.MatchString(class) {
			o.skip(o.line, "the entry %.60q is a command of XmlSpawner, and no creature", spec.class)
			continue
		} else if class != spec.class {
			o.lost(lostProperties, o.line, "the entry %.60q was imported as a plain %s", spec.class, class)
		}
		entry := fields{"max": spec.max}
		if amount != "" && amount != "1" {
			entry["amount"] = amount
		}
		r.spawns(entry, class, o.line)
		list = append(list, entry)
	}
	r.fields["entries"] = list
	o.keepRest(r.fields)
}

// saysNothing is true of the many fields that XmlSpawner writes for what is not in use, and those that only tune it.
func saysNothing(f textfile.Field) bool {
	switch textfile.Fold(f.Key) {
	case "maxcount", "range", "mindelay", "maxdelay":
		return f.Value.Text == "" || f.Value.Text[0] == '-'
	case "proximitytriggersound", "triggerprobability", "killreset", "ishomerangerelative", "smartspawning":
		return true
	}
	return slices.Contains([]string{"", "0", "-1", "false"}, strings.ToLower(f.Value.Text))
}

var (
	xmlCommand = regexp.MustCompile(`^(?:(?:SET|GET|SEND|WAIT)[A-Z]*|IF|WHILE|GOTO|GUMP|BROWSER|BCAST|CAST|COMMAND|DAMAGE|DESPAWN|EFFECT|MEFFECT|` +
		`FOREACH|GIVE|TAKE[A-Z]*|MSG|MUSIC|POISON|PRIVMSG|RESURRECT|SAY|SOUND|SPAWN|#.*|)$`)
	xmlMax = regexp.MustCompile(`^(.*?)(?::MX=([^:]*).*)?$`)
)

type spawnSpec struct{ class, max string }

// xmlEntries reads "orc:MX=2:SB=0:OBJ=ettin:MX=1", or the older "orc=2:ettin=1".
func xmlEntries(o *object) (entries []spawnSpec) {
	older, newer := o.text("objects"), o.text("objects2")
	if newer == "" {
		newer = strings.NewReplacer("=", ":MX=", ":", ":OBJ=").Replace(older)
	}
	for spec := range strings.SplitSeq(strings.Join(strings.Fields(newer), " "), ":OBJ=") {
		if m := xmlMax.FindStringSubmatch(spec); m[1] != "" {
			entries = append(entries, spawnSpec{strings.TrimSpace(m[1]), cmp.Or(m[2], "1")})
		}
	}
	return entries
}

// readRunUOSpawners reads an export of RunUO's own spawners.
func readRunUOSpawners(file *object) {
	for _, v := range file.takeAll("spawner") {
		o, entries := file.object(v), &textfile.Value{Kind: textfile.List}
		entries.Items = o.child("creaturesName").takeAll("creatureName")
		o.put("entries", entries)
		readSpawner(o)
	}
}
