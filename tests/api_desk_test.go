package tests

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"moongate/host/hosttest"
)

// desk is a member of staff who is logged in to the HTTP API.
type desk struct {
	t          *testing.T
	url, token string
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
	if n, ok := a.value.(json.Number); ok {
		return n.String()
	}
	return fmt.Sprint(a.value)
}

func (a answer) number() float64 {
	n, _ := a.value.(json.Number).Float64()
	return n
}

func (a answer) list() (all []answer) {
	values, _ := a.value.([]any)
	for _, v := range values {
		all = append(all, answer{v})
	}
	return all
}

func adminDesk(t *testing.T, s *hosttest.Shard) *desk { return deskOf(t, s, "admin") }

func deskOf(t *testing.T, s *hosttest.Shard, account string) *desk {
	d := &desk{t: t, url: s.URL() + "/api/v1"}
	d.token = d.post("/login", map[string]any{"name": account, "password": hosttest.Password}).at("token").String()
	return d
}

// hire makes a gm.
func (d *desk) hire(s *hosttest.Shard) *desk {
	d.post("/accounts", map[string]any{"name": "gina", "password": hosttest.Password, "role": "gm"})
	return deskOf(d.t, s, "gina")
}

func (d *desk) send(method, path string, body any) (status int, reply []byte) {
	d.t.Helper()
	var text []byte
	if body != nil {
		text, _ = json.Marshal(body)
	}
	request, err := http.NewRequest(method, d.url+path, bytes.NewReader(text))
	if err != nil {
		d.t.Fatal(err)
	}
	request.Header = http.Header{"Authorization": {"Bearer " + d.token}, "Content-Type": {"application/json"}}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		d.t.Fatal(err)
	}
	defer response.Body.Close()
	if reply, err = io.ReadAll(response.Body); err != nil {
		d.t.Fatal(err)
	}
	return response.StatusCode, reply
}

func (d *desk) must(method, path string, body any) (a answer) {
	d.t.Helper()
	status, reply := d.send(method, path, body)
	decoder := json.NewDecoder(bytes.NewReader(reply))
	decoder.UseNumber()
	if err := decoder.Decode(&a.value); err != nil || status >= 300 {
		d.t.Fatalf("%s %s: %d %s", method, path, status, reply)
	}
	return a
}

func (d *desk) get(format string, args ...any) answer {
	d.t.Helper()
	return d.must(http.MethodGet, fmt.Sprintf(format, args...), nil)
}

func (d *desk) post(path string, body any) answer {
	d.t.Helper()
	return d.must(http.MethodPost, path, body)
}

func (d *desk) run(line string) answer {
	d.t.Helper()
	return d.post("/commands", map[string]any{"line": line})
}

// expect takes pairs of a path and the value that must be there.
func (d *desk) expect(a answer, pairs ...any) {
	d.t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if got, want := a.at(pairs[i].(string)).String(), fmt.Sprint(pairs[i+1]); got != want {
			d.t.Errorf("%s is %s, want %s, in %.600s", pairs[i], got, want, a)
		}
	}
}

func (d *desk) refused(want int, paths ...string) {
	d.t.Helper()
	for _, path := range paths {
		if status, reply := d.send(http.MethodGet, path, nil); status != want {
			d.t.Errorf("%s: %d %.200s, want %d", path, status, reply, want)
		}
	}
}
