package account

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"

	"golang.org/x/crypto/argon2"
)

// Cost is how hard a password is to hash.
type Cost struct {
	MemoryKiB, Passes uint32
}

// StandardCost is OWASP's smallest recommended setting for argon2id with one lane.
func StandardCost() Cost { return Cost{MemoryKiB: 19 << 10, Passes: 2} }

const (
	saltLength = 16
	keyLength  = 32
	costFormat = "m=%d,t=%d,p=1"
)

// hash returns the usual $argon2id$ text, which names its own cost, so that the cost can rise later.
func (c Cost) hash(password string) string {
	salt := make([]byte, saltLength)
	rand.Read(salt)
	return c.hashWith(password, salt)
}

func (c Cost) hashWith(password string, salt []byte) string {
	key := argon2.IDKey([]byte(password), salt, c.Passes, c.MemoryKiB, 1, keyLength)
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$%s$%s", argon2.Version, c.MemoryKiB, c.Passes, encode(salt), encode(key))
}

func matches(hash, password string) bool {
	parts := strings.Split(hash, "$")
	if len(parts) != 6 {
		return false
	}
	var c Cost
	if _, err := fmt.Sscanf(parts[3], costFormat, &c.MemoryKiB, &c.Passes); err != nil || c.Passes == 0 {
		return false
	}
	salt, err := base64.RawStdEncoding.DecodeString(parts[4])
	return err == nil && subtle.ConstantTimeCompare([]byte(c.hashWith(password, salt)), []byte(hash)) == 1
}
