package upgrade

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

const manifest = "pack.toml"

// packOf returns the folder of the pack that a file is in, such as "content/base", or "".
func packOf(name string) string {
	if parts := strings.SplitN(name, "/", 3); len(parts) == 3 && parts[0] == "content" {
		return path.Join(parts[:2]...)
	}
	return ""
}

// movedAs is a copy of the release with some packs in other folders.
func (r Release) movedAs(moved map[string]string) Release {
	next := Release{Version: r.Version, Moved: moved, Files: Files{}}
	for name, data := range r.Files {
		if to, ok := moved[packOf(name)]; ok {
			name = to + strings.TrimPrefix(name, packOf(name))
		}
		next.Files[name] = data
	}
	return next
}

// newPacks lists the folders of a release's packs that the base does not have.
func (p *Plan) newPacks(release Release) (folders []string) {
	for _, name := range release.Files.names() {
		if folder := packOf(name); name == folder+"/"+manifest && p.base.Files[name] == nil {
			folders = append(folders, folder)
		}
	}
	return folders
}

// placeNewPacks finds another folder for each new pack whose own holds a pack of the owner's.
func (p *Plan) placeNewPacks(release Release) map[string]string {
	moved := map[string]string{}
	maps.Copy(moved, p.base.Moved)
	for _, folder := range p.newPacks(release.movedAs(p.base.Moved)) {
		for to := folder; p.holdsOwnFiles(to, release.movedAs(moved)); {
			to += "_shipped"
			moved[folder] = to
		}
	}
	return moved
}

// holdsOwnFiles is false for a folder that has only part of the release's pack, as an interrupted upgrade leaves it.
func (p *Plan) holdsOwnFiles(folder string, release Release) bool {
	return slices.ContainsFunc(p.mine.names(), func(name string) bool {
		return strings.EqualFold(packOf(name), folder) && !same(p.mine[name], release.Files[name])
	})
}

// inDeletedPack reports whether the owner has taken out the shipped pack that a file belongs to.
func (p *Plan) inDeletedPack(name string) bool {
	file := packOf(name) + "/" + manifest
	return p.base.Files[file] != nil && p.mine[p.asSpelt(file)] == nil
}

var saysEnabled = regexp.MustCompile(`(?m)^enabled\s*=`)

// switchableManifests lists the manifests that the upgrade adds and that would be on.
func (p *Plan) switchableManifests() (found []*Change) {
	for i, c := range p.Changes {
		if c.Outcome == Added && c.Name == packOf(c.Name)+"/"+manifest && !saysEnabled.Match(c.data) {
			found = append(found, &p.Changes[i])
		}
	}
	return found
}

// switchOff writes the reason into a new pack's manifest. Later upgrades keep that, as they keep any edit.
func (p *Plan) switchOff(c *Change, reason string) {
	p.SwitchedOff[packOf(c.Name)] = reason
	note := "# The upgrade switched this pack off. Delete these lines once this is mended:\n# " + strings.Join(strings.Fields(reason), " ")
	c.data = slices.Concat([]byte(note+"\nenabled = false\n"), p.next.Files[c.Name])
}

func (p *Plan) switchOn(c *Change) {
	delete(p.SwitchedOff, packOf(c.Name))
	c.data = p.next.Files[c.Name]
}
