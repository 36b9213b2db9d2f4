package account

import (
	"testing"
	"time"
)

func TestANameThatALoginBoxHasCutMakesNoSecondAccount(t *testing.T) {
	const name, password = "bartholomew.the.bold", "correct horse battery staple"
	b := open(t, t.TempDir(), time.Now)
	want(t, failure(b.Verify(name, password, true)), nil)
	want(t, failure(b.Verify(name[:16], password[:16], true)), ErrBadCredentials)
	want(t, failure(b.Get(name[:16])), ErrUnknown)
	want(t, failure(b.Verify(name[:11], "short", true)), nil)
	if LoginBoxNote("éééééééééééééééé", password[:16]) != "" || LoginBoxNote("bob", password) == "" {
		t.Error("the note does not go by the number of characters")
	}
	if LoginBoxNote("bob", "пароль") == "" {
		t.Error("no note for letters that the client cannot send")
	}
	for _, want := range []string{password, ""} { // so that a shard notes it once
		if set, err := b.EnsureAdmin(password); set != want || err != nil {
			t.Errorf("EnsureAdmin set %q, %v; want %q", set, err, want)
		}
	}
}
