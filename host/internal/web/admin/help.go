package admin

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"moongate/host/world"
)

// HelpPage is a player's call for staff. The pack staff keeps the queue, and these routes run its command .pages.
type HelpPage struct {
	ID        int           `json:"id"`
	Character string        `json:"character"`
	Account   string        `json:"account"`
	Online    bool          `json:"online"`
	Place     string        `json:"place" doc:"Where they were when they called."`
	ClaimedBy string        `json:"claimed_by,omitempty" doc:"The account that is seeing to it."`
	Messages  []HelpMessage `json:"messages" nullable:"false" doc:"Oldest first."`
}

// HelpMessage is a line of a page.
type HelpMessage struct {
	Time  time.Time `json:"time"`
	From  string    `json:"from"`
	Staff bool      `json:"staff"`
	Text  string    `json:"text"`
}

// NumberedPage is the part of a path that names a page.
type NumberedPage struct {
	ID int `path:"id" minimum:"1"`
}

func (in *NumberedPage) audit() (target, detail string) { return fmt.Sprint("page ", in.ID), "" }

type pageAnswer struct {
	NumberedPage
	Body Announcement
}

func (in *pageAnswer) audit() (target, detail string) {
	return fmt.Sprint("page ", in.ID), in.Body.Text
}

func (a *API) helpRoutes() {
	const role = world.RoleCounselor
	route(a, op{id: "list-pages", pattern: "GET /pages", role: role, summary: "List the open calls for help, oldest first"},
		func(ctx context.Context, who Caller, in *Paging) (Page[HelpPage], error) {
			var all []HelpPage
			data, err := a.pages(ctx, who, true, "list")
			if err == nil {
				err = json.Unmarshal([]byte(data), &all)
			}
			return pageOf(all, *in, func(p HelpPage) string { return fmt.Sprint(p.Character, p.Account, p.Messages) }), err
		})
	for _, o := range []struct{ verb, pattern, summary string }{
		{"claim", "POST /pages/{id}/claim", "Take a page on"},
		{"release", "DELETE /pages/{id}/claim", "Leave a page to others"},
		{"close", "DELETE /pages/{id}", "Take a page out of the queue"},
	} {
		action(a, op{id: o.verb + "-page", pattern: o.pattern, role: role, summary: o.summary}, func(ctx context.Context, who Caller, in *NumberedPage) error {
			_, err := a.pages(ctx, who, false, fmt.Sprintf("%s %d", o.verb, in.ID))
			return err
		})
	}
	action(a, op{id: "answer-page", pattern: "POST /pages/{id}/answer", role: role, summary: "Send a line to the player, now or at their next login"},
		func(ctx context.Context, who Caller, in *pageAnswer) error {
			_, err := a.pages(ctx, who, false, fmt.Sprintf("answer %d %s", in.ID, in.Body.Text))
			return err
		})
}

// pages runs .pages, and returns its data. A refusal is a 409.
func (a *API) pages(ctx context.Context, who Caller, quiet bool, args string) (data string, _ error) {
	operator := who.operator()
	operator.Quiet = quiet
	run, err := a.World.Commands.Start(operator, "pages "+args)
	if err != nil {
		return "", err
	}
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case refusal := <-run.Outcome:
		if refusal != nil && run.Result.Target == "" {
			return "", huma.Error409Conflict("the help queue needs the pack staff, and a role that may use .pages: " + refusal.Error())
		} else if refusal != nil {
			return "", huma.Error409Conflict(refusal.Error())
		}
		return run.Result.Data, nil
	}
}
