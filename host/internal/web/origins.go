package web

import (
	"regexp"
	"slices"
	"strings"
)

// plainOrigin keeps whatever another node announces from adding words to a Content-Security-Policy.
var plainOrigin = regexp.MustCompile(`^https?://[a-z0-9._:\[\]-]+$`)

// origins are the cluster's announced HTTP addresses, as a browser writes them. A page from one may play on another.
// Those of worlds that are down stay, since a page outlives the node that served it.
func (s *Server) origins() (all []string) {
	if s.Link == nil {
		return nil
	}
	for _, w := range s.Link.Worlds() {
		origin, usualPort := strings.ToLower(w.HTTP), ":80"
		if strings.HasPrefix(origin, "https:") {
			usualPort = ":443"
		}
		if origin = strings.TrimSuffix(origin, usualPort); plainOrigin.MatchString(origin) && !slices.Contains(all, origin) {
			all = append(all, origin)
		}
	}
	return all
}

// trustedOrigins adds this computer's other names to each loopback origin, since an owner may open either.
func (s *Server) trustedOrigins() []string {
	loopback := []string{"127.0.0.1", "localhost", "[::1]"}
	all := s.origins()
	for _, origin := range all {
		scheme, address, _ := strings.Cut(origin, "://")
		for _, name := range loopback {
			if port, ok := strings.CutPrefix(address, name); ok && (port == "" || port[0] == ':') {
				for _, alias := range loopback {
					all = append(all, scheme+"://"+alias+port)
				}
			}
		}
	}
	return all
}
