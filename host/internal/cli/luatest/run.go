package luatest

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"moongate/host/diag"
	"moongate/host/internal/shard"
	"moongate/host/script"
	"moongate/host/world"
)

const (
	// maxWorldTime is how much simulation time a test or a script may use.
	maxWorldTime = 48 * time.Hour
	// maxRequests ends a test that acts in an endless loop, which no budget would, since each request is a wait.
	maxRequests = 200_000
	maxOutput   = 40 // lines, the last
)

// run is one test's world.
type run struct {
	*shard.Headless
	ctx      context.Context
	players  []*player
	sessions world.SessionID
	requests []func() // from the sleeping test
	failures []Failure
	expected []expectation
	logged   []string
	routes   []fakeRoute // the latest first
	sent     []sentRequest
	cluster  fakeCluster
	output   []string
}

// expectation is a script error that the test wants.
type expectation struct {
	text  string
	unmet diag.Problem
}

func (r *run) start(game *shard.Game, seed int64, cheats bool) (problems diag.List) {
	r.Headless, problems = game.Start(shard.HeadlessOptions{
		Seed: seed, Cheats: cheats, Epoch: time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC),
		Modules: []func(*script.Registry){Register}, Services: r.services, Accounts: r,
		Log: slog.New(recorder{r}), Report: r.scriptFailed, Print: r.note, Notice: r.deliver,
	})
	for _, f := range r.failures {
		problems = append(problems, f.Problem)
	}
	return problems
}

func (r *run) services(h *shard.Headless) []any {
	r.Headless, r.cluster.Cluster = h, h.Cluster
	return []any{r, &r.cluster}
}

func (r *run) close() {
	if r.Headless != nil {
		r.Scripts.Close()
	}
}

func runCase(ctx context.Context, game *shard.Game, declared *testCase, seed int64) (failures []Failure, output []string) {
	r := &run{ctx: ctx}
	defer func() {
		if cause := recover(); cause != nil {
			r.fail(diag.Problem{Message: fmt.Sprintf("a Go module or the host panicked: %v", cause)})
		} else {
			r.close()
		}
		failures, output = r.failures, r.output
	}()
	if len(declared.settings) > 0 {
		var problems diag.List
		if game, problems = game.WithSettings(declared.settings); game == nil {
			r.fail(diag.Problem{Message: "this test's settings are wrong", Hint: problems.Error()})
			return
		}
	}
	if problems := r.start(game, seed, declared.options.Cheats.Or(true)); problems.HasErrors() {
		r.fail(diag.Problem{Message: "the scripts did not load for this test", Hint: problems.Error()})
	} else if c, ok := script.Lookup[*testCase](r.Scripts, caseKind, declared.name); !ok {
		r.fail(diag.Problem{Message: "the file did not declare this test again", Hint: "A test's name must not depend on chance."})
	} else {
		r.drive(c.fn)
	}
	return
}

// drive serves the test's requests, and moves the clock while it waits for anything else.
func (r *run) drive(test *script.Func) {
	test.Call()
	for served := 0; ; {
		r.Settle()
		file, line, sleeping := test.Sleeping()
		switch {
		case len(r.failures) > 0:
			return
		case !sleeping:
			for _, e := range r.expected {
				r.fail(e.unmet)
			}
			return
		case r.ctx.Err() != nil:
			r.fail(diag.Problem{File: file, Line: line, Message: "interrupted"})
		case served > maxRequests:
			r.fail(diag.Problem{File: file, Line: line, Message: fmt.Sprintf("the test has not ended after %d actions", maxRequests)})
		case r.stopped():
			r.fail(stillWaiting(file, line))
		case len(r.requests) > 0:
			request := r.requests[0]
			r.requests = r.requests[1:]
			served++
			request()
		default:
			r.Tick()
		}
	}
}

func stillWaiting(file string, line int) diag.Problem {
	return diag.Problem{File: file, Line: line, Message: fmt.Sprintf("still waiting after %v hours of the world's time", maxWorldTime.Hours())}
}

// stopped reports whether the test is not to go on.
func (r *run) stopped() bool {
	return len(r.failures) > 0 || r.World.Now() > maxWorldTime || r.ctx.Err() != nil
}

// request puts the test to sleep while work is done outside any script, and wakes it with the result.
func request[T any](r *run, c *script.Call, work func() T) *script.Wait[T] {
	wait := script.Suspend[T](c)
	r.World.OnCommit(func() {
		r.requests = append(r.requests, func() {
			r.Settle()
			result := work()
			if r.Settle(); !r.stopped() {
				wait.Resume(result)
			}
		})
	})
	return wait
}

func (r *run) fail(p diag.Problem) { r.failures = append(r.failures, Failure{Problem: p}) }

func (r *run) scriptFailed(f script.Failure) {
	if f.Advice {
		r.note(f.Problem.String())
		return
	}
	if len(r.expected) > 0 && strings.Contains(f.Message, r.expected[0].text) && !strings.HasPrefix(f.Message, "test.") {
		r.expected = r.expected[1:]
		return
	}
	r.failures = append(r.failures, Failure{Problem: f.Problem, Traceback: f.Traceback})
}

func (r *run) note(line string) {
	if r.output = append(r.output, line); len(r.output) > maxOutput {
		r.output = r.output[1:]
	}
}

// recorder keeps a run's log.
type recorder struct{ run *run }

func (recorder) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelInfo }
func (h recorder) WithAttrs([]slog.Attr) slog.Handler             { return h }
func (h recorder) WithGroup(string) slog.Handler                  { return h }

func (h recorder) Handle(_ context.Context, record slog.Record) error {
	h.run.logged = append(h.run.logged, record.Message)
	h.run.note("log: " + record.Message)
	return nil
}
