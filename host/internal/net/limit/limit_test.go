package limit

import (
	"testing"
	"time"
)

func TestSources(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"192.0.2.1:1", "[::ffff:192.0.2.1]:2", true},
		{"192.0.2.1:1", "192.0.2.2:1", false},
		{"[2001:db8::1]:1", "[2001:db8::2]:1", true},
		{"[2001:db8::1]:1", "[2001:db8:0:1::1]:1", false},
	} {
		if a, b := SourceOf(c.a, true), SourceOf(c.b, true); a.exempt() || (a == b) != c.same {
			t.Errorf("%s is %v, and %s is %v", c.a, a, c.b, b)
		}
	}
}

func TestLoginsUnderWayCountAgainstTheirSourceAlone(t *testing.T) {
	logins, from := NewLogins(1, time.Now), SourceOf("192.0.2.1:1", true)
	refund, _ := logins.Try(from)
	_, beside := logins.Try(from)
	_, other := logins.Try(SourceOf("192.0.2.2:1", true))
	refund()
	if _, after := logins.Try(from); beside || !other || !after {
		t.Errorf("beside the first: %v; from another address: %v; after a success: %v", beside, other, after)
	}
}
