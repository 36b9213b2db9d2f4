package transport

import (
	"io"
	"net"
	"os"
	"syscall"
	"unsafe"
)

// socket reads and writes a plain TCP connection with calls that the scheduler is not told of. They never wait,
// and telling it would wake its monitor thread for each step of each player.
type socket struct {
	*net.TCPConn
	raw     syscall.RawConn
	in, out call
}

// call is one direction's system call. It is kept, with its closure, so that making one allocates nothing.
type call struct {
	trap  uintptr
	bytes []byte
	done  int
	errno syscall.Errno
	run   func(fd uintptr) bool
}

func (c *call) try(fd uintptr) {
	for c.errno = syscall.EINTR; c.errno == syscall.EINTR; {
		var n uintptr
		n, _, c.errno = syscall.RawSyscall(c.trap, fd, uintptr(unsafe.Pointer(unsafe.SliceData(c.bytes))), uintptr(len(c.bytes)))
		c.done = max(int(n), 0)
	}
}

// direct returns what to read a connection through, and its send.Outbox.TryWrite. TLS and WebSockets have none.
func direct(conn net.Conn) (net.Conn, func([]byte) int) {
	tcp, plain := conn.(*net.TCPConn)
	if !plain {
		return conn, nil
	}
	raw, _ := tcp.SyscallConn() // it fails only for the zero TCPConn
	s := &socket{TCPConn: tcp, raw: raw, in: call{trap: syscall.SYS_READ}, out: call{trap: syscall.SYS_WRITE}}
	s.in.run = func(fd uintptr) bool {
		s.in.try(fd)
		return s.in.errno != syscall.EAGAIN
	}
	s.out.run = func(fd uintptr) bool {
		s.out.try(fd)
		return true
	}
	return s, s.tryWrite
}

func (s *socket) Read(b []byte) (int, error) {
	s.in.bytes = b
	switch err := s.raw.Read(s.in.run); {
	case err != nil:
		return 0, err
	case s.in.errno != 0:
		return 0, &net.OpError{Op: "read", Net: "tcp", Addr: s.RemoteAddr(), Err: os.NewSyscallError("read", s.in.errno)}
	case s.in.done == 0 && len(b) > 0:
		return 0, io.EOF
	}
	return s.in.done, nil
}

func (s *socket) tryWrite(b []byte) int {
	s.out.bytes, s.out.done = b, 0
	_ = s.raw.Write(s.out.run) // whatever went wrong, the outbox's next write meets it again
	s.out.bytes = nil
	return s.out.done
}
