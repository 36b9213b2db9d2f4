package upgrade

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"moongate/host/pack"
)

// The commonest edit is a changed number. Where the release has made that number a setting, the edit would always
// conflict, so it becomes the setting's value instead.

const numberPattern = `\d*\.?\d+(?: *\* *\d*\.?\d+)*` // as in 8 * 3600

var (
	number = regexp.MustCompile(numberPattern)
	// numbersNamed matches "CAP = 700" and "HITS, STAMINA = 1, 3", but not the start of "CAP = 700 + BONUS".
	numbersNamed = regexp.MustCompile(`((?:local (?:\w+, *)+)?\w+) *= *(` + numberPattern + `(?: *, *` + numberPattern + `)*) *(?:[,}\n]|--)`)
	settingNamed = regexp.MustCompile(`(\w+) = settings\.get\("([\w.]+)"\)`)
	word         = regexp.MustCompile(`\w+`)
)

// namedNumber is a number in a line of Lua, from start up to end.
type namedNumber struct {
	name       string
	value      float64
	start, end int
}

func numbersIn(line string) (found []namedNumber) {
	code, _, _ := strings.Cut(line, "--")
	for _, at := range numbersNamed.FindAllStringSubmatchIndex(code+"\n", -1) {
		names := word.FindAllString(strings.TrimPrefix(line[at[2]:at[3]], "local "), -1)
		for i, span := range number.FindAllStringIndex(line[at[4]:at[5]], len(names)) {
			n := namedNumber{names[i], 1, at[4] + span[0], at[4] + span[1]}
			for factor := range strings.SplitSeq(line[n.start:n.end], "*") {
				value, _ := strconv.ParseFloat(strings.TrimSpace(factor), 64)
				n.value *= value
			}
			found = append(found, n)
		}
	}
	return found
}

// carryNumbers returns the owner's lines without the changes that it has entered in p.Settings.
func (p *Plan) carryNumbers(file string, base, mine, next []string) []string {
	mine = slices.Clone(mine)
	shift := 0
	for _, e := range edits(base, mine, 0, Mine) {
		ours := mine[e.start+shift:][:len(e.lines)]
		shift += len(e.lines) - (e.end - e.start)
		for _, before := range base[e.start:e.end] {
			olds := numbersIn(before)
			sameNames := func(line string) bool {
				return slices.EqualFunc(olds, numbersIn(line), func(a, b namedNumber) bool { return a.name == b.name })
			}
			if i := slices.IndexFunc(ours, sameNames); i >= 0 && len(olds) > 0 && !slices.Contains(next, before) {
				ours[i] = p.carryLine(file, before, ours[i])
			}
		}
	}
	return mine
}

func (p *Plan) carryLine(file, before, line string) string {
	olds, carried := numbersIn(before), false
	for i, now := range slices.Backward(numbersIn(line)) {
		if old := olds[i]; now.value != old.value {
			if setting := p.settingFor(file, old, now.value); setting != "" {
				p.Settings[setting], carried = strconv.FormatFloat(now.value, 'f', -1, 64), true
				line = line[:now.start] + before[old.start:old.end] + line[now.end:]
			}
		}
	}
	code := func(line string) string { code, _, _ := strings.Cut(line, "--"); return strings.TrimSpace(code) }
	if carried && code(line) == code(before) { // the owner's comment was about the number
		return before
	}
	return line
}

// settingFor finds the one setting that the release reads under a number's name, in its file or else in a new one.
// It must have the old number as its default, which shows that the unit is the same, and allow the owner's.
func (p *Plan) settingFor(file string, old namedNumber, value float64) string {
	newFiles := slices.DeleteFunc(p.next.Files.names(), func(name string) bool { return p.base.Files[name] != nil })
	for _, files := range [][]string{{file}, newFiles} {
		var found []string
		for _, name := range files {
			for _, read := range settingNamed.FindAllStringSubmatch(string(p.next.Files[name]), -1) {
				if read[1] == old.name && p.allows(read[2], old.value, value) {
					found = append(found, read[2])
				}
			}
		}
		if found = slices.Compact(found); len(found) == 1 && p.Settings[found[0]] == "" {
			return found[0]
		} else if len(found) > 0 {
			break
		}
	}
	return ""
}

func (p *Plan) allows(setting string, byDefault, value float64) bool {
	group, key, _ := strings.Cut(setting, ".")
	for name, data := range p.next.Files {
		if path.Dir(name) != "lua/"+pack.SettingsFolder {
			continue
		}
		var groups map[string]map[string]struct {
			Default  any
			Type     string
			Min, Max float64
		}
		_ = toml.Unmarshal(data, &groups) // the trial reports a file that is broken
		if s, ok := groups[group][key]; ok {
			isDefault := s.Default == byDefault || s.Default == int64(byDefault) && byDefault == float64(int64(byDefault))
			return isDefault && value >= s.Min && value <= s.Max && (s.Type != "integer" || value == float64(int64(value)))
		}
	}
	return false
}
