package pack

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
)

//go:generate go run moongate/tools/bindgen

// The values of Options.Terrain and Pack.Terrain.
const (
	TerrainBuiltin = "builtin"
	TerrainUO      = "uo"
)

// Options describes the shard that content is loaded for.
type Options struct {
	Terrain string // TerrainBuiltin (the default) or TerrainUO; packs for the other kind are skipped
	Dir     string // what to call the content folder in messages; "content" by default
	// Enable names packs to load even if they say enabled = false.
	Enable []string
	// NoSystems leaves off the packs that say system = true, but for those that the owner switches on.
	NoSystems bool
	// Lua is the shard's lua folder, for the settings that it declares. It may be nil.
	Lua fs.FS
	// Overrides are the owner's values for settings. A later one wins.
	Overrides []Override
	// ScriptTypes leaves it to the caller to ask for UnknownTypes, once the scripts have declared theirs.
	ScriptTypes bool
}

// Load reads every pack in a content folder, and returns all the problems it finds, by file and line.
// The content is never nil, but if the problems include an error it is incomplete and must not be run.
func Load(fsys fs.FS, opts Options) (*Content, diag.List) {
	l := newLoader(fsys, opts)
	l.readCoreSettings()
	l.override("", l.content.Settings)
	manifests := l.readManifests()
	l.content.Packs = l.order(manifests)
	l.settleSettings(manifests)
	for _, p := range l.content.Packs {
		l.readFiles(p)
	}
	for _, step := range loaders() {
		step.load(l)
	}
	l.loadData()
	l.reportStrayOverrides()
	l.content.Partial = l.unread
	if !opts.ScriptTypes {
		l.problems = append(l.problems, l.content.UnknownTypes(nil)...)
	}
	l.problems.Sort()
	l.content.problems = slices.Clone(l.problems)
	return l.content, l.problems
}

func newLoader(fsys fs.FS, opts Options) *loader {
	return &loader{
		fsys:     fsys,
		dir:      cmp.Or(opts.Dir, "content"),
		terrain:  cmp.Or(opts.Terrain, TerrainBuiltin),
		opts:     opts,
		content:  &Content{Items: map[string]*Item{}, Mobiles: map[string]*Mobile{}, Patches: map[string][]string{}, Written: map[string]Written{}, Settings: map[string]*Setting{}},
		entries:  map[string][]*entry{},
		pictures: map[string]*Picture{},
		reported: map[diag.Problem]bool{},
	}
}

// noFiles is the folder of a loader that is handed its entries.
type noFiles struct{}

func (noFiles) Open(string) (fs.File, error) { return nil, fs.ErrNotExist }

// loader is one run of Load. Each content type has a //moongate:loader function, which takes its
// entries and may refer to what lower-numbered loaders put in content.
type loader struct {
	fsys     fs.FS
	dir      string
	terrain  string
	opts     Options
	content  *Content
	entries  map[string][]*entry // by folded type, until a loader takes them
	types    []string            // those taken so far
	problems diag.List
	reported map[diag.Problem]bool
	counts   [2]int // by severity
	unread   bool   // a file or pack failed to load, so a name that is missing may well be in it
	guesses  int
	regions  func(id string) *Region // set only while reading an entry that a script has made

	items   map[string]*entry           // by id
	layouts map[uint16]*ContainerLayout // by graphic
	origins []origin                    // of the values that patches brought in
	probed  map[*textfile.Value]*object // what was read; nil except for Schemas

	others []string        // the files of the pack being read that are neither JSON nor Lua
	named  map[string]bool // the file names in its JSON, in lower case

	pictures     map[string]*Picture // by file; nil for one that cannot be used
	pictureBytes int
}

// place is a line of a file, as messages show it.
type place struct {
	file string
	line int
}

func (p place) String() string { return fmt.Sprintf("%s:%d", p.file, p.line) }

func (l *loader) display(name string) string { return path.Join(l.dir, name) }

func (l *loader) fail(at place, hint, format string, args ...any) {
	l.report(diag.Problem{File: at.file, Line: at.line, Message: fmt.Sprintf(format, args...), Hint: hint})
}

func (l *loader) warn(at place, hint, format string, args ...any) {
	l.report(diag.Problem{File: at.file, Line: at.line, Severity: diag.Warning, Message: fmt.Sprintf(format, args...), Hint: hint})
}

// maxProblems is how many errors, and how many warnings, are listed.
const maxProblems = 10_000

// report drops repeats, which arise when one field is applied to several variants.
func (l *loader) report(p diag.Problem) {
	if l.counts[p.Severity] >= maxProblems {
		p = diag.Problem{File: l.dir, Severity: p.Severity, Message: fmt.Sprintf("only the first %d %ss are listed", maxProblems, p.Severity)}
	}
	if !l.reported[p] {
		l.reported[p] = true
		l.counts[p.Severity]++
		l.problems = append(l.problems, p)
	}
}

// maxGuesses stops thousands of dangling names from each being compared with thousands of ids.
const maxGuesses = 200

// guess returns a "did you mean" line, or "".
func guess[T any](l *loader, word string, known map[string]T) string {
	if l.guesses++; l.guesses > maxGuesses {
		return ""
	}
	names := make([]string, 0, len(known))
	for name := range known {
		names = append(names, name)
	}
	return diag.DidYouMean(word, names)
}

// lines joins two sentences of a hint, the first of which may be empty.
func lines(first, second string) string {
	if first == "" {
		return second
	}
	return first + "\n" + second
}
