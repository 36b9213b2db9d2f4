package hosttest

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
)

// Caller uses a shard's HTTP API, with a token unless it is "".
type Caller struct {
	Token string
	shard *Shard
}

// Answer is what the API said.
type Answer struct {
	Status int
	Header http.Header
	Body   string
	shard  *Shard
	asked  string
}

// Stranger has no token.
func (s *Shard) Stranger() Caller { return Caller{shard: s} }

// LogIn gets a token for an account whose password is Password.
func (s *Shard) LogIn(account string) Caller {
	s.t.Helper()
	return s.Stranger().Ask("POST /login", map[string]string{"name": account, "password": Password}).Caller()
}

// NewAccount makes an account with a role, and logs it in.
func (s *Shard) NewAccount(account, role string) Caller {
	s.t.Helper()
	s.LogIn("admin").Ask("POST /accounts", map[string]string{"name": account, "password": Password, "role": role}).Want(http.StatusOK)
	return s.LogIn(account)
}

// Ask sends a request such as "GET /accounts?limit=1". The body is nil, text to send as it is, or a value to encode.
func (c Caller) Ask(request string, body any) Answer {
	s := c.shard
	s.t.Helper()
	text, raw := body.(string)
	if !raw && body != nil {
		encoded, err := json.Marshal(body)
		s.must(err)
		text = string(encoded)
	}
	method, path, _ := strings.Cut(request, " ")
	r, err := http.NewRequest(method, s.URL()+"/api/v1"+path, strings.NewReader(text))
	s.must(err)
	r.Header.Set("Content-Type", "application/json")
	if c.Token != "" {
		r.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response, err := http.DefaultClient.Do(r)
	s.must(err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	s.must(err)
	return Answer{Status: response.StatusCode, Header: response.Header, Body: string(data), shard: s, asked: request}
}

// Want fails the test unless the answer has a status, and contains each text.
func (a Answer) Want(status int, texts ...string) Answer {
	a.shard.t.Helper()
	if a.Status != status {
		a.shard.t.Fatalf("%s: got %d, want %d: %s", a.asked, a.Status, status, a.Body)
	}
	for _, text := range texts {
		if !strings.Contains(a.Body, text) {
			a.shard.t.Fatalf("%s: no %s in %s", a.asked, text, a.Body)
		}
	}
	return a
}

// Into decodes an answer of 200.
func (a Answer) Into(value any) {
	a.shard.t.Helper()
	a.shard.must(json.Unmarshal([]byte(a.Want(http.StatusOK).Body), value))
}

// Caller takes up the token in an answer of 200.
func (a Answer) Caller() Caller {
	a.shard.t.Helper()
	c := a.shard.Stranger()
	a.Into(&c)
	return c
}
