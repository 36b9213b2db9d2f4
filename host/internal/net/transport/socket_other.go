//go:build !linux

package transport

import "net"

// direct leaves every write to the connection's own goroutine.
func direct(conn net.Conn) (net.Conn, func([]byte) int) { return conn, nil }
