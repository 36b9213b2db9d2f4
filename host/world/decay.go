package world

import (
	"container/heap"
	"time"
)

const (
	maxDecayedPerTick = 500              // so that a heap of litter with one date does not make one long tick
	inertDecayDelay   = 10 * time.Minute // an inert item is kept until its pack is back
)

// ItemDecay is emitted when an item's time has come, and it has no DecaysAt any more. Cancelling keeps it.
type ItemDecay struct {
	Item      *Item
	Cancelled bool
}

// decayQueue is a heap of the items that will decay, so a tick looks only at the first.
type decayQueue []*Item

func (q decayQueue) Len() int { return len(q) }

func (q decayQueue) Less(i, j int) bool {
	a, b := q[i].extra.decays, q[j].extra.decays
	return a < b || a == b && q[i].serial < q[j].serial
}

func (q decayQueue) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].extra.decayIndex, q[j].extra.decayIndex = int32(i), int32(j)
}

func (q *decayQueue) Push(x any) {
	x.(*Item).extra.decayIndex = int32(len(*q))
	*q = append(*q, x.(*Item))
}

func (q *decayQueue) Pop() any {
	*q = truncate(*q, len(*q)-1)
	return nil
}

func (q *decayQueue) set(it *Item, tick uint64) {
	if it.decayTick() != 0 {
		heap.Remove(q, int(it.extra.decayIndex))
		it.extra.decays = 0
	}
	if tick != 0 {
		it.more().decays = tick
		heap.Push(q, it)
	}
}

func (it *Item) decayTick() uint64 {
	if it.extra == nil {
		return 0
	}
	return it.extra.decays
}

// DecaysAt is when the item will be deleted, by World.Now; 0 is never. Taking it off the ground makes it never.
func (it *Item) DecaysAt() time.Duration { return lengthOf(it.decayTick()) }

// SetDecay has an item deleted at a time by World.Now, or at the next tick if that has passed.
func (w *World) SetDecay(it *Item, at time.Duration) { w.setDecay(it, ticksIn(at)) }

// StopDecay keeps an item for good.
func (w *World) StopDecay(it *Item) { w.setDecay(it, 0) }

func (w *World) setDecay(it *Item, tick uint64) {
	if old := it.decayTick(); old != tick {
		w.markUnsaved(it)
		w.decaying.set(it, tick)
		w.OnUndo(func() { w.decaying.set(it, old) })
	}
}

func (w *World) sweepDecay() {
	for n := 0; n < maxDecayedPerTick && len(w.decaying) > 0 && w.decaying[0].extra.decays <= w.tick; n++ {
		it := w.decaying[0]
		if it.Inert() {
			w.SetDecay(it, w.Now()+inertDecayDelay)
			continue
		}
		w.StopDecay(it)
		from := it.Location()
		if !Emit(&w.bus, &ItemDecay{Item: it}).Cancelled && it.decayTick() == 0 && it.Location() == from {
			w.DeleteItem(it)
		}
	}
}
