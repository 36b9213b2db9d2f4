package pack

import (
	"regexp"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"moongate/host/internal/load/textfile"
	"moongate/host/internal/load/version"
)

// dependency is a pack that must load before another.
type dependency struct {
	name     string
	versions string // as written; "" for any
	allowed  *semver.Constraints
	optional bool
	at       place
}

// readDependencies reads a list such as ["base", "swamp >= 1.2"], or a table of names and ranges.
func (m *manifest) readDependencies(o *object, key string, optional bool) {
	f := o.get(key)
	if f == nil {
		return
	}
	add := func(name, versions string, line int) {
		d := dependency{name: strings.TrimSpace(name), versions: strings.TrimSpace(versions), optional: optional, at: o.line(line)}
		if o.l.readRange(&d); d.name != "" {
			m.needs, m.Named = append(m.needs, d), append(m.Named, d.name)
		}
	}
	for _, row := range f.Value.Fields {
		if versions, ok := row.Value.Scalar(); ok {
			add(row.Key, versions, row.Line)
		} else {
			o.wrong(&field{Field: row}, row.Value, `a range of versions such as ">= 1.2"`, "")
		}
	}
	for _, v := range textfile.Elements(f.Value) {
		text, ok := v.Scalar()
		if i := strings.IndexAny(text, "<>=!^~*"); ok && i > 0 {
			add(text[:i], text[i:], v.Line)
		} else if ok {
			add(text, "", v.Line)
		} else if f.Value.Kind != textfile.Object {
			o.wrong(f, v, `a list of names such as ["a", "b >= 1.2"]`, "")
		}
	}
	m.sortNeeds()
}

func (m *manifest) sortNeeds() {
	slices.SortStableFunc(m.needs, func(a, b dependency) int { return strings.Compare(normalID(a.name), normalID(b.name)) })
}

func (l *loader) readRange(d *dependency) {
	if d.versions == "" || d.versions == "*" {
		return
	}
	var err error
	if d.allowed, err = semver.NewConstraint(d.versions); err != nil {
		l.fail(d.at, `Write it like ">= 1.2", "^1.2" or ">= 1.2, < 3".`, "%.60q is not a range of versions", d.versions)
	} else {
		d.allowed.IncludePrerelease = true
	}
}

// checkHost fails for a pack that is on, and was written for other versions of Moongate.
func (l *loader) checkHost(m *manifest, host dependency) {
	l.readRange(&host)
	release, _, _ := strings.Cut(version.Number, "-") // a build on the way to a release counts as that release
	if m.Off == "" && !host.admits(release) {
		l.fail(host.at, "Use a version of Moongate or of the pack that fits, or switch the pack off.",
			"pack %q needs Moongate %s, but this is %s", m.Name, host.versions, version.Number)
	}
}

func (d dependency) admits(version string) bool {
	v := ParseVersion(version)
	return d.allowed == nil || v != nil && d.allowed.Check(v)
}

var threeNumbers = regexp.MustCompile(`^[vV]?(\d+(?:\.\d+){0,2})(?:\.\d+)*`)

// ParseVersion returns nil for a version that has no order. A pack.toml may give more than three numbers; the rest are ignored.
func ParseVersion(text string) *semver.Version {
	v, _ := semver.NewVersion(threeNumbers.ReplaceAllString(text, "$1"))
	return v
}
