package uo

import (
	"context"
	"net"
	"net/netip"
	"strconv"
	"time"
)

const lookupTime = 3 * time.Second

// relay is where a client should open its game connection. Unless the owner
// says, only a client on this machine can be given an address: a router or a
// container may lie between, so the others get 0.0.0.0, which has ClassicUO
// dial what it dialled before.
func (g gateway) relay(conn net.Conn) netip.AddrPort {
	local, _ := netip.ParseAddrPort(conn.LocalAddr().String())
	asBefore := netip.AddrPortFrom(netip.IPv4Unspecified(), local.Port())
	if g.PublicAddress == "" {
		if ip := local.Addr().Unmap(); ip.Is4() && ip.IsLoopback() {
			return netip.AddrPortFrom(ip, local.Port())
		}
		return asBefore
	}
	public, err := Resolve(g.PublicAddress, local.Port())
	if err != nil {
		g.Log.Warn("cannot look up network.public_address, so the client is sent to the address that it used", "error", err)
		return asBefore
	}
	return public
}

// Resolve finds the IPv4 address of a host, or a host:port. It runs at each login, so that a name whose address changes keeps working.
func Resolve(address string, usualPort uint16) (netip.AddrPort, error) {
	host, portText, err := net.SplitHostPort(address)
	if err != nil {
		host, portText = address, strconv.Itoa(int(usualPort))
	}
	port, err := strconv.ParseUint(portText, 10, 16)
	if err != nil {
		return netip.AddrPort{}, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lookupTime)
	defer cancel()
	found, err := net.DefaultResolver.LookupNetIP(ctx, "ip4", host)
	if err != nil {
		return netip.AddrPort{}, err
	}
	return netip.AddrPortFrom(found[0].Unmap(), uint16(port)), nil
}
