package admin

import (
	"crypto/rand"
	"crypto/sha256"
	"maps"
	"slices"
	"sync"
	"time"
)

const (
	// tokensPerAccount bounds the memory that one account can take. One more ends its oldest.
	tokensPerAccount = 16
	sweepPeriod      = time.Minute
)

// digest stands for a token, so that the time a lookup takes says nothing about the tokens held.
type digest [sha256.Size]byte

func digestOf(token string) digest { return sha256.Sum256([]byte(token)) }

// grant is what a token stands for. It has no role, which is the account's at the time of each request.
type grant struct {
	name    string
	epoch   int64
	expires time.Time
}

// tokens are kept only in memory, so a restart ends them all.
type tokens struct {
	now func() time.Time

	mu     sync.Mutex
	grants map[digest]grant
	issued map[string][]digest // by account, oldest first
	swept  time.Time
}

func newTokens(now func() time.Time) *tokens {
	return &tokens{now: now, grants: map[digest]grant{}, issued: map[string][]digest{}}
}

func (t *tokens) issue(g grant) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.sweep()
	held := slices.DeleteFunc(t.issued[g.name], t.gone)
	if len(held) >= tokensPerAccount {
		delete(t.grants, held[0])
		held = held[1:]
	}
	token := rand.Text()
	t.grants[digestOf(token)], t.issued[g.name] = g, append(held, digestOf(token))
	return token
}

func (t *tokens) find(token string) (grant, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	g, ok := t.grants[digestOf(token)]
	return g, ok && t.now().Before(g.expires)
}

func (t *tokens) revoke(token string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.grants, digestOf(token))
}

func (t *tokens) gone(d digest) bool {
	_, held := t.grants[d]
	return !held
}

func (t *tokens) sweep() {
	now := t.now()
	if now.Sub(t.swept) < sweepPeriod {
		return
	}
	t.swept = now
	maps.DeleteFunc(t.grants, func(_ digest, g grant) bool { return !now.Before(g.expires) })
	maps.DeleteFunc(t.issued, func(_ string, held []digest) bool {
		return !slices.ContainsFunc(held, func(d digest) bool { return !t.gone(d) })
	})
}
