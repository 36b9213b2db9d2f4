package audit

import (
	"database/sql"
	"fmt"
	"slices"
)

// maxQueued bounds what is held in memory while the disk fails.
const maxQueued = 50_000

// queued is one state of an entry. Its later state shares the id.
type queued struct {
	entry Entry
	id    *int64
}

// Begin is Add for a caller that cannot wait. The entry is Unfinished until finish is called.
func (l *Log) Begin(e Entry) (finish func(target, outcome string)) {
	id := new(int64)
	finish = func(target, outcome string) {
		e.Target, e.Outcome = target, outcome
		l.queueing.Lock()
		defer l.queueing.Unlock()
		l.queue = append(l.queue, queued{e, id})
		if !l.flushDue {
			l.flushDue = true
			go func() {
				l.using.Lock()
				defer l.using.Unlock()
				l.flush()
			}()
		}
	}
	finish(e.Target, Unfinished)
	return finish
}

// flush writes the queue in one transaction. What cannot be written is tried again with the next entry.
func (l *Log) flush() {
	l.queueing.Lock()
	batch := l.queue
	l.queue, l.flushDue = nil, false
	l.queueing.Unlock()
	if len(batch) == 0 {
		return
	}
	ids := map[*int64]int64{}
	err := l.db.Transact(func(tx *sql.Tx) error {
		for _, q := range batch {
			q.entry.ID = max(*q.id, ids[q.id])
			if err := put(tx, &q.entry); err != nil {
				return err
			}
			ids[q.id] = q.entry.ID
		}
		return nil
	})
	if err != nil {
		kept := batch[:min(len(batch), maxQueued)]
		l.Report(fmt.Errorf("%w (%d writes wait, and %d are lost)", l.explain(err), len(kept), len(batch)-len(kept)))
		l.queueing.Lock()
		defer l.queueing.Unlock()
		l.queue = slices.Concat(kept, l.queue)
		return
	}
	for id, written := range ids {
		*id = written
	}
	for _, q := range batch {
		l.wrote(q.entry)
	}
	l.rotate()
}
