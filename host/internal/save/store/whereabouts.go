package store

import (
	"database/sql"
	"errors"
	"sync/atomic"

	"moongate/host/internal/save/sqlitefile"
)

// Whereabouts is the login node's record of where each character last went. Any goroutine may use it.
// It is in the login node's own world file, and so in its backups.
type Whereabouts struct {
	db       *sqlitefile.File
	rebuilds *atomic.Uint64
}

// Whereabouts is valid until the Saver is closed.
func (s *Saver) Whereabouts() Whereabouts { return Whereabouts{s.db, &s.rebuilds} }

// Rebuilds rises whenever the record may have lost rows, because its file was overwritten.
func (w Whereabouts) Rebuilds() uint64 { return w.rebuilds.Load() }

// Move is one row of the record, without its parcel.
type Move struct {
	Character, Account string
	Epoch              uint64
	World              string // "" if the character was deleted
	Size               int    // of the parcel; 0 if the record has none
	Revision           int64
}

// Record stores a transfer if it is later than the one on record, or supplies that one's parcel. It is on disk on return.
func (w Whereabouts) Record(p Transfer) error {
	return w.db.Transact(func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO whereabouts VALUES (?, ?, ?, ?, (SELECT ifnull(max(revision), 0) + 1 FROM whereabouts), nullif(?, x''))
			ON CONFLICT (character) DO UPDATE SET epoch = excluded.epoch, world = excluded.world, revision = excluded.revision, parcel = excluded.parcel
			WHERE excluded.epoch > epoch OR excluded.epoch = epoch AND excluded.world = world AND parcel IS NULL AND excluded.parcel IS NOT NULL`,
			p.Character, p.Account, p.Epoch, p.World, p.Parcel)
		return err
	})
}

// Of returns a character's row. Its Epoch is 0 if there is none.
func (w Whereabouts) Of(character string) (Move, error) {
	moves, err := w.read("character = ?", character)
	if len(moves) == 0 {
		return Move{}, err
	}
	return moves[0], err
}

// Since lists the first rows that have changed after a revision.
func (w Whereabouts) Since(revision int64, limit int) ([]Move, error) {
	return w.read("revision > ? ORDER BY revision LIMIT ?", revision, limit)
}

func (w Whereabouts) read(where string, args ...any) (moves []Move, err error) {
	var m Move
	err = each(w.db, "SELECT character, account, epoch, world, ifnull(length(parcel), 0), revision FROM whereabouts WHERE "+where,
		[]any{&m.Character, &m.Account, &m.Epoch, &m.World, &m.Size, &m.Revision}, func() error {
			moves = append(moves, m)
			return nil
		}, args...)
	return moves, err
}

// Piece reads part of a move's parcel. It returns nothing if there has been a later move.
func (w Whereabouts) Piece(m Move, offset, length int) (piece []byte, err error) {
	err = w.db.QueryRow("SELECT substr(parcel, ?, ?) FROM whereabouts WHERE character = ? AND epoch = ? AND world = ?",
		offset+1, length, m.Character, m.Epoch, m.World).Scan(&piece)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return piece, err
}
