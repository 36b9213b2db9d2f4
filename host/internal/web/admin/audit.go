package admin

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"moongate/host/internal/save/account"
	"moongate/host/internal/save/audit"
	"moongate/host/world"
)

// audited is an input that says what it acts on. Nothing else of a request is recorded, so no secret gets in by default.
type audited interface {
	audit() (target, detail string)
}

// subject is an audited for a route that must look its target up first.
type subject struct{ target, detail string }

func (s subject) audit() (target, detail string) { return s.target, s.detail }

func (a *API) auditRoutes() {
	route(a, op{id: "list-audit", pattern: "GET /audit", role: world.RoleAdmin, summary: "List what staff have done, newest first"},
		func(_ context.Context, _ Caller, in *Paging) (page Page[audit.Entry], err error) {
			page.Items, page.Total, err = a.Audit.Search(in.Q, in.Offset, in.Limit)
			return page, err
		})
}

func (a *API) entry(who Caller, action string) audit.Entry {
	return audit.Entry{Time: a.Now(), Account: who.Name, Role: who.Role.String(), Address: who.Address, Action: action}
}

// begin writes an entry before its change, so that neither a crash nor a full disk lets one go unrecorded.
// finish gives it its outcome, which is nil if all went well.
func (a *API) begin(who Caller, action string, in any) (finish func(failure error), _ error) {
	entry := a.entry(who, action)
	if in, ok := in.(audited); ok {
		entry.Target, entry.Detail = in.audit()
	}
	entry.Outcome = audit.Unfinished
	if err := a.Audit.Add(&entry); err != nil {
		a.auditFailed(entry, err)
		return nil, huma.Error503ServiceUnavailable("the audit log cannot be written, so nothing was changed; the shard's log has the reason")
	}
	return func(failure error) {
		if entry.Outcome = audit.OK; failure != nil {
			entry.Outcome = failure.Error()
		}
		if in, ok := in.(audited); ok { // a command finds its target as it runs
			entry.Target, _ = in.audit()
		}
		a.auditFailed(entry, a.Audit.Add(&entry))
	}, nil
}

// audited records a change whose outcome is its error.
func (a *API) audited(who Caller, action string, in any, change func() error) error {
	finish, err := a.begin(who, action, in)
	if err == nil {
		err = change()
		finish(err)
	}
	return err
}

// finishWhenEnded records the outcome of work that may outlast its request, and returns it if it comes before ctx ends.
// An entry stays unfinished if the shard stops first.
func (a *API) finishWhenEnded(ctx context.Context, outcome <-chan error, finish func(error)) (ended bool, failure error) {
	select {
	case failure = <-outcome:
		finish(failure)
		return true, failure
	case <-ctx.Done():
	}
	go func() {
		select {
		case failure := <-outcome:
			a.serving.RLock()
			defer a.serving.RUnlock()
			if !a.closed {
				finish(failure)
			}
		case <-a.World.Commands.Loop.Stopped():
		}
	}()
	return false, nil
}

// note records what an account has done for itself.
func (a *API) note(by account.Account, from Caller, action string) {
	entry := a.entry(Caller{Name: by.Name, Role: by.Role, Peer: from.Peer}, action)
	entry.Target, entry.Outcome = by.Name, audit.OK
	a.auditFailed(entry, a.Audit.Add(&entry))
}

func (a *API) auditFailed(e audit.Entry, err error) {
	if err != nil {
		a.Log.Error("The audit log cannot be written. "+err.Error(), "account", e.Account, "action", e.Action, "outcome", e.Outcome)
	}
}
