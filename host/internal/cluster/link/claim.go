package link

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
)

const subjectLoginClaim = prefix + "claim.login"

// claim is a process's hold on a world's id, or on the login role. Of two, the one that started later stays off the link.
type claim struct {
	World    string `json:"world"`
	Instance string `json:"instance"`
	Started  int64  `json:"started"` // Unix microseconds
}

func (c claim) before(d claim) bool {
	return cmp.Or(cmp.Compare(c.Started, d.Started), cmp.Compare(c.Instance, d.Instance)) < 0
}

func (l *Link) worldClaimSubject() string { return prefix + "claim.world." + l.opts.World }

func (l *Link) serveClaims() {
	object := func(m *nats.Msg) {
		var other claim
		if err := decode(m.Data, &other); err != nil || l.self.before(other) {
			l.reply(m, l.self, nil)
		} else {
			l.reply(m, claim{}, nil)
		}
	}
	l.handle(l.worldClaimSubject(), object)
	if l.opts.Login {
		l.handle(subjectLoginClaim, object)
	}
}

// claimConflict says why this node must stay off the link, with a hint on a second line, or is "".
func (l *Link) claimConflict() string {
	if holder, err := l.askClaim(l.worldClaimSubject()); err != nil || holder != "" {
		return fmt.Sprintf("a world with the id %q is already running.\nGive each world its own cluster.world, which by default comes from shard.name.", l.opts.World)
	}
	holder, err := l.askClaim(subjectLoginClaim)
	if err != nil {
		return fmt.Sprintf("the login node %v.\nRun the same release of moongate on every node.", err)
	} else if holder != "" && l.opts.Login {
		return fmt.Sprintf("the cluster already has a login node, %q.\nSet cluster.role to \"world\" on all nodes but one.", holder)
	}
	return ""
}

// askClaim returns the world of an older holder, or "". Its only error is a versionError.
func (l *Link) askClaim(subject string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	var holder claim
	err := l.request(ctx, subject, l.self, &holder)
	if _, mismatch := errors.AsType[versionError](err); mismatch {
		return "", err
	}
	return holder.World, nil
}
