package upgrade

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/pack"
)

// Outcome is what an upgrade does about one file that the release has changed.
type Outcome string

// The outcomes, in the words that the owner is shown.
const (
	Added       Outcome = "added"
	Replaced    Outcome = "replaced"
	Removed     Outcome = "removed"
	Merged      Outcome = "merged with your edits"
	LeftDeleted Outcome = "left deleted"
	KeptDropped Outcome = "kept for your edits, though the release has dropped it"
	KeptMine    Outcome = "kept as you have it"
	Conflicted  Outcome = "in conflict"
)

// Change is the outcome for one file.
type Change struct {
	Name    string
	Outcome Outcome
	// Conflicts is empty for a file in conflict that is not text.
	Conflicts []Conflict
	// OwnFile is set for a file of the owner's whose name the release now uses too.
	OwnFile bool
	// Draft is where the owner settles the conflicts of a text.
	Draft string

	data []byte // what to write to the file, or to its draft
}

func (c Change) writes() bool {
	return slices.Contains([]Outcome{Added, Replaced, Removed, Merged}, c.Outcome)
}

// Plan is an upgrade that has been worked out, but has changed nothing yet.
type Plan struct {
	From    string // the version of the base
	Changes []Change
	// SwitchedOff gives the reason for each new pack that arrives switched off, by its folder.
	SwitchedOff map[string]string
	// Settings has the numbers that the owner changed in scripts, by the names of the settings that they have become.
	Settings map[string]string

	dir        string
	base, next Release
	mine       Files
	spelt      map[string]string // the owner's paths, by their lower case
	prefer     Side
}

// NewPlan merges a release with a shard's folder, in memory.
func NewPlan(dir string, release Release, prefer Side) (*Plan, error) {
	base, err := BaseOf(dir)
	if err != nil {
		return nil, err
	}
	if base.newerThan(release) {
		return nil, diag.Problem{
			File: filepath.Join(dir, BaseFile), Message: fmt.Sprintf("this shard has the files of Moongate %s, and this program is only %s", base.Version, release.Version),
			Hint: "Run the newer program. Nothing was changed.",
		}
	}
	p := &Plan{From: base.Version, dir: dir, base: base, mine: Files{}, spelt: map[string]string{}, prefer: prefer}
	p.SwitchedOff, p.Settings = map[string]string{}, map[string]string{}
	if err := p.readMine(release); err != nil {
		return nil, err
	}
	p.next = release.movedAs(p.placeNewPacks(release))
	for _, folder := range slices.Concat(gameFolders, []string{"stubs"}) {
		if !Exists(dir, folder) { // the built-in one serves, or the folder is away and keeps its base
			p.next.Files.replace(folder, base.Files)
		}
	}
	names := slices.Concat(base.Files.names(), p.next.Files.names())
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if change := p.decide(name); change.Outcome != "" {
			p.Changes = append(p.Changes, change)
		}
	}
	return p, nil
}

func (r Release) newerThan(other Release) bool {
	this, that := pack.ParseVersion(r.Version), pack.ParseVersion(other.Version)
	return this != nil && that != nil && this.GreaterThan(that)
}

// readMine reads the owner's whole game, for the trial, and those of the editor's files that a release gives.
func (p *Plan) readMine(release Release) error {
	for _, folder := range gameFolders {
		if Exists(p.dir, folder) {
			if err := p.mine.Add(folder, os.DirFS(filepath.Join(p.dir, folder))); err != nil {
				return err
			}
		}
	}
	for _, name := range slices.DeleteFunc(slices.Concat(p.base.Files.names(), release.Files.names()), inGame) {
		if data, err := os.ReadFile(filepath.Join(p.dir, name)); err == nil {
			p.mine[name] = data
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	for name := range p.mine {
		p.spelt[strings.ToLower(name)] = name
	}
	return nil
}

// asSpelt is a shipped path in the letter case that the owner's folder has for it.
func (p *Plan) asSpelt(name string) string {
	if other, ok := p.spelt[strings.ToLower(name)]; ok && p.mine[name] == nil {
		return other
	}
	return name
}

func (p *Plan) decide(name string) Change {
	c := Change{Name: p.asSpelt(name)}
	base, mine, next := p.base.Files[name], p.mine[c.Name], p.next.Files[name]
	switch {
	case same(base, next), same(mine, next):
	case mine == nil && (base != nil || p.inDeletedPack(name)):
		c.Outcome = LeftDeleted
	case mine == nil:
		c.Outcome, c.data = Added, next
	case same(mine, base) && next == nil:
		c.Outcome = Removed
	case same(mine, base):
		c.Outcome, c.data = Replaced, next
		if text, ok := lines(next); ok && bytes.Contains(mine, []byte("\r\n")) { // or git would show every line as changed
			c.data = withEndingsOf(mine, strings.Join(text, ""))
		}
	case next == nil:
		c.Outcome = KeptDropped
	default:
		c = p.mergeFile(c, base, mine, next)
		if c.Outcome == Conflicted && !inGame(name) && !within(name, "stubs") {
			c = Change{Name: c.Name, Outcome: KeptMine} // an editor's settings are no reason to stop
		}
	}
	return c
}

func (p *Plan) mergeFile(c Change, base, mine, next []byte) Change {
	before, ok1 := lines(base)
	ours, ok2 := lines(mine)
	theirs, ok3 := lines(next)
	if c.OwnFile = base == nil; c.OwnFile || !ok1 || !ok2 || !ok3 {
		c.Outcome, c.data = map[Side]Outcome{Neither: Conflicted, Mine: KeptMine, New: Replaced}[p.prefer], next
		return c
	}
	if within(c.Name, "lua") && path.Ext(c.Name) == ".lua" {
		ours = p.carryNumbers(c.Name, before, ours, theirs)
	}
	// The draft is named after what it was made from, so that one is never taken for a file that has been edited since.
	sum := sha256.Sum256(slices.Concat(base, mine, next))
	c.Draft = path.Join(conflictFolder, fmt.Sprintf("%x", sum[:3]), c.Name)
	if draft, err := os.ReadFile(filepath.Join(p.dir, c.Draft)); err == nil && !hasMarks(draft) {
		c.Outcome, c.data = Merged, draft
		return c
	}
	text, conflicts := merge(before, ours, theirs, p.prefer)
	if c.Outcome, c.data, c.Conflicts = Merged, withEndingsOf(mine, text), conflicts; len(conflicts) > 0 {
		c.Outcome = Conflicted
	}
	return c
}

// HadBase is false for a folder that recorded none.
func (p *Plan) HadBase() bool { return p.base.recorded }

// Conflicts lists the files that the owner must settle first.
func (p *Plan) Conflicts() []Change {
	return slices.DeleteFunc(slices.Clone(p.Changes), func(c Change) bool { return c.Outcome != Conflicted })
}
