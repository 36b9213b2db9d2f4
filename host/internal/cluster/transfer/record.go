package transfer

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strconv"
	"sync"

	"moongate/host/internal/cluster/link"
	"moongate/host/internal/save/store"
)

const (
	subjectAdmit   = "transfer.admit." // and the destination's id
	subjectWake    = "transfer.wake."  // likewise
	subjectLookUp  = "transfer.look_up"
	subjectRecord  = "transfer.record"
	subjectChanges = "transfer.changes"
	subjectFetch   = "transfer.fetch"
)

const (
	pieceSize = 256 << 10 // in base64 it is well within one message
	pageSize  = 500
)

// piece is part of a move's parcel.
type piece struct {
	Move   store.Move
	Sender string
	Offset int
	Data   []byte
}

// cursor is how far a world has read the record. Run differs at each start of the login node, whose save may have been restored,
// and after its file was overwritten.
type cursor struct {
	Run      string
	Revision int64
}

type changes struct {
	Run   string
	Moves []store.Move
}

// recorder is the login node's side.
type recorder struct {
	link      *link.Link
	table     store.Whereabouts
	run       string
	recording sync.Locker

	mu      sync.Mutex
	partial map[string]piece // by sender, each of which sends one parcel at a time
}

func serveRecord(l *link.Link, table store.Whereabouts, recording sync.Locker) {
	r := &recorder{link: l, table: table, run: rand.Text(), recording: recording, partial: map[string]piece{}}
	link.Serve(l, subjectLookUp, table.Of)
	link.Serve(l, subjectRecord, r.record)
	link.Serve(l, subjectChanges, r.changes)
	link.Serve(l, subjectFetch, func(p piece) ([]byte, error) { return table.Piece(p.Move, p.Offset, pieceSize) })
}

func (r *recorder) changes(c cursor) (changes, error) {
	run := r.run + strconv.FormatUint(r.table.Rebuilds(), 10)
	if c.Run != run {
		c.Revision = 0
	}
	moves, err := r.table.Since(c.Revision, pageSize)
	return changes{run, moves}, err
}

// record answers a parcel's last piece only once the move is on disk.
func (r *recorder) record(p piece) (none struct{}, err error) {
	parcel, err := r.gather(p)
	if err != nil || len(parcel) < p.Move.Size {
		return none, err
	}
	r.recording.Lock()
	defer r.recording.Unlock()
	m := p.Move
	err = r.table.Record(store.Transfer{Character: m.Character, Account: m.Account, Epoch: m.Epoch, World: m.World, Parcel: parcel})
	if err == nil && m.Size > 0 {
		_ = r.link.Publish(subjectWake+m.World, none) // if it is lost, the next round does as well
	}
	return none, err
}

// gather returns as much of a parcel as has come.
func (r *recorder) gather(p piece) ([]byte, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if p.Offset > 0 {
		before := r.partial[p.Sender]
		if before.Move != p.Move || len(before.Data) != p.Offset {
			return nil, errors.New("a piece of a parcel came out of order")
		}
		p.Data = append(before.Data, p.Data...)
	}
	if r.partial[p.Sender] = p; len(p.Data) >= p.Move.Size {
		delete(r.partial, p.Sender)
	}
	return p.Data, nil
}

// upload returns once the login node has the transfer, or a later one, on disk.
func upload(ctx context.Context, l *link.Link, p store.Transfer) error {
	next := piece{Sender: l.World(), Move: store.Move{Character: p.Character, Account: p.Account, Epoch: p.Epoch, World: p.World, Size: len(p.Parcel)}}
	for {
		next.Data = p.Parcel[next.Offset:min(next.Offset+pieceSize, len(p.Parcel))]
		_, err := link.Call[piece, struct{}](ctx, l, subjectRecord, next)
		if next.Offset += pieceSize; err != nil || next.Offset >= len(p.Parcel) {
			return err
		}
	}
}

// download returns nil if the record has since moved on.
func download(ctx context.Context, l *link.Link, m store.Move) ([]byte, error) {
	parcel := slices.Grow([]byte(nil), m.Size)
	for len(parcel) < m.Size {
		data, err := link.Call[piece, []byte](ctx, l, subjectFetch, piece{Move: m, Offset: len(parcel)})
		if err != nil || len(data) == 0 {
			return nil, err
		}
		parcel = append(parcel, data...)
	}
	return parcel, nil
}
