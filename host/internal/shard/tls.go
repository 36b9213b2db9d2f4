package shard

import (
	"crypto/tls"
	"fmt"
	"os"
	"time"

	"moongate/host/diag"
)

// loadTLS returns nil if the HTTP listener is to be plain.
func (s *Shard) loadTLS() (*tls.Config, error) {
	network := s.opts.Config.Network
	if network.TLSCertificate == "" && network.TLSKey == "" {
		return nil, nil
	}
	certificate, err := readPEM("network.tls_certificate", network.TLSCertificate)
	if err != nil {
		return nil, err
	}
	key, err := readPEM("network.tls_key", network.TLSKey)
	if err != nil {
		return nil, err
	}
	pair, err := tls.X509KeyPair(certificate, key)
	if err != nil {
		return nil, diag.Problem{
			Message: fmt.Sprintf("network.tls_certificate and network.tls_key cannot be used: %v", err),
			Hint:    "Both are PEM files: the certificate with its chain, such as fullchain.pem, and its own key with no passphrase, such as privkey.pem.",
		}
	}
	if ends := pair.Leaf.NotAfter; s.now().After(ends) {
		s.log.Warn("The certificate in network.tls_certificate expired on " + ends.Format(time.DateOnly) + ", so browsers will refuse it.")
	}
	// No HTTP/2: the WebSocket takes over its connection, and one connection should carry one request at a time.
	return &tls.Config{Certificates: []tls.Certificate{pair}, NextProtos: []string{"http/1.1"}}, nil
}

func readPEM(key, path string) ([]byte, error) {
	if path == "" {
		return nil, diag.Problem{Message: key + " is not set", Hint: "TLS needs both network.tls_certificate and network.tls_key. Set both, or neither."}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, diag.Problem{Message: fmt.Sprintf("%s: %v", key, err), Hint: "Give a PEM file that this user may read. A path in moongate.toml starts at the shard's folder."}
	}
	return data, nil
}
