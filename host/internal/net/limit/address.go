// Package limit bounds what one address, or one kind of log message, can cost a shard. Any goroutine may use its types.
package limit

import (
	"net/netip"
	"sync"
)

// Source is what a per-address limit counts against. The zero value is exempt from all of them.
type Source struct{ network netip.Prefix }

// SourceOf takes a peer's "host:port". An IPv6 address counts as its /64, since one household has all of that.
func SourceOf(peer string, exemptLoopback bool) Source {
	parsed, err := netip.ParseAddrPort(peer)
	address := parsed.Addr().Unmap().WithZone("")
	if err != nil || exemptLoopback && address.IsLoopback() {
		return Source{}
	}
	return Source{netip.PrefixFrom(address, min(address.BitLen(), 64)).Masked()}
}

// MarshalText lets a world node tell the login node whom it asks for.
func (s Source) MarshalText() ([]byte, error) { return s.network.MarshalText() }

// UnmarshalText is the inverse of MarshalText.
func (s *Source) UnmarshalText(text []byte) error { return s.network.UnmarshalText(text) }

func (s Source) exempt() bool { return s == Source{} }

// Connections counts each source's open connections.
type Connections struct {
	most int
	mu   sync.Mutex
	open map[Source]int
}

// NewConnections allows each source that many at once.
func NewConnections(most int) *Connections { return &Connections{most: most, open: map[Source]int{}} }

// Take counts a connection, unless its source has too many. release may be called more than once.
func (c *Connections) Take(from Source) (release func(), ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !from.exempt() && c.open[from] >= c.most {
		return nil, false
	}
	c.open[from]++
	return sync.OnceFunc(func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.open[from]--; c.open[from] == 0 {
			delete(c.open, from)
		}
	}), true
}
