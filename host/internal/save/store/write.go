package store

import (
	"database/sql"
	"strings"
	"time"

	"moongate/host/pack"
	"moongate/host/world"
)

// batch writes one snapshot in one transaction. After the first error it does nothing.
type batch struct {
	tx         *sql.Tx
	err        error
	statements map[string]*sql.Stmt
	templates  map[any]int64 // by *pack.Item, *pack.Mobile, or a ledger entry's item template id
}

func write(tx *sql.Tx, snap *world.Snapshot, transfers transferChanges, takenAt time.Time, keep Retention) error {
	b := &batch{tx: tx, statements: map[string]*sql.Stmt{}, templates: map[any]int64{}}
	b.exec("UPDATE world SET tick = ?, saved_at = ?, last_item = ?, last_mobile = ?, last_timer = ?",
		snap.Tick, takenAt.UnixMilli(), snap.LastItem, snap.LastMobile, snap.LastNamedTimer)
	b.items(snap.Items)
	b.mobiles(snap.Mobiles)
	for _, serial := range snap.Gone {
		if serial.IsItem() {
			b.exec("DELETE FROM items WHERE serial = ?", serial)
		} else {
			b.exec("DELETE FROM mobiles WHERE serial = ?", serial)
		}
	}
	for _, a := range snap.Accounts {
		b.exec("REPLACE INTO account_vars VALUES (?, ?, ?)", a.Name, a.Role.String(), encodeVars(a.Vars))
	}
	for _, p := range snap.Packs {
		b.exec("REPLACE INTO packs VALUES (?, ?, ?)", p.Name, p.Version, encodeVars(p.Vars))
	}
	for _, n := range snap.Notes {
		if n.Text == "" {
			b.exec("DELETE FROM notes WHERE kind = ? AND key = ?", n.Kind, n.Key)
		} else {
			b.exec("REPLACE INTO notes VALUES (?, ?, ?)", n.Kind, n.Key, n.Text)
		}
	}
	for _, a := range snap.NamedTimers {
		b.exec("REPLACE INTO timers VALUES (?, ?, ?, ?, ?, ?)", a.ID, a.Handler, a.Key, a.Due, a.Period, encodeVars(a.Args))
	}
	for _, id := range snap.GoneNamedTimers {
		b.exec("DELETE FROM timers WHERE id = ?", id)
	}
	for _, s := range snap.Spawners {
		b.exec("REPLACE INTO spawners VALUES (?, ?, ?, ?, ?)", s.Number, s.ID, s.Due, s.Filling, s.Stamp)
	}
	for _, number := range snap.GoneSpawners {
		b.exec("DELETE FROM spawners WHERE number = ?", number)
	}
	b.transfers(transfers)
	b.ledger(snap, takenAt, keep)
	return b.err
}

func (b *batch) exec(query string, args ...any) {
	if b.err == nil && b.statements[query] == nil {
		b.statements[query], b.err = b.tx.Prepare(query)
	}
	if b.err == nil {
		_, b.err = b.statements[query].Exec(args...)
	}
}

// rowsAtOnce spreads the cost of a statement over many rows.
const rowsAtOnce = 16

// insert runs verb, such as "REPLACE INTO items", for n rows. add appends the values of one.
func (b *batch) insert(verb string, n int, add func(values []any, i int) []any) {
	var values []any
	for first := 0; first < n && b.err == nil; first += rowsAtOnce {
		rows := min(rowsAtOnce, n-first)
		values = values[:0]
		for i := range rows {
			values = add(values, first+i)
		}
		row := ",(?" + strings.Repeat(",?", len(values)/rows-1) + ")"
		b.exec(verb+" VALUES "+strings.Repeat(row, rows)[1:], values...)
	}
}

func (b *batch) items(records []world.ItemRecord) {
	b.insert("REPLACE INTO items", len(records), func(values []any, i int) []any {
		r := &records[i]
		return append(values, int64(r.Serial), b.itemTemplate(r.Template), int64(r.Parent), int64(r.Layer),
			int64(r.At.X), int64(r.At.Y), int64(r.At.Z), int64(r.At.Map),
			int64(r.Amount), int64(r.Graphic), int64(r.Hue), int64(r.Flags), orNull(r.Name), orNull(r.Fixture), encodeVars(r.Vars), int64(r.Spawner), encodeParams(r.Params), int64(r.Decays))
	})
}

func (b *batch) mobiles(records []world.MobileRecord) {
	b.insert("REPLACE INTO mobiles", len(records), func(values []any, i int) []any {
		r := &records[i]
		var stats, ties, instructions any
		if r.Instructions != nil {
			instructions = jsonText(r.Instructions)
		}
		if r.Ties != nil {
			ties = jsonText(r.Ties)
		}
		if r.Stats != nil {
			stats = jsonText(r.Stats)
		}
		return append(values, int64(r.Serial), b.mobileTemplate(r.Template), r.At.X, r.At.Y, r.At.Z, r.At.Map,
			r.Home.X, r.Home.Y, r.Home.Z, r.Home.Map, int64(r.Facing), int64(r.Body), int64(r.Hue), int64(r.Flags),
			orNull(r.Name), stats, encodeVars(r.Vars), orNull(r.Account), orNull(r.Character), int64(r.Spawner), encodeParams(r.Params), ties, instructions)
	})
}

func (b *batch) itemTemplate(t *pack.Item) int64 {
	if b.templates[t] == 0 {
		b.templates[t] = b.template("item", t.ID, jsonText(lookOfItem(t)))
	}
	return b.templates[t]
}

func (b *batch) mobileTemplate(t *pack.Mobile) int64 {
	if b.templates[t] == 0 {
		b.templates[t] = b.template("mobile", t.ID, jsonText(lookOfMobile(t)))
	}
	return b.templates[t]
}

// template returns the number of a template, and records its look unless that is noLook.
func (b *batch) template(kind, name, look string) (id int64) {
	if b.err == nil {
		b.err = b.tx.QueryRow(`INSERT INTO templates (type, name, look) VALUES (?, ?, ?)
			ON CONFLICT DO UPDATE SET look = iif(excluded.look = ?, look, excluded.look) RETURNING id`, kind, name, look, noLook).Scan(&id)
	}
	return id
}

const noLook = "{}"

func orNull(text string) any {
	if text == "" {
		return nil
	}
	return text
}
