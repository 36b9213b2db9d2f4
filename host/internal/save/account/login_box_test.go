package account

import (
	"testing"
	"time"

	"moongate/host/world"
)

func TestOnlyNewCredentialsMustFitTheLoginBox(t *testing.T) {
	const name, password = "bartholomew.the.bold", "correct horse battery staple"
	b := open(t, t.TempDir(), time.Now)
	want(t, failure(b.Verify(name, "short", true)), ErrBadName)
	want(t, failure(b.Add("bob", password[:17], world.RolePlayer)), ErrBadPassword)
	want(t, failure(b.Add("éééééééééééééééé", password[:16], world.RolePlayer)), nil)

	_, err := b.Reserve([]string{name})
	want(t, err, nil)
	want(t, failure(b.Add(name, "short", world.RolePlayer)), nil)
	want(t, b.SetPassword(name, password), ErrBadPassword)
	want(t, b.change(name, "hash = ?", b.cost.hash(password)), nil) // as an earlier release stored it
	want(t, failure(b.Verify(name, password, true)), nil)

	want(t, failure(b.Verify(name[:16], password[:16], true)), ErrBadCredentials)
	want(t, failure(b.Get(name[:16])), ErrUnknown)
	want(t, failure(b.Verify(name[:11], "short", true)), nil)
}
