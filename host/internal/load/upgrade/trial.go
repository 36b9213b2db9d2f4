package upgrade

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"moongate/host/diag"
)

// TrialFolder keeps a result that did not load, since its problems give that result's lines.
const TrialFolder = Folder + "/trial"

// DeletedFolder is where a trial keeps the release's version of each file that the owner has deleted.
const DeletedFolder = "deleted"

// Deleted lists the files of the release's game that the owner has deleted.
func (p *Plan) Deleted() []string {
	return slices.DeleteFunc(p.next.Files.names(), func(name string) bool {
		folder, _, _ := strings.Cut(name, "/")
		return !inGame(name) || !Exists(p.dir, folder) || p.mine[p.asSpelt(name)] != nil || p.base.Files[name] == nil && !p.inDeletedPack(name)
	})
}

// Try writes the upgraded game to a scratch folder, and has check load it from there.
// A new pack that loads only without the owner's names is switched off. It returns the problems of the final result.
func (p *Plan) Try(scratch string, check func(dir string) diag.List) diag.List {
	if err := p.writeResult(scratch); err != nil {
		return diag.ListOf(err)
	}
	problems, off := check(scratch), p.switchableManifests()
	if !problems.HasErrors() || len(off) == 0 {
		return problems
	}
	again := func() diag.List {
		for _, c := range off {
			if err := writeFile(scratch, c.Name, c.data); err != nil {
				return diag.ListOf(err)
			}
		}
		return check(scratch)
	}
	for _, c := range off {
		p.switchOff(c, "")
	}
	if problems = again(); problems.HasErrors() {
		return problems
	}
	// A pack may need one that comes after it, so the rounds go on while any is gained.
	for gained := true; gained; {
		gained = false
		for _, c := range off {
			if _, still := p.SwitchedOff[packOf(c.Name)]; !still {
				continue
			}
			p.switchOn(c)
			found := again()
			if i := slices.IndexFunc(found, func(p diag.Problem) bool { return p.Severity == diag.Error }); i >= 0 {
				p.switchOff(c, diag.Problem{File: found[i].File, Line: found[i].Line, Message: found[i].Message}.String())
			} else {
				problems, gained = found, true
			}
		}
	}
	return problems
}

func (p *Plan) writeResult(scratch string) error {
	result := maps.Clone(p.mine)
	for _, c := range p.Changes {
		if c.writes() {
			result[c.Name] = c.data
		}
	}
	err := os.RemoveAll(scratch)
	for _, folder := range gameFolders {
		if Exists(p.dir, folder) { // even an empty one stands in place of the built-in one
			err = errors.Join(err, os.MkdirAll(filepath.Join(scratch, folder), 0o777))
		}
	}
	for _, name := range p.Deleted() {
		err = errors.Join(err, writeFile(scratch, DeletedFolder+"/"+name, p.next.Files[name]))
	}
	for name, data := range result {
		if err == nil && data != nil && inGame(name) {
			err = writeFile(scratch, name, data)
		}
	}
	return err
}
