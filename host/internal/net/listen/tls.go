package listen

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"log/slog"
	"os"
	"time"

	"moongate/host/diag"
	"moongate/host/internal/load/config"
)

// LoadHTTPS returns nil if the HTTP listener is to be plain.
func LoadHTTPS(network config.Network, now time.Time, log *slog.Logger) (*tls.Config, error) {
	secure, err := LoadPair("network", network.TLSCertificate, network.TLSKey, now, log)
	if secure != nil {
		// No HTTP/2: the WebSocket takes over its connection, and one connection should carry one request at a time.
		secure.NextProtos = []string{"http/1.1"}
	}
	return secure, err
}

// LoadPair reads a section's tls_certificate and tls_key. It returns nil if neither is set.
func LoadPair(section, certificatePath, keyPath string, now time.Time, log *slog.Logger) (*tls.Config, error) {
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
	if ends := pair.Leaf.NotAfter; now.After(ends) {
		log.Warn("The certificate in " + certificateKey + " expired on " + ends.Format(time.DateOnly) + ", so clients will refuse it.")
	}
	return &tls.Config{Certificates: []tls.Certificate{pair}}, nil
}

// Trusting reads cluster.tls_ca. It returns nil if there is no file.
func Trusting(path string) (*tls.Config, error) {
	if path == "" {
		return nil, nil
	}
	data, err := readPEM("cluster.tls_ca", path)
	if err != nil {
		return nil, err
	}
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(data) {
		return nil, diag.Problem{Message: "cluster.tls_ca holds no certificate", Hint: "Give a PEM file with the hub's certificate, or with the one that signed it."}
	}
	return &tls.Config{RootCAs: roots}, nil
}

func readPEM(key, path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, diag.Problem{Message: fmt.Sprintf("%s: %v", key, err), Hint: "Give a PEM file that this user may read. A path in moongate.toml starts at the shard's folder."}
	}
	return data, nil
}
