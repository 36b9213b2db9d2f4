package transport

import (
	"errors"
	"io"
	"net"
	"testing"
)

func TestADirectWriteNeverWaitsForItsReader(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	client, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	server, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	conn, tryWrite := direct(server)
	defer conn.Close()

	chunk, sent := make([]byte, 64<<10), 0
	for n := len(chunk); n > 0; sent += n {
		n = tryWrite(chunk)
	}
	hangUp(conn)
	if got, err := io.Copy(io.Discard, client); err != nil || got != int64(sent) || sent == 0 {
		t.Errorf("the client read %d of %d bytes: %v", got, sent, err)
	}

	_, _ = client.Write([]byte("bye"))
	client.Close()
	if got, err := io.ReadAll(conn); err != nil || string(got) != "bye" {
		t.Errorf("read %q: %v", got, err)
	}
	conn.Close()
	if _, err := conn.Read(chunk); !errors.Is(err, net.ErrClosed) || tryWrite(chunk) != 0 {
		t.Errorf("a closed connection gave %v, or took bytes", err)
	}
}
