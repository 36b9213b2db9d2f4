package transport

import (
	"cmp"
	"context"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"moongate/host/internal/load/config"
	"moongate/host/internal/net/limit"
	"moongate/host/internal/session"
)

// trusts reports whether what a proxy at this address says of its clients is believed.
func (s *Server) trusts(address netip.Addr) bool {
	return address.IsLoopback() || s.network.TrustedProxies.Contains(address)
}

// parseAddress takes an address with or without a port. It is not valid if the text is neither.
func parseAddress(text string) netip.AddrPort {
	parsed, err := netip.ParseAddrPort(text)
	address := parsed.Addr()
	if err != nil {
		address, _ = netip.ParseAddr(strings.Trim(text, "[]"))
	}
	return netip.AddrPortFrom(address.Unmap().WithZone(""), parsed.Port())
}

// peerAt describes a client. One that came through a proxy is not local, even if its address is loopback.
func (s *Server) peerAt(from netip.AddrPort, proxied bool) session.Peer {
	peer := session.Peer{Address: from.String(), Remote: proxied || !from.Addr().IsLoopback()}
	peer.Source = limit.SourceOf(peer.Address, s.limits.ExemptLoopback && !peer.Remote)
	if from.Port() == 0 {
		peer.Address = from.Addr().String()
	}
	return peer
}

// proxied reports whether a request shows that it was passed on, or was meant for a name other than this computer's.
func proxied(r *http.Request) bool {
	for name := range r.Header {
		if strings.HasPrefix(name, "X-Forwarded-") ||
			slices.Contains([]string{"Forwarded", "Via", "X-Real-Ip", "X-Client-Ip", "True-Client-Ip", "Cf-Connecting-Ip"}, name) {
			return true
		}
	}
	return !config.IsLoopback(r.Host)
}

// hops lists a forwarding header's entries, the nearest proxy's first.
func hops(r *http.Request, header string) []string {
	entries := strings.Fields(strings.ReplaceAll(strings.Join(r.Header.Values(header), ","), ",", " "))
	slices.Reverse(entries)
	return entries
}

// identify finds who sent a request, and the host that they asked for.
func (s *Server) identify(r *http.Request) (peer session.Peer, host string) {
	from, encrypted := parseAddress(r.RemoteAddr), r.TLS != nil
	if s.trusts(from.Addr()) {
		// Each proxy adds the address that it saw, so what lies beyond the first stranger is that stranger's own claim.
		for _, hop := range hops(r, "X-Forwarded-For") {
			next := parseAddress(hop)
			if !s.trusts(from.Addr()) || !next.IsValid() {
				break
			}
			from = next
		}
		if schemes := hops(r, "X-Forwarded-Proto"); len(schemes) > 0 {
			encrypted = strings.EqualFold(schemes[0], "https") || strings.EqualFold(schemes[0], "wss")
		}
		if hosts := hops(r, "X-Forwarded-Host"); len(hosts) > 0 {
			host = hosts[len(hosts)-1]
		}
	}
	peer = s.peerAt(from, proxied(r))
	peer.NoStaff = peer.Remote && !encrypted && !s.network.PlainStaffLogins
	return peer, cmp.Or(host, r.Host)
}

type peerKey struct{}

// PeerOf returns who sent the request of a context.
func PeerOf(ctx context.Context) session.Peer {
	peer, _ := ctx.Value(peerKey{}).(session.Peer)
	return peer
}

// Identify gives each request its PeerOf. A proxy's connections are shared by its clients, so each of their requests,
// WebSockets included, counts as a connection from the client's own address.
func (s *Server) Identify(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		peer, host := s.identify(r)
		if peer.Remote && s.trusts(parseAddress(r.RemoteAddr).Addr()) {
			uncount(r.Context())
			release, ok := s.take(peer)
			if !ok {
				http.Error(w, "too many connections from your address", http.StatusTooManyRequests)
				return
			}
			defer release()
		}
		r = r.WithContext(context.WithValue(r.Context(), peerKey{}, peer))
		r.Host = host // which the checks of a page's origin compare with
		next.ServeHTTP(w, r)
	})
}
