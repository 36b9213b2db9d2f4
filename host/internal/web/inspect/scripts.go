package inspect

import (
	"strings"
	"time"

	"moongate/host/diag"
	"moongate/host/script"
)

// loadedScript is the text that the loader read. Excerpts come from here alone, so no error's file name reaches the disk.
type loadedScript struct {
	text  string
	since time.Time // when this text took the place of another
}

func indexScripts(sources []script.Source, before map[string]loadedScript) map[string]loadedScript {
	index := make(map[string]loadedScript, len(sources))
	for _, s := range sources {
		loaded, known := before[s.Name]
		if known && loaded.text != s.Text {
			loaded.since = time.Now()
		}
		index[s.Name] = loadedScript{s.Text, loaded.since}
	}
	return index
}

// SourceLine is one line of a script.
type SourceLine struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

const (
	linesAround   = 4
	maxLineLength = 400
)

func (s loadedScript) around(line int) []SourceLine {
	lines, n := []SourceLine{}, 0
	for text := range strings.Lines(s.text) {
		if n++; line == 0 || n > line+linesAround {
			break
		} else if n >= line-linesAround {
			lines = append(lines, SourceLine{n, shorten(strings.TrimRight(text, "\r\n"), maxLineLength)})
		}
	}
	return lines
}

func shorten(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}

// Mistake is a problem in a file.
type Mistake struct {
	File     string       `json:"file"`
	Line     int          `json:"line" doc:"0 for the whole file."`
	Severity string       `json:"severity" enum:"error,warning"`
	Message  string       `json:"message"`
	Hint     string       `json:"hint,omitempty"`
	Source   []SourceLine `json:"source" nullable:"false" doc:"The lines round it, if the file is a script."`
}

func mistakeOf(p diag.Problem, in loadedScript) Mistake {
	return Mistake{File: p.File, Line: p.Line, Severity: p.Severity.String(), Message: p.Message, Hint: p.Hint, Source: in.around(p.Line)}
}

// ScriptError is a failure of a running script, with its repeats.
type ScriptError struct {
	Mistake
	Traceback string    `json:"traceback"`
	Count     int       `json:"count"`
	First     time.Time `json:"first"`
	Last      time.Time `json:"last"`
	Outdated  bool      `json:"outdated" doc:"The file has changed since, so no source is given."`
}

// ScriptErrors lists the last different failures, the latest first.
func (in *Inspector) ScriptErrors(q Query) ([]ScriptError, int, error) {
	var scripts map[string]loadedScript
	failures, err := ask(in, func(l Live) ([]script.RecentFailure, error) {
		scripts = in.inForce().scripts // here, so that no reload falls between the two
		return l.Scripts.RecentFailures(), nil
	})
	if err != nil {
		return nil, 0, err
	}
	var all []ScriptError
	for _, f := range failures {
		if !q.matches(f.File, f.Message) {
			continue
		}
		source := scripts[f.File]
		outdated := f.Last.Before(source.since)
		if outdated {
			source = loadedScript{}
		}
		all = append(all, ScriptError{
			Mistake: mistakeOf(f.Problem, source), Traceback: f.Traceback, Count: f.Count, First: f.First, Last: f.Last, Outdated: outdated,
		})
	}
	return page(q, all)
}

// HandlerCost is what one handler has cost since the last load.
type HandlerCost struct {
	Handler   string  `json:"handler"`
	Pack      string  `json:"pack" doc:"Empty for the shard's own lua folder."`
	File      string  `json:"file"`
	Line      int     `json:"line"`
	Runs      int     `json:"runs"`
	Failures  int     `json:"failures"`
	TotalMS   float64 `json:"total_ms"`
	LongestMS float64 `json:"longest_ms"`
}

// Profile lists the handlers that have run, the costliest first.
func (in *Inspector) Profile(q Query) ([]HandlerCost, int, error) {
	timings, err := ask(in, func(l Live) ([]script.Timing, error) { return l.Scripts.Profile(), nil })
	if err != nil {
		return nil, 0, err
	}
	var all []HandlerCost
	for _, t := range timings {
		if q.matches(t.Handler, t.File) {
			all = append(all, HandlerCost{t.Handler, t.Pack, t.File, t.Line, t.Runs, t.Failures, milliseconds(t.Total), milliseconds(t.Longest)})
		}
	}
	return page(q, all)
}

// Reload is how a reading of the shard's files went.
type Reload struct {
	Time          time.Time `json:"time"`
	OK            bool      `json:"ok"`
	Summary       string    `json:"summary"`
	Problems      []Mistake `json:"problems" nullable:"false" doc:"The first 100, errors before warnings."`
	TotalProblems int       `json:"total_problems"`
}

const maxProblems = 100

// Reloaded notes the outcome of a load, whose scripts need not have come into force.
func (in *Inspector) Reloaded(summary string, problems diag.List, sources []script.Source) {
	r := Reload{Time: time.Now(), OK: !problems.HasErrors(), Summary: summary, Problems: []Mistake{}, TotalProblems: len(problems)}
	scripts := indexScripts(sources, nil)
	for _, p := range problems[:min(len(problems), maxProblems)] {
		r.Problems = append(r.Problems, mistakeOf(p, scripts[p.File]))
	}
	in.mu.Lock()
	defer in.mu.Unlock()
	in.reload = r
}

// LastReload is the latest load, which may be that of the start.
func (in *Inspector) LastReload() Reload {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.reload
}
