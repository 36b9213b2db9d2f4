package transport

import (
	"io"
	"log/slog"
	"net"
	"net/http/httptest"
	"testing"

	"github.com/coder/websocket"

	"moongate/host/internal/load/config"
)

// listening reads until its connection ends, and says when it has begun.
type listening chan struct{}

func (l listening) Serve(conn net.Conn, _ Opener) error {
	_, _ = conn.Read(make([]byte, 1))
	l <- struct{}{}
	_, err := io.Copy(io.Discard, conn)
	return err
}

func TestAWebSocketThatIsStillTalkingIsNotReset(t *testing.T) {
	for range 20 {
		s, reading := NewServer(nil, config.Default(), slog.New(slog.DiscardHandler)), make(listening)
		web := httptest.NewServer(s.Identify(s.WebSocket(reading, func() []string { return nil })))
		socket, _, err := websocket.Dial(t.Context(), web.URL, nil)
		if err != nil {
			t.Fatal(err)
		}
		_ = socket.Write(t.Context(), websocket.MessageBinary, []byte{1})
		<-reading
		go s.Stop()
		for range 200 {
			if err := socket.Write(t.Context(), websocket.MessageBinary, []byte{1}); err != nil {
				t.Fatal(err)
			}
		}
		if _, _, err := socket.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusNormalClosure {
			t.Fatal(err)
		}
		web.Close()
	}
}
