package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"moongate/host/pack"
	"moongate/host/world"
)

// Summary describes a world's file.
type Summary struct {
	Version int       `json:"version"`
	SavedAt time.Time `json:"saved_at"`
	Tick    uint64    `json:"tick"`
	Items   int       `json:"items"`
	Mobiles int       `json:"mobiles"`
}

type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// each scans every row of a query into the same variables, and calls visit.
func each(q querier, query string, into []any, visit func() error, args ...any) error {
	rows, err := q.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(into...); err != nil {
			return fault{err}
		}
		if err := visit(); err != nil {
			return fault{err}
		}
	}
	return rows.Err()
}

// fault is something wrong with what a file holds, rather than with reading it.
type fault struct{ error }

// reader fills a world from one consistent view of a file.
type reader struct {
	tx       *sql.Tx
	world    *world.World
	restorer *world.Restorer
	summary  Summary
	items    map[int64]*pack.Item
	mobiles  map[int64]*pack.Mobile
}

// read verifies the file and loads it at once, since each takes a while. It returns every fault that it finds.
func read(db *sql.DB, path string, w *world.World) (Summary, []error) {
	format := Format()
	verified := make(chan error, 1)
	go func() { verified <- format.Verify(db, path) }()

	r := &reader{world: w, items: map[int64]*pack.Item{}, mobiles: map[int64]*pack.Mobile{}}
	err := r.all(db)
	if broken := <-verified; broken != nil {
		return r.summary, []error{broken}
	}
	var faults []error
	if _, inContent := errors.AsType[fault](err); inContent {
		faults = []error{err}
	} else if err != nil {
		return r.summary, []error{format.Explain(path, err)}
	} else {
		faults = r.restorer.Finish()
	}
	for i, f := range faults {
		faults[i] = format.Damaged(path, f.Error())
	}
	r.summary.Items, r.summary.Mobiles = w.Counts()
	return r.summary, faults
}

func (r *reader) all(db *sql.DB) (err error) {
	if r.tx, err = db.Begin(); err != nil {
		return err
	}
	defer r.tx.Rollback()
	for _, part := range []func() error{r.clock, r.templates, r.accounts, r.packs, r.notes, r.namedTimers, r.spawners, r.loadMobiles, r.loadItems} {
		if err := part(); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) clock() error {
	var clock world.Clock
	var savedAt int64
	var items int
	err := each(r.tx, "SELECT tick, saved_at, last_item, last_mobile, last_timer, (SELECT count(*) FROM items) FROM world",
		[]any{&clock.Tick, &savedAt, &clock.LastItem, &clock.LastMobile, &clock.LastNamedTimer, &items}, func() error {
			r.summary.Tick, r.summary.SavedAt = clock.Tick, time.UnixMilli(savedAt)
			r.restorer = r.world.Saving().Restore(clock, items)
			return nil
		})
	if err == nil && r.restorer == nil {
		return fault{errors.New("it has no clock")}
	}
	return err
}

func (r *reader) templates() error {
	var id int64
	var kind, name string
	var look []byte
	return each(r.tx, "SELECT id, type, name, look FROM templates", []any{&id, &kind, &name, &look}, func() (err error) {
		if kind == "item" {
			var l itemLook
			err = json.Unmarshal(look, &l)
			r.items[id] = l.template(name)
		} else {
			var l mobileLook
			err = json.Unmarshal(look, &l)
			r.mobiles[id] = l.template(name)
		}
		return about("template", name, err)
	})
}

func about(kind string, name any, err error) error {
	if err != nil {
		return fmt.Errorf("%s %v: %w", kind, name, err)
	}
	return nil
}

func (r *reader) accounts() error {
	var a world.AccountRecord
	var role, vars string
	return each(r.tx, "SELECT name, role, ifnull(vars, '') FROM account_vars", []any{&a.Name, &role, &vars}, func() (err error) {
		a.Role, _ = world.ParseRole(role)
		a.Vars, err = decodeVars(vars)
		r.restorer.Account(a)
		return about("account", a.Name, err)
	})
}

func (r *reader) packs() error {
	var p world.PackRecord
	var vars string
	return each(r.tx, "SELECT name, version, ifnull(vars, '') FROM packs", []any{&p.Name, &p.Version, &vars}, func() (err error) {
		p.Vars, err = decodeVars(vars)
		r.restorer.Pack(p)
		return about("pack", p.Name, err)
	})
}

func (r *reader) notes() error {
	var n world.NoteRecord
	return each(r.tx, "SELECT kind, key, text FROM notes", []any{&n.Kind, &n.Key, &n.Text}, func() error {
		r.restorer.Note(n)
		return nil
	})
}

func (r *reader) namedTimers() error {
	var a world.NamedTimerRecord
	var args string
	return each(r.tx, "SELECT id, handler, key, due, period, ifnull(args, '') FROM timers ORDER BY id",
		[]any{&a.ID, &a.Handler, &a.Key, &a.Due, &a.Period, &args}, func() (err error) {
			a.Args, err = decodeVars(args)
			r.restorer.NamedTimer(a)
			return about("timer", a.ID, err)
		})
}

func (r *reader) spawners() error {
	var s world.SpawnerRecord
	return each(r.tx, "SELECT number, id, due, filling, stamp FROM spawners", []any{&s.Number, &s.ID, &s.Due, &s.Filling, &s.Stamp}, func() error {
		r.restorer.Spawner(s)
		return nil
	})
}
