package link

import (
	"crypto/tls"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go"

	"moongate/host/diag"
)

const (
	retryWait  = 250 * time.Millisecond
	pingPeriod = 2 * time.Second // three unanswered pings end a connection
	hubDown    = "the hub does not answer."
)

// Open dials the hub. A hub that is down is no error, but one that refuses this node is.
func (l *Link) Open(route Route) error {
	options := []nats.Option{
		nats.Name("moongate " + l.opts.World), nats.Token(route.Token), nats.CustomInboxPrefix(prefix + "inbox"),
		nats.MaxReconnects(-1), nats.ReconnectWait(retryWait), nats.ReconnectJitter(retryWait, retryWait), nats.IgnoreAuthErrorAbort(),
		nats.ReconnectBufSize(-1), // what was said during an outage is stale after it
		nats.PingInterval(pingPeriod), nats.FlusherTimeout(2 * pingPeriod), nats.NoCallbacksAfterClientClose(),
		nats.ConnectHandler(func(*nats.Conn) { l.wakeUp() }), nats.ReconnectHandler(func(*nats.Conn) { l.wakeUp() }),
		nats.DisconnectErrHandler(func(*nats.Conn, error) { l.wakeUp() }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			if explain(err) == hubDown {
				l.warnOnce("The cluster's link reports: " + err.Error())
			}
		}),
	}
	if route.Hub != nil {
		options = append(options, nats.InProcessServer(route.Hub.server))
	} else if route.TLS != nil {
		options = append(options, nats.Secure(route.TLS))
	}
	dial := func(more ...nats.Option) (*nats.Conn, error) {
		return nats.Connect(route.URL, append(more, options...)...)
	}
	conn, err := dial()
	if err != nil && explain(err) == hubDown {
		conn, err = dial(nats.RetryOnFailedConnect(true))
	}
	if err != nil && explain(err) == hubDown {
		return refusal(err.Error())
	} else if err != nil {
		return refusal(explain(err))
	}
	l.conn.Store(conn)
	if why := l.claimConflict(); why != "" {
		conn.Close()
		return refusal(why)
	}
	return nil
}

func refusal(why string) error {
	message, hint, _ := strings.Cut(why, "\n")
	return diag.Problem{Message: "cannot join the cluster: " + message, Hint: hint}
}

// explain puts a connection's error in the owner's terms, with a hint on a second line. What waiting may mend is hubDown.
func explain(err error) string {
	untrusted, isUntrusted := errors.AsType[*tls.CertificateVerificationError](err)
	switch {
	case err == nil:
	case errors.Is(err, nats.ErrAuthorization), strings.Contains(strings.ToLower(err.Error()), nats.AUTHORIZATION_ERR):
		return "the hub refused the token.\nGive cluster.token, or MOONGATE_CLUSTER_TOKEN, the same value on every node."
	case errors.Is(err, nats.ErrSecureConnWanted):
		return "this node asks for TLS, and the hub has none.\nSet cluster.tls_certificate and cluster.tls_key on the login node."
	case isUntrusted:
		return fmt.Sprintf("the hub's certificate is not trusted (%v).\nIt must name the host in cluster.url. If it is self-signed, put a copy in cluster.tls_ca.", untrusted.Err)
	}
	return hubDown
}
