package world

// console is the part of a Session that has no connection, account or character.
type console struct {
	operator string
	role     Role
	hear     func(line string)
}

// ConsoleSession makes a session for running commands from outside the game. No world lists it.
// hear gets each chat line that is posted to it, once the call that posted it has committed.
func ConsoleSession(client, operator string, role Role, hear func(line string)) *Session {
	return &Session{client: client, console: &console{operator, role, hear}}
}

// Operator names who is behind the session, for logs: its account, or the user of a console.
func (s *Session) Operator() string {
	switch {
	case s.console != nil:
		return s.console.operator
	case s.account != nil:
		return s.account.name
	}
	return ""
}

func (c *console) post(w *World, n Notice) {
	if m, ok := n.(*Message); ok {
		w.OnCommit(func() { c.hear(m.Text) })
	}
}
