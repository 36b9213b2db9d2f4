package world

import "moongate/host/service/phrase"

// SetRole follows a change of rank that was made where accounts are kept. Like SignIn, it cannot be undone.
func (w *World) SetRole(a *Account, role Role) {
	if a.role == role {
		return
	}
	a.role = role
	w.markUnsaved(a)
	if s := a.session; s != nil && s.mobile != nil {
		w.Tell(s.mobile, w.rules.Text(phrase.RoleChanged.With(role)))
	}
}
