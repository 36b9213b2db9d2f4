package world

import (
	"moongate/host/geo"
	"moongate/host/internal/seal"
)

// Notice is something to tell a client, in no protocol's terms: a pointer to one of the types
// that the host's packages list in their sealed.go. A test holds every encoder to a case for each.
type Notice interface{ IsNotice(seal.Host) }

// Entered says that the session now plays Mobile.
type Entered struct{ Mobile *Mobile }

// Placed tells players where they really are. Their pending steps are void, and they count steps from 0 again.
type Placed struct{ Mobile *Mobile }

// Closed is the last notice of a session. Reason is for the player, and may be empty.
type Closed struct{ Reason string }

// Message is a chat line from the shard itself. Hue 0 is the client's usual colour.
type Message struct {
	Text string
	Hue  uint16
}

// SpeechKind is the manner in which text appears over something.
type SpeechKind uint8

// The kinds of speech.
const (
	Say SpeechKind = iota
	Emote
	Whisper
	Yell
	Label // a name shown on a click
)

// Spoken is text over an item or a mobile.
type Spoken struct {
	Speaker Serial
	Name    string
	Graphic uint16 // the body, for a mobile
	Kind    SpeechKind
	Hue     uint16
	Text    string
	// Notoriety is the colour of a mobile's Label for the one who is sent it.
	Notoriety Standing
}

// Paperdoll shows what a mobile wears.
type Paperdoll struct {
	Mobile *Mobile
	Title  string
	Own    bool
}

// Lifted confirms that the item is on the player's cursor.
type Lifted struct{ Item *Item }

// DragEnded clears the player's cursor: because the item was dropped, if Refusal is Allowed.
// The sender follows it with the item's true state.
type DragEnded struct {
	Item    Serial
	Refusal Refusal
}

// Tell sends a chat line to a player. It does nothing for other mobiles.
func (w *World) Tell(m *Mobile, text string) { w.Post(m.Session(), &Message{Text: text}) }

// Hearers narrows who gets the words of some speech, besides the speaker.
type Hearers struct {
	Only      *Audience // nil is everyone
	Otherwise string    // what the rest hear instead; "" is nothing
}

// SpeakTo shows text over e to the players within radius. The zero Hearers is all of them.
func (w *World) SpeakTo(h Hearers, e Entity, kind SpeechKind, hue uint16, radius int, text string) {
	if m, ok := e.(*Mobile); ok && !m.InWorld() || e.Stowed() {
		return
	}
	words, source := spoken(e, kind, hue, text), concealedIn(e)
	if h.Only == nil {
		w.postAround(e.Position(), radius, words, source)
		return
	}
	noise := spoken(e, kind, hue, h.Otherwise)
	for hearer := range w.PlayersIn(geo.Around(e.Position(), min(radius, ViewRange))) {
		switch o := hearer.Observer(); {
		case source != nil && !source.VisibleTo(hearer):
		case Entity(hearer) == e || h.Only.includes(&o):
			w.Post(hearer.Session(), words)
		case h.Otherwise != "":
			w.Post(hearer.Session(), noise)
		}
	}
}

// Label shows text over e to one session only.
func (w *World) Label(to *Session, e Entity, text string) {
	n := spoken(e, Label, 0, text)
	if m, ok := e.(*Mobile); ok {
		n.Notoriety = w.relations.Notoriety(m, to.mobile)
	}
	w.Post(to, n)
}

func spoken(e Entity, kind SpeechKind, hue uint16, text string) *Spoken {
	n := &Spoken{Speaker: e.Serial(), Name: e.Name(), Kind: kind, Hue: hue, Text: text}
	switch e := e.(type) {
	case *Mobile:
		n.Graphic = e.Body()
	case *Item:
		n.Graphic = e.Graphic()
	}
	return n
}

// InView is the tiles that someone at p sees.
func InView(p geo.Point) geo.Rect { return geo.Around(p, ViewRange) }
