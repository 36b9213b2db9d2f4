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
	secure, err := s.loadPair("network", network.TLSCertificate, network.TLSKey)
	if secure != nil {
		// No HTTP/2: the WebSocket takes over its connection, and one connection should carry one request at a time.
		secure.NextProtos = []string{"http/1.1"}
	}
	return secure, err
}

// loadPair reads a section's tls_certificate and tls_key. It returns nil if neither is set.
func (s *Shard) loadPair(section, certificatePath, keyPath string) (*tls.Config, error) {
	certificateKey, keyKey := section+".tls_certificate", section+".tls_key"
	if certificatePath == "" && keyPath == "" {
		return nil, nil
	} else if certificatePath == "" || keyPath == "" {
		missing := keyKey
		if certificatePath == "" {
			missing = certificateKey
		}
		return nil, diag.Problem{Message: missing + " is not set", Hint: fmt.Sprintf("TLS needs both %s and %s. Set both, or neither.", certificateKey, keyKey)}
	}
	certificate, err := readPEM(certificateKey, certificatePath)
	if err != nil {
		return nil, err
	}
	key, err := readPEM(keyKey, keyPath)
	if err != nil {
		return nil, err
	}
	pair, err := tls.X509KeyPair(certificate, key)
	if err != nil {
		return nil, diag.Problem{
			Message: fmt.Sprintf("%s and %s cannot be used: %v", certificateKey, keyKey, err),
			Hint:    "Both are PEM files: the certificate with its chain, such as fullchain.pem, and its own key with no passphrase, such as privkey.pem.",
		}
	}
	if ends := pair.Leaf.NotAfter; s.now().After(ends) {
		s.log.Warn("The certificate in " + certificateKey + " expired on " + ends.Format(time.DateOnly) + ", so clients will refuse it.")
	}
	return &tls.Config{Certificates: []tls.Certificate{pair}}, nil
}

func readPEM(key, path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, diag.Problem{Message: fmt.Sprintf("%s: %v", key, err), Hint: "Give a PEM file that this user may read. A path in moongate.toml starts at the shard's folder."}
	}
	return data, nil
}
