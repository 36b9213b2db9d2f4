package store

import (
	"database/sql"
	"errors"
	"maps"
	"slices"
	"time"

	"moongate/host/internal/save/sqlitefile"
)

// diskOnly are the tables that a world does not hold in memory. The ledger refers to the first.
var diskOnly = []string{"templates", "ledger", "whereabouts", "crossings", "cluster_worlds"}

// widen makes a commit that failed on an overwritten file hold the whole world as it is now, and reports whether it did.
func (s *Saver) widen(c *commit, err error) bool {
	if c.whole || !errors.Is(err, sqlitefile.ErrOverwritten) {
		return false
	}
	s.world.Saving().MarkAllUnsaved()
	whole, moves := s.world.Saving().TakeSnapshot(), s.Transfers.takeChanges()
	whole.Ledger = slices.Concat(c.snapshot.Ledger, whole.Ledger)
	c.transfers = transferChanges{slices.Collect(maps.Values(s.Transfers.byCharacter)), slices.Concat(c.transfers.crossings, moves.crossings)}
	c.snapshot, c.takenAt, c.whole = whole, time.Now(), true
	return true
}

// rebuild writes a new file from a commit that holds the whole world, and from what is left of the old one and is in its newest copy.
func (s *Saver) rebuild(write func(*sql.Tx) error) error {
	defer s.rebuilds.Add(1)
	return s.db.Rebuild(func(db *sql.DB, found string) error {
		// The log may be of another moment than the main file, so the file is read both with it and without.
		for _, options := range []string{"mode=ro", "immutable=1"} {
			salvage(db, found, options, s.membership.Lineage)
		}
		s.NewestCopy(func(path string) { salvage(db, path, "immutable=1", s.membership.Lineage) })
		return sqlitefile.Transact(db, func(tx *sql.Tx) error {
			m := s.membership
			if _, err := tx.Exec("UPDATE world SET id = ?, cluster_id = ?, world_node = ?", m.Lineage, m.World, m.WorldNode); err != nil {
				return err
			}
			return write(tx)
		})
	})
}

// salvage copies what it can read of the diskOnly tables, if the file at path is a copy of this world.
func salvage(db *sql.DB, path, options, lineage string) {
	address, _ := sqlitefile.Address(path, options)
	if _, err := db.Exec("ATTACH ? AS found", address); err != nil {
		return
	}
	defer db.Exec("DETACH found")
	// A copy from before an earlier rebuild may number its templates in another way.
	var fits bool
	if db.QueryRow(`SELECT id = ? AND NOT EXISTS (SELECT 1 FROM found.templates a JOIN main.templates b
		ON a.id = b.id OR a.type = b.type AND a.name = b.name WHERE a.id != b.id OR a.name != b.name) FROM found.world`, lineage).Scan(&fits) != nil || !fits {
		return
	}
	for i, table := range diskOnly {
		// The WHERE keeps SQLite from copying indexes as they are, with any damage that they have.
		if _, err := db.Exec("INSERT OR IGNORE INTO main." + table + " SELECT * FROM found." + table + " WHERE true"); err != nil && i == 0 {
			return
		}
	}
}
