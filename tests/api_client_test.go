package tests

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"moongate/host/hosttest"
)

// staffClient is a member of staff who is logged in to the HTTP API.
type staffClient struct {
	hosttest.Caller
	t *testing.T
}

// answer is decoded JSON, read as a client that has no Go types would.
type answer struct{ value any }

// at follows a path such as "items.0.name". What is absent is nil.
func (a answer) at(path string) answer {
	for step := range strings.SplitSeq(path, ".") {
		switch v := a.value.(type) {
		case map[string]any:
			a.value = v[step]
		case []any:
			var i int
			if _, err := fmt.Sscan(step, &i); err != nil || i >= len(v) {
				return answer{}
			}
			a.value = v[i]
		default:
			return answer{}
		}
	}
	return a
}

func (a answer) String() string {
	if n, ok := a.value.(float64); ok {
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	return fmt.Sprint(a.value)
}

func (a answer) number() float64 {
	n, _ := a.value.(float64)
	return n
}

func (a answer) list() (all []answer) {
	values, _ := a.value.([]any)
	for _, v := range values {
		all = append(all, answer{v})
	}
	return all
}

func adminClient(t *testing.T, s *hosttest.Shard) *staffClient {
	return &staffClient{s.LogIn("admin"), t}
}

func gmClient(t *testing.T, s *hosttest.Shard) *staffClient {
	return &staffClient{s.NewAccount("gina", "gm"), t}
}

func (d *staffClient) get(format string, args ...any) (a answer) {
	d.t.Helper()
	d.Ask("GET "+fmt.Sprintf(format, args...), nil).Into(&a.value)
	return a
}

func (d *staffClient) post(path string, body any) (a answer) {
	d.t.Helper()
	d.Ask("POST "+path, body).Into(&a.value)
	return a
}

func (d *staffClient) run(line string) answer {
	d.t.Helper()
	return d.post("/commands", map[string]any{"line": line})
}

// expect takes pairs of a path and the value that must be there.
func (d *staffClient) expect(a answer, pairs ...any) {
	d.t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if got, want := a.at(pairs[i].(string)).String(), fmt.Sprint(pairs[i+1]); got != want {
			d.t.Errorf("%s is %s, want %s, in %.600s", pairs[i], got, want, a)
		}
	}
}

func (d *staffClient) refused(want int, paths ...string) {
	d.t.Helper()
	for _, path := range paths {
		d.Ask("GET "+path, nil).Want(want)
	}
}
