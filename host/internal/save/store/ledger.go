package store

import (
	"slices"
	"time"

	"moongate/host/world"
)

// Retention bounds the ledger: rows go once they are older than Age, or no longer among the newest Rows.
// Age is by the world's clock, which cannot jump as the computer's can.
type Retention struct {
	Age  time.Duration
	Rows int
}

// extraPruning is how many rows a commit may remove beyond those that it adds, so that a backlog never makes one slow.
const extraPruning = 2000

func (b *batch) ledger(snap *world.Snapshot, takenAt time.Time, keep Retention) {
	entries := snap.Ledger[max(len(snap.Ledger)-keep.Rows, 0):]
	b.insert("INSERT INTO ledger", len(entries), func(values []any, i int) []any {
		e := &entries[i]
		if b.templates[e.Template] == 0 {
			b.templates[e.Template] = b.template("item", e.Template, noLook)
		}
		when := takenAt.Add(-time.Duration(snap.Tick-e.Tick) * world.TickLength)
		return append(values, nil, when.Unix(), int64(e.Item), b.templates[e.Template], string(e.Deed), int64(e.Amount),
			int64(e.Other), e.Source, e.Holder, e.Player, e.Script, int64(e.Tick))
	})
	b.exec(`DELETE FROM ledger WHERE id < (SELECT min(id) FROM ledger) + ? AND (id <= (SELECT max(id) FROM ledger) - ? OR tick < ?)`,
		len(entries)+extraPruning, keep.Rows, int64(snap.Tick)-int64(keep.Age/world.TickLength))
}

// maxTrace is how many of an item's newest entries history returns.
const maxTrace = 200

func history(db querier, item world.Serial) (entries []world.LedgerEntry, err error) {
	e, when := world.LedgerEntry{Item: item}, int64(0)
	err = each(db, `SELECT time, templates.name, action, amount, other, source, holder, player, script
		FROM ledger JOIN templates ON templates.id = template WHERE item = ? ORDER BY ledger.id DESC LIMIT ?`,
		[]any{&when, &e.Template, &e.Deed, &e.Amount, &e.Other, &e.Source, &e.Holder, &e.Player, &e.Script},
		func() error {
			e.Time = time.Unix(when, 0)
			entries = append(entries, e)
			return nil
		}, item, maxTrace)
	slices.Reverse(entries)
	return entries, err
}
