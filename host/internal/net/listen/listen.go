// Package listen opens a shard's ports and reads its certificates, and explains what goes wrong with either.
package listen

import (
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"syscall"

	"moongate/host/diag"
	"moongate/host/internal/load/config"
)

// Ports are the three that players reach.
type Ports struct{ UO, Sync, HTTP net.Listener }

// Open opens all of them, or none.
func Open(network config.Network) (p Ports, err error) {
	for _, port := range []struct {
		key, address string
		listener     *net.Listener
	}{{"network.uo", network.UO, &p.UO}, {"network.sync", network.Sync, &p.Sync}, {"network.http", network.HTTP, &p.HTTP}} {
		if *port.listener, err = net.Listen("tcp", port.address); err != nil {
			p.Close()
			return Ports{}, Explain(port.key, port.address, err)
		}
	}
	return p, nil
}

// Close takes no more connections. Calling it twice is harmless.
func (p Ports) Close() {
	for _, listener := range []net.Listener{p.UO, p.Sync, p.HTTP} {
		if listener != nil {
			_ = listener.Close()
		}
	}
}

// windowsAddressInUse is WSAEADDRINUSE, which Go does not equate with EADDRINUSE.
const windowsAddressInUse = syscall.Errno(10048)

// Explain says why the address in a key cannot be listened on, and what to try.
func Explain(key, address string, err error) error {
	host, port, _ := net.SplitHostPort(address)
	number, _ := strconv.Atoi(port)
	other := fmt.Sprintf("in moongate.toml or with --set %s=%s.", key, net.JoinHostPort(host, strconv.Itoa(10000+number%50000)))
	problem := diag.Problem{
		Message: fmt.Sprintf("%s: cannot listen on %s: %v", key, address, err),
		Hint:    "Use an address of this computer: 127.0.0.1 for itself alone, or 0.0.0.0 for everyone.",
	}
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddressInUse):
		problem.Message = fmt.Sprintf("%s: %s is already in use", key, address)
		problem.Hint = "Stop the program that has it, perhaps another shard, or choose another port\n" + other
	case errors.Is(err, os.ErrPermission):
		problem.Hint = "Ports below 1024 are for the system's administrator. Choose another\n" + other
	}
	return problem
}
