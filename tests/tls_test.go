package tests

import (
	"crypto/tls"
	"crypto/x509"
	"net/http"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestTLSCarriesTheAPIAndTheGame(t *testing.T) {
	t.Parallel()
	certificate, key := hosttest.SelfSigned(t)
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
		"cert.pem": certificate, "key.pem": key, "moongate.toml": "[network]\ntls_certificate = 'cert.pem'\ntls_key = 'key.pem'\n",
	}})
	trusted := &tls.Config{RootCAs: x509.NewCertPool()}
	trusted.RootCAs.AppendCertsFromPEM([]byte(certificate))
	client, address := &http.Client{Transport: &http.Transport{TLSClientConfig: trusted}}, s.Address(bot.WebSocket)

	response, err := client.Post("https://"+address+"/api/v1/login", "application/json", strings.NewReader(`{"name":"admin","password":"`+hosttest.Password+`"}`))
	if err != nil {
		t.Fatal(err)
	}
	if response.Body.Close(); response.StatusCode != http.StatusOK {
		t.Errorf("login: %s", response.Status)
	}
	if status, body := get(t, "http://"+address+"/health"); status != http.StatusBadRequest || !strings.Contains(body, "HTTPS") {
		t.Errorf("plain HTTP: %d %s", status, body)
	}
	alice, err := bot.DialTLS(address, client)
	if err != nil {
		t.Fatal(err)
	}
	defer alice.Close()
	if err := alice.Join("alice", hosttest.Password); err != nil {
		t.Error(err)
	}
}
