package config

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
)

// TokenVariable is the environment variable that stands in for cluster.token.
const TokenVariable = "MOONGATE_CLUSTER_TOKEN"

// The values of cluster.role.
const (
	RoleLone  = "lone"
	RoleLogin = "login"
	RoleWorld = "world"
)

// Cluster is the shard's place among other worlds.
type Cluster struct {
	Role           string  `key:"role" check:"role" doc:"It is this node's part in a cluster."`
	World          string  `key:"world" check:"world_id" doc:"It is this world's permanent id."`
	Listed         bool    `key:"listed" doc:"It shows this world in players' lists."`
	Listen         string  `key:"listen" check:"listen" doc:"It is where the login node's hub listens."`
	URL            string  `key:"url" check:"hub_url" doc:"It is the login node's hub, or a NATS server of your own."`
	Token          string  `key:"token" doc:"It is the secret that every node shares."`
	TLSCertificate string  `key:"tls_certificate" check:"path" doc:"It is a PEM file with the certificate for cluster.listen."`
	TLSKey         string  `key:"tls_key" check:"path" doc:"It is a PEM file with the private key of that certificate."`
	TLSCA          string  `key:"tls_ca" check:"path" doc:"It is a PEM file with the hub's certificate, or with the one that signed it."`
	PublicHTTP     string  `key:"public_http" check:"origin" doc:"It is where browsers reach this world."`
	PublicSync     string  `key:"public_sync" check:"public" doc:"It is where syncnet clients reach this world."`
	Also           Folders `key:"also" doc:"They are more shard folders to run in this process."`
}

// Folders are absolute paths.
type Folders []string

// Clustered reports whether there may be other worlds.
func (c Cluster) Clustered() bool { return c.Role != RoleLone || len(c.Also) > 0 }

var (
	worldID = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,31}$`)
	idGap   = regexp.MustCompile(`[^a-z0-9]+`)
)

// WorldID is cluster.world, or else is made from shard.name.
func (c Config) WorldID() string {
	id := strings.Trim(idGap.ReplaceAllString(strings.ToLower(c.Shard.Name), "-"), "-")
	return cmp.Or(c.Cluster.World, id, fmt.Sprintf("world-%08x", crc32.ChecksumIEEE([]byte(c.Shard.Name))))
}

func checkRole(text string, _ origin) (string, error) {
	roles := choices{RoleLone, RoleLogin, RoleWorld}
	if text = strings.ToLower(strings.TrimSpace(text)); !slices.Contains(roles, text) {
		return "", roles
	}
	return text, nil
}

func checkWorldID(text string, _ origin) (string, error) {
	if text = strings.ToLower(strings.TrimSpace(text)); text != "" && !worldID.MatchString(text) {
		return "", errors.New(`up to 32 letters, digits, dashes and underscores, such as "north-isle"`)
	}
	return text, nil
}

// bareURL reads scheme://host:port, where the scheme, which defaults to the first, and the port are optional.
func bareURL(text string, schemes ...string) (*url.URL, bool) {
	if text = strings.TrimSpace(text); !strings.Contains(text, "://") {
		text = schemes[0] + "://" + text
	}
	u, err := url.Parse(strings.ToLower(strings.TrimSuffix(text, "/")))
	return u, err == nil && slices.Contains(schemes, u.Scheme) && u.String() == u.Scheme+"://"+u.Host &&
		validHost(u.Hostname()) && validPort(cmp.Or(u.Port(), "1")) && u.Port() != "0"
}

// checkHubURL takes several, with commas between them, for a NATS cluster.
func checkHubURL(text string, _ origin) (string, error) {
	if strings.TrimSpace(text) == "" {
		return "", nil
	}
	var urls []string
	for one := range strings.SplitSeq(text, ",") {
		u, ok := bareURL(one, "nats", "tls")
		if !ok {
			return "", errors.New(`an address such as "nats://10.0.0.1:4222" or "tls://hub.example.com:4222"`)
		}
		urls = append(urls, u.Scheme+"://"+net.JoinHostPort(u.Hostname(), cmp.Or(u.Port(), "4222")))
	}
	return strings.Join(urls, ","), nil
}

func checkOrigin(text string, _ origin) (string, error) {
	if strings.TrimSpace(text) == "" {
		return "", nil
	}
	u, ok := bareURL(text, "http", "https")
	if !ok {
		return "", errors.New(`an address with no path, such as "https://north.example.com" or "http://203.0.113.7:8088"`)
	}
	// A browser leaves the usual port out of its origin.
	return strings.TrimSuffix(u.String(), map[string]string{"http": ":80", "https": ":443"}[u.Scheme]), nil
}

// foldersOf takes a list, or text with commas as a flag gives it.
func foldersOf(v *textfile.Value, from origin) (folders Folders, err error) {
	var names []string
	if text, scalar := v.Scalar(); scalar {
		names = strings.Split(text, ",")
	} else if v.Kind != textfile.List {
		return nil, errNotFolders
	}
	for _, item := range v.Items {
		text, scalar := item.Scalar()
		if !scalar {
			return nil, errNotFolders
		}
		names = append(names, text)
	}
	for _, name := range names {
		if name, err = checkPath(name, from); err != nil {
			return nil, err
		} else if name != "" {
			folders = append(folders, name)
		}
	}
	return folders, nil
}

var errNotFolders = errors.New(`a list of folders, such as ["../north"]`)

// Missing names the keys that the role lacks. It is no part of Load, since a backup or a world of cluster.also needs neither.
func (c Cluster) Missing() (problems diag.List) {
	if c.Role == RoleWorld && c.URL == "" {
		problems = append(problems, diag.Problem{
			Message: "a world node needs cluster.url",
			Hint:    `It is the login node's cluster.listen, such as "nats://127.0.0.1:4222". Or list this folder in another's cluster.also, and run that.`,
		})
	}
	if c.Role != RoleLone && c.Token == "" {
		problems = append(problems, diag.Problem{
			Message: "a " + c.Role + " node needs cluster.token", Hint: "Give every node the same long secret, in cluster.token or " + TokenVariable + ".",
		})
	}
	return problems
}
