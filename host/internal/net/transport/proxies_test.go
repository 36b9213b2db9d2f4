package transport

import (
	"log/slog"
	"net/http/httptest"
	"strings"
	"testing"

	"moongate/host/internal/load/config"
	"moongate/host/internal/net/limit"
)

func TestWhoSentARequest(t *testing.T) {
	c, err := config.Load(t.TempDir(), []string{"network.trusted_proxies=10.0.0.5, 172.16.0.0/12"})
	if err != nil {
		t.Fatal(err)
	}
	s := NewServer(nil, c, slog.New(slog.DiscardHandler))
	for _, c := range []struct{ from, url, headers, address, is string }{
		{"127.0.0.1:1", "http://localhost:8088", "", "127.0.0.1:1", "local"},
		{"[::1]:1", "http://[::1]", "", "[::1]:1", "local"},
		{"127.0.0.1:1", "http://shard.example", "", "127.0.0.1:1", "plain"},
		{"127.0.0.1:1", "http://localhost.example", "", "127.0.0.1:1", "plain"},
		{"127.0.0.1:1", "http://localhost", "Forwarded=for=192.0.2.1", "127.0.0.1:1", "plain"},
		{"127.0.0.1:1", "http://localhost", "X-Real-IP=192.0.2.1", "127.0.0.1:1", "plain"},
		{"127.0.0.1:1", "http://localhost", "X-Forwarded-For=127.0.0.1", "127.0.0.1", "plain"},
		{"127.0.0.1:1", "http://localhost", "X-Forwarded-For=192.0.2.1, unknown", "127.0.0.1:1", "plain"},
		{"127.0.0.1:1", "http://localhost", "X-Forwarded-For=127.0.0.1, 192.0.2.1;X-Forwarded-Proto=HTTPS", "192.0.2.1", "secure"},
		{"10.0.0.5:1", "http://a", "X-Forwarded-For=192.0.2.9;X-Forwarded-For=192.0.2.1:77,172.17.0.1;X-Forwarded-Proto=wss", "192.0.2.1:77", "secure"},
		{"[::ffff:10.0.0.5]:1", "https://a", "X-Forwarded-For=[2001:db8::1];X-Forwarded-Proto=http", "2001:db8::1", "plain"},
		{"10.0.0.6:1", "http://localhost", "X-Forwarded-For=127.0.0.1;X-Forwarded-Proto=https", "10.0.0.6:1", "plain"},
		{"192.0.2.1:1", "http://localhost", "", "192.0.2.1:1", "plain"},
		{"192.0.2.1:1", "https://a", "", "192.0.2.1:1", "secure"},
	} {
		r := httptest.NewRequest("GET", c.url, nil)
		r.RemoteAddr = c.from
		for header := range strings.SplitSeq(c.headers, ";") {
			if name, value, ok := strings.Cut(header, "="); ok {
				r.Header.Add(name, value)
			}
		}
		peer, _ := s.identify(r)
		if peer.Address != c.address || peer.Remote != (c.is != "local") || peer.NoStaff != (c.is == "plain") || peer.Remote == (peer.Source == limit.Source{}) {
			t.Errorf("%+v: got %+v", c, peer)
		}
	}
}
