package config

import (
	"errors"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// checks are the rules that a `check` tag can name. Each returns the value in its normal form, or an
// error that completes the sentence "KEY should be ...".
var checks = map[string]func(text string, from origin) (string, error){
	"listen":     checkListen,
	"public":     checkPublic,
	"path":       checkPath,
	"shard_name": checkShardName,
	"log_level":  checkLogLevel,
	"role":       checkRole,
	"world_id":   checkWorldID,
	"hub_url":    checkHubURL,
	"origin":     checkOrigin,
}

// The last label needs a letter, so that 127.0.0.256 is a bad address rather than a name.
var hostName = regexp.MustCompile(`^([\w-]+\.)*[\w-]*[A-Za-z][\w-]*\.?$`)

func validHost(host string) bool {
	_, err := netip.ParseAddr(host)
	return err == nil || hostName.MatchString(host)
}

func validPort(port string) bool {
	_, err := strconv.ParseUint(port, 10, 16)
	return err == nil
}

func checkListen(text string, _ origin) (string, error) {
	text = strings.TrimSpace(text)
	if validPort(text) {
		return "127.0.0.1:" + text, nil // a bare port never opens the shard to the network
	}
	host, port, err := net.SplitHostPort(text)
	if err != nil || !validPort(port) || host != "" && !validHost(host) {
		return "", errors.New(`an address and a port up to 65535, such as "127.0.0.1:2593" or "0.0.0.0:2593"`)
	}
	return text, nil
}

func checkPublic(text string, _ origin) (string, error) {
	text = strings.TrimSpace(text)
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host, port = text, "1"
	}
	// The relay packet has room for four bytes of address.
	if text != "" && (!validHost(host) || !validPort(port) || port == "0" || host == "0.0.0.0" || strings.Contains(host, ":")) {
		return "", errors.New(`an IPv4 address or a host name that players can reach, such as "203.0.113.7" or "shard.example.com:2593"`)
	}
	return text, nil
}

func checkPath(text string, from origin) (string, error) {
	if strings.ContainsFunc(text, unicode.IsControl) {
		// In double quotes, TOML reads the \t of C:\temp as a tab.
		return "", errors.New(`in single quotes when it has backslashes, as in 'C:\Games\UO'`)
	}
	if text = strings.TrimSpace(text); text == "" {
		return "", nil
	}
	if home, err := os.UserHomeDir(); err == nil && (text == "~" || strings.HasPrefix(filepath.ToSlash(text), "~/")) {
		text = home + text[1:]
	}
	if !filepath.IsAbs(text) {
		text = filepath.Join(from.dir, text)
	}
	if abs, err := filepath.Abs(text); err == nil {
		text = abs
	}
	return text, nil
}

func checkShardName(text string, _ origin) (string, error) {
	text = strings.TrimSpace(text)
	if n := utf8.RuneCountInString(text); n < 1 || n > 32 || strings.ContainsFunc(text, unicode.IsControl) {
		return "", errors.New("one line of 1 to 32 characters")
	}
	return text, nil
}

func checkLogLevel(text string, _ origin) (string, error) {
	if text = strings.ToLower(strings.TrimSpace(text)); text == "warning" {
		text = "warn"
	}
	levels := choices{"debug", "info", "warn", "error"}
	if !slices.Contains(levels, text) {
		return "", levels
	}
	return text, nil
}

// choices is the error of a key that takes one of a few words.
type choices []string

func (c choices) Error() string { return "one of " + strings.Join(c, ", ") }
