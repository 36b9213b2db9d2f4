package account

import (
	"testing"
	"time"

	"moongate/host/world"
)

func TestOnlyStoredCredentialsMayOverflowALoginBox(t *testing.T) {
	const name, password = "bartholomew.the.bold", "correct horse battery staple"
	b := open(t, t.TempDir(), time.Now)
	want(t, failure(b.Verify(name, "short", true)), ErrBadName)
	want(t, failure(b.Verify("bob", password, true)), ErrBadPassword)
	want(t, failure(b.Add("Иван", "short", world.RolePlayer)), ErrBadName)
	want(t, failure(b.Add("éééééééééééééééé", password[:16], world.RolePlayer)), nil)

	want(t, failure(b.add(name, password, world.RolePlayer, "NOTHING")), nil) // as an earlier release stored it
	want(t, b.SetPassword(name, "пароль"), ErrBadPassword)
	want(t, failure(b.Verify(name, password, true)), nil)
	want(t, failure(b.Verify(name[:16], password[:16], true)), ErrBadCredentials)
	want(t, failure(b.Get(name[:16])), ErrUnknown)
	want(t, failure(b.Verify(name[:11], "short", true)), nil)
	_, err := b.Reserve([]string{"Иван"})
	want(t, err, nil)
	want(t, failure(b.Add("Иван", "short", world.RolePlayer)), nil)
	for _, want := range []string{password, ""} { // so that a shard notes it once
		if set, err := b.EnsureAdmin(password); set != want || err != nil {
			t.Errorf("EnsureAdmin set %q, %v; want %q", set, err, want)
		}
	}
}
