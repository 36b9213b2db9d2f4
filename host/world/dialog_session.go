package world

import "slices"

// MaxDialogs is how many windows a session may have open, besides one prompt and one context menu.
const MaxDialogs = 8

// question is a dialog that a session has yet to answer.
type question struct {
	*Dialog
	answer func(*Reply)
}

// OpenDialog shows d, and keeps it. answer is called once, outside any transaction: with a reply
// that fits d, or with nil if the player cancels or leaves, or another dialog takes its place.
func (w *World) OpenDialog(s *Session, d *Dialog, answer func(*Reply)) error {
	if s == nil || s.Ended() || s.mobile == nil {
		return errOffline
	}
	if err := d.number(); err != nil {
		return err
	}
	if old, ok := s.displacedBy(d); ok {
		w.forgetQuestion(s, old)
		w.Post(s, &DialogClosed{ID: old.ID})
		// Not at once: two scripts that each ask until they are answered would never let the tick end.
		w.OnCommit(func() { w.After(TickLength, func() { old.answer(nil) }) })
	}
	s.dialogs++
	d.ID = s.dialogs
	assign(w, &s.questions, append(slices.Clone(s.questions), question{d, answer}))
	w.Post(s, d)
	return nil
}

func (s *Session) displacedBy(d *Dialog) (question, bool) {
	var alike []question
	for _, q := range s.questions {
		if q.Style != d.Style {
			continue
		}
		if d.Style != WindowDialog || d.Key != "" && q.Key == d.Key {
			return q, true
		}
		alike = append(alike, q)
	}
	if len(alike) < MaxDialogs {
		return question{}, false
	}
	return alike[0], true
}

func (s *Session) question(id uint32) (question, bool) {
	for _, q := range s.questions {
		if q.ID == id {
			return q, true
		}
	}
	return question{}, false
}

func (w *World) forgetQuestion(s *Session, q question) {
	assign(w, &s.questions, slices.DeleteFunc(slices.Clone(s.questions), func(other question) bool { return other.Dialog == q.Dialog }))
}

// CloseDialog takes a dialog away, as if the player had cancelled it.
func (w *World) CloseDialog(s *Session, id uint32) {
	if _, ok := s.question(id); ok {
		w.Post(s, &DialogClosed{ID: id})
		w.AnswerDialog(s, id, Reply{})
	}
}

// AnswerDialog takes a player's reply. One to a dialog that the session does not
// have open is ignored, and one that uses what was not offered is a cancel.
func (w *World) AnswerDialog(s *Session, id uint32, r Reply) {
	if q, ok := s.question(id); ok {
		w.forgetQuestion(s, q)
		vetted := q.vet(r)
		w.OnCommit(func() { q.answer(vetted) })
	}
}

func (w *World) closeDialogs(s *Session) {
	for _, q := range s.questions {
		w.CloseDialog(s, q.ID)
	}
}

// Panel is named state for a client's own windows, as JSON. Protocols with fixed windows leave it out.
type Panel struct{ Name, JSON string }
