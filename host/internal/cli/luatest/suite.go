// Package luatest runs Lua against headless worlds: a shard's *_test.lua files, or one script.
//
// A test is an ordinary script call. What it asks of a fake player puts it to sleep, which commits its
// changes; the request is then applied as a client's would be, outside any script, and the test wakes.
package luatest

//go:generate go run moongate/tools/bindgen -title "Test reference" -docs ../../../../docs/test-reference.md -stubs stubs/test.lua

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/shard"
	"moongate/host/script"
)

// Stubs returns the LuaLS definitions of the test API, for editors.
func Stubs() string { return luaStubs }

// Options say which tests to run, and how.
type Options struct {
	// Filters keep the tests whose "file: name" contains any of them, in any case. None keeps all.
	Filters []string
	// Seed is for the tests that name none.
	Seed int64
	// Shipped, if set, says whether a test file came with a release, and gives the game that it was written for.
	Shipped func(script.Source) (shard.Options, bool)
	// Finished, if set, gets each result as it comes.
	Finished func(Result)
}

// Result is how one test went. A file that does not load gives one, with no Name.
type Result struct {
	File     string    `json:"file"`
	Line     int       `json:"line,omitempty"`
	Name     string    `json:"name"`
	OK       bool      `json:"ok"`
	Seed     int64     `json:"seed"`
	Failures []Failure `json:"failures,omitempty"`
	// Output is what a failed test printed and logged, and what its players read.
	Output []string `json:"output,omitempty"`
}

// Failure is a check that did not hold, or an error in any script.
type Failure struct {
	diag.Problem
	Traceback string `json:"traceback,omitempty"`
}

// Report is how a run went.
type Report struct {
	OK     bool `json:"ok"`
	Passed int  `json:"passed"`
	Failed int  `json:"failed"`
	// Problems are those of loading the game. With an error among them no test is run.
	Problems diag.List `json:"problems"`
	Tests    []Result  `json:"tests"`
}

// Run reads a shard's files, and runs each test in a world of its own. A run with no tests is not OK.
func Run(ctx context.Context, files shard.Options, opts Options) Report {
	s := &suite{Options: opts, plain: map[string]*shard.Game{}, report: Report{Problems: diag.List{}, Tests: []Result{}}}
	files.Compiler = &s.compiler
	game, problems := shard.ReadGame(files)
	if game != nil {
		// Once with no test file, so that the game's own problems are told once and not for every file.
		r := &run{}
		problems = append(problems, r.start(game, opts.Seed, true)...)
		r.close()
	}
	if s.report.Problems = append(s.report.Problems, problems...); problems.HasErrors() {
		return s.report
	}
	for _, source := range game.Sources {
		if strings.HasSuffix(strings.TrimSuffix(source.Name, path.Ext(source.Name)), "_test") && !s.rulesOut(source) && ctx.Err() == nil {
			s.runFile(ctx, game, source)
		}
	}
	s.report.OK = s.report.Failed == 0 && s.report.Passed > 0 && ctx.Err() == nil
	return s.report
}

type suite struct {
	Options
	report   Report
	plain    map[string]*shard.Game // by the packs that it enables; nil if it does not load
	compiler script.Compiler
}

func (s *suite) runFile(ctx context.Context, game *shard.Game, source script.Source) {
	var cases []*testCase
	var plain *shard.Game
	game, err := game.With(source)
	problems := diag.ListOf(err)
	if failure, ok := err.(script.Failure); ok {
		problems = diag.List{failure.Problem}
	} else if err == nil {
		if plain, cases, problems = s.discoverShipped(source); plain == nil {
			cases, problems = s.discover(game)
		}
	}
	broken := Result{File: source.Name, Seed: s.Seed}
	for _, p := range problems {
		if p.Severity == diag.Error {
			broken.Failures = append(broken.Failures, Failure{Problem: p})
		} else if p.File == source.Name {
			s.report.Problems = append(s.report.Problems, p)
		}
	}
	if len(broken.Failures) > 0 {
		s.add(broken) // whatever the filter, since the names of its tests are unknown
	}
	for _, c := range cases {
		if s.wants(source.Name+": "+c.name) && ctx.Err() == nil {
			result := Result{File: source.Name, Line: c.line, Name: c.name, Seed: cmp.Or(c.options.Seed, s.Seed)}
			result.Failures, result.Output = runShipped(ctx, plain, game, c, result.Seed)
			s.add(result)
		}
	}
}

// discover lists a file's tests in the order in which it declares them.
func (s *suite) discover(game *shard.Game) (cases []*testCase, problems diag.List) {
	r := &run{}
	defer r.close()
	if problems = r.start(game, s.Seed, true); problems.HasErrors() {
		return nil, problems
	}
	for _, name := range r.Scripts.Names(caseKind) {
		c, _ := script.Lookup[*testCase](r.Scripts, caseKind, name)
		cases = append(cases, c)
	}
	slices.SortFunc(cases, func(a, b *testCase) int { return a.order - b.order })
	return cases, problems
}

func (s *suite) wants(title string) bool {
	return len(s.Filters) == 0 || slices.ContainsFunc(s.Filters, func(filter string) bool {
		return strings.Contains(strings.ToLower(title), strings.ToLower(filter))
	})
}

// rulesOut spares loading a file, which takes a whole world, when every filter is a path that leads elsewhere.
// A shipped file is also spared if no filter occurs in its text. The owner's may not load, or may make up their tests' names.
func (s *suite) rulesOut(source script.Source) bool {
	return len(s.Filters) > 0 && !slices.ContainsFunc(s.Filters, func(filter string) bool {
		filter, _, _ = strings.Cut(strings.ToLower(filter), ":")
		if strings.Contains(strings.ToLower(source.Name), filter) {
			return true
		} else if strings.HasPrefix(filter, "lua/") || strings.HasPrefix(filter, "content/") {
			return false
		}
		return strings.Contains(strings.ToLower(source.Text), filter) || !s.isShipped(source)
	})
}

func (s *suite) add(result Result) {
	if result.OK = len(result.Failures) == 0; result.OK {
		s.report.Passed++
		result.Output = nil
	} else {
		s.report.Failed++
	}
	s.report.Tests = append(s.report.Tests, result)
	if s.Finished != nil {
		s.Finished(result)
	}
}
