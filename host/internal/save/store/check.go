package store

import (
	"errors"
	"os"
	"path/filepath"

	"moongate/host/diag"
	"moongate/host/internal/load/terrain"
	"moongate/host/internal/save/sqlitefile"
	"moongate/host/pack"
	"moongate/host/world"
)

// Check loads a world's file into a scratch world, which shows that it is sound and that every
// item has exactly one place. It never changes the file, and a shard may be running on it.
func Check(path string) (Summary, diag.List) {
	summary, faults := check(path)
	var problems diag.List
	for _, err := range faults {
		problem, _ := errors.AsType[diag.Problem](Format().Explain(path, err))
		problem.File = path
		problems = append(problems, problem)
	}
	return summary, problems
}

func check(path string) (Summary, []error) {
	format := Format()
	// A running shard always has a log beside its file.
	db, version, err := format.OpenReadOnly(path, true)
	if err != nil {
		return Summary{}, []error{err}
	}
	defer db.Close()
	if version == format.Version() {
		summary, faults := read(db, path, world.New(terrain.Flat(1, 1), &pack.Content{}, 0))
		summary.Version = version
		return summary, faults
	}
	scratch, err := os.MkdirTemp("", "moongate-check")
	if err != nil {
		return Summary{}, []error{err}
	}
	defer os.RemoveAll(scratch)
	migrated := filepath.Join(scratch, WorldFile)
	if err := errors.Join(sqlitefile.Copy(db, migrated), format.Prepare(migrated, true)); err != nil {
		return Summary{}, []error{err}
	}
	summary, faults := check(migrated)
	summary.Version = version
	return summary, faults
}
