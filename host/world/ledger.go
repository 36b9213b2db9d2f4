package world

import (
	"fmt"
	"time"
)

// Deed is what happened to an item.
type Deed string

// The deeds that the ledger records.
const (
	Created    Deed = "created"
	SplitOff   Deed = "split_off" // made of part of Other
	Split      Deed = "split"     // gave up Amount to make Other
	Merged     Deed = "merged"    // ended by joining Other
	Absorbed   Deed = "absorbed"  // gained Amount from Other
	Resized    Deed = "resized"   // by Amount, which is negative when some was used up
	HandedOver Deed = "handed_over"
	Destroyed  Deed = "destroyed"
	Departed   Deed = "departed" // for another world
	Arrived    Deed = "arrived"  // from another world
	Outdated   Deed = "outdated" // dropped, as a backup's copy of what has since left
)

// LedgerEntry is one line of an item's history.
type LedgerEntry struct {
	Tick        uint64
	Time        time.Time // set once it is saved
	Item, Other Serial
	Template    string
	Deed        Deed
	Amount      int
	// Source and Holder are who or what had the item before and after: a mobile, a container on the ground, or the ground.
	Source, Holder string
	// Player is whose request led to it, and Script the file and line that did it. Either may be "".
	Player, Script string
}

// String is a line for staff.
func (e LedgerEntry) String() string {
	what := fmt.Sprintf("%d %s", e.Amount, e.Template)
	text := map[Deed]string{
		Created:    fmt.Sprintf("created: %s, with %s", what, e.Holder),
		SplitOff:   fmt.Sprintf("split off %s: %s, with %s", e.Other, what, e.Holder),
		Split:      fmt.Sprintf("split: %s left behind as %s", what, e.Other),
		Merged:     fmt.Sprintf("merged into %s: %s, from %s to %s", e.Other, what, e.Source, e.Holder),
		Absorbed:   fmt.Sprintf("merged with %s: gained %s, from %s", e.Other, what, e.Source),
		Resized:    fmt.Sprintf("resized by %+d, with %s", e.Amount, e.Holder),
		HandedOver: fmt.Sprintf("handed over: %s, from %s to %s", what, e.Source, e.Holder),
		Destroyed:  fmt.Sprintf("destroyed: %s, with %s", what, e.Source),
		Departed:   fmt.Sprintf("departed: %s, with %s, for %s", what, e.Source, e.Holder),
		Arrived:    fmt.Sprintf("arrived: %s, with %s, from %s", what, e.Holder, e.Source),
		Outdated:   fmt.Sprintf("dropped as an old copy: %s, with %s", what, e.Source),
	}[e.Deed]
	if e.Player != "" {
		text += ", by " + e.Player
	}
	if e.Script != "" {
		text += ", at " + e.Script
	}
	return e.Time.Format(time.DateTime) + " " + text
}

// maxPendingLedger bounds the entries that wait for a snapshot, which a failing disk can put off for ever.
const maxPendingLedger = 2_000_000

// Ledger collects items' history until the next snapshot.
type Ledger struct {
	pending []LedgerEntry
	dropped int
	actor   *Session
	locate  func() string
}

// Ledger returns the world's ledger.
func (w *World) Ledger() *Ledger { return &w.ledger }

// SetActor says whose request is being applied, for the ledger, and returns who it was. nil is nobody's.
func (l *Ledger) SetActor(s *Session) (before *Session) {
	before, l.actor = l.actor, s
	return before
}

// SetScriptLocator lets the ledger ask which file and line is running; "" if none is.
func (l *Ledger) SetScriptLocator(locate func() string) { l.locate = locate }

func (w *World) record(it *Item, e LedgerEntry) {
	l := &w.ledger
	if len(l.pending) >= maxPendingLedger {
		l.dropped++
		return
	}
	e.Tick, e.Item, e.Template = w.tick, it.serial, it.kind.template.ID
	if l.actor != nil && l.actor.mobile != nil {
		e.Player = itemHolder{mobile: l.actor.mobile}.String()
	} else if l.actor != nil && l.actor.Operator() != "" {
		e.Player = "account " + l.actor.Operator()
	}
	if l.locate != nil {
		e.Script = l.locate()
	}
	l.pending = append(l.pending, e)
}

// recordMove notes a change of holder, for an item and all that is in it.
func (w *World) recordMove(it *Item, from itemHolder) {
	to := holderOf(it)
	if from.mobile == to.mobile && from.box == to.box && from.stowed == to.stowed {
		return
	}
	source, holder := from.String(), to.String()
	note := func(it *Item) bool {
		w.record(it, LedgerEntry{Deed: HandedOver, Amount: it.Amount(), Source: source, Holder: holder})
		return true
	}
	note(it)
	walkContents(it, note)
}

// itemHolder is who has an item: a mobile, or else the outermost container, or else the ground.
type itemHolder struct {
	mobile *Mobile
	box    *Item
	at     spot
	stowed bool
}

func holderOf(it *Item) itemHolder {
	switch top := it.outermost(); {
	case top.mobile != nil:
		return itemHolder{mobile: top.mobile}
	case top != it:
		return itemHolder{box: top}
	}
	return itemHolder{at: it.at, stowed: it.Is(stowedItem)}
}

func (h itemHolder) String() string {
	switch {
	case h.mobile != nil:
		return h.mobile.Name() + " (" + h.mobile.serial.String() + ")"
	case h.box != nil:
		return h.box.Name() + " (" + h.box.serial.String() + ")"
	case h.stowed:
		return "nobody (stowed)"
	}
	return "the ground at " + h.at.point().String()
}
