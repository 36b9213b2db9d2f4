// Package importer turns the data files of other Ultima Online servers into a pack.
package importer

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"sync"

	"moongate/host/diag"
	"moongate/host/internal/load/terrain"
	"moongate/host/internal/load/textfile"
)

// Options says what to import, and where to.
type Options struct {
	Source    string // a file or a folder
	Content   string // the shard's content folder
	Builtin   fs.FS  // the packs of a shard that has no content folder yet
	Pack      string
	Client    string // the folder of an Ultima Online client, or ""
	Expansion string // one of Expansions, or "" for the source's own
	Progress  func(step string, done, total int)
}

// Report is what an import did.
type Report struct {
	Pack         string         `json:"pack"`
	Folder       string         `json:"folder"`
	Expansion    string         `json:"expansion"`
	Advice       []Advice       `json:"advice"`      // the most important first
	PassedOver   []string       `json:"passed_over"` // files that the source server does not load
	Read         map[string]int `json:"read"`        // counted as in the source, by plural noun
	Skipped      int            `json:"skipped"`     // entries left out, each with its problem
	Changed      []string       `json:"changed"`     // files of the pack that were written or removed
	Unrecognised []string       `json:"unrecognised"`
	Unresolved   []Unresolved   `json:"unresolved"`
	Problems     diag.List      `json:"problems"` // an error is a whole file that could not be read
}

// Unresolved is a name that the source uses and nothing defines, with the place of its first use.
type Unresolved struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	Uses int    `json:"uses"`
	File string `json:"file"`
	Line int    `json:"line"`
}

// job is one run of Import.
type job struct {
	Options
	report  *Report
	sources []*source
	maps    map[string]int // by folded name

	era        int  // the number of the expansion
	checkout   bool // the source is a server's whole folder
	wholeWorld bool // it is that, or has a server's Decoration or Spawns folder

	ground      *terrain.Terrain // the client's maps, if they were needed
	clientFault error
	labels      func() map[int64]string

	spawnEntries int // in the pack
	losses       map[loss]int
}

var packName = regexp.MustCompile(`^[\pL\pN_][\pL\pM\pN_-]*([ .][\pL\pM\pN_-]+)*$`)

// CheckName says why a name cannot be both a pack's and its folder's.
func CheckName(name string) error {
	if !packName.MatchString(name) || textfile.Ignored(name) {
		return fmt.Errorf("%.60q cannot be a pack's name: use letters, digits, _ and -", name)
	}
	return nil
}

// Import reads the source and brings the pack up to date. The report is never nil.
func Import(ctx context.Context, opts Options) (*Report, error) {
	j := &job{Options: opts, maps: clientMaps(), losses: map[loss]int{}, report: &Report{
		Advice: []Advice{}, PassedOver: []string{},
		Pack: opts.Pack, Folder: filepath.Join(opts.Content, opts.Pack), Read: map[string]int{},
		Changed: []string{}, Unrecognised: []string{}, Unresolved: []Unresolved{}, Problems: diag.List{},
	}}
	for _, noun := range []string{"spawners", "decorations", "teleporters", "regions", "locations", "items", "mobiles"} {
		j.report.Read[noun] = 0
	}
	if j.Progress == nil {
		j.Progress = func(string, int, int) {}
	}
	j.labels = sync.OnceValue(func() map[int64]string { return readLabels(opts.Client) })
	err := j.run(ctx)
	j.report.Problems.Sort()
	return j.report, err
}

func (j *job) run(ctx context.Context) error {
	if err := errors.Join(CheckName(j.Pack), CheckExpansion(j.Expansion)); err != nil {
		return err
	}
	t, err := j.openTarget()
	if err != nil {
		return err
	}
	if err := j.readSources(ctx); err != nil {
		return err
	}
	if len(j.sources) == 0 {
		return fmt.Errorf("found nothing to import in %s: the formats are the spawns, regions, teleporters, locations, decoration and signs "+
			"of ModernUO, ServUO and RunUO, and Moongate's templates, regions, weather and containers", j.Source)
	}
	j.useClient()
	t.assignFiles()
	j.Progress("Linking", 0, 1)
	others, err := t.others()
	if err != nil {
		return err
	}
	j.link(others)
	j.Progress("Checking", 0, 1)
	if err := errors.Join(t.vet(), ctx.Err()); err != nil {
		return err
	}
	if err := t.write(); err != nil {
		return err
	}
	j.advise()
	if j.report.Problems.HasErrors() {
		return errors.New("some files could not be read; the rest were imported")
	}
	return nil
}
