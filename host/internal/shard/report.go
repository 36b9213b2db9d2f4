package shard

import (
	"encoding/json"
	"fmt"
	"strings"

	"moongate/host/diag"
	"moongate/host/script"
	"moongate/host/world"
)

// The hues of what staff are told.
const (
	goodHue    = 0x44
	warningHue = 0x35
	errorHue   = 0x21
)

// maxTold is how many problems of one reload go to chat. The console has them all.
const maxTold = 5

// announce tells the console and the staff who are online how a reload went.
func (s *Shard) announce(summary string, problems diag.List) {
	s.logProblems(problems)
	for i, p := range errorsFirst(problems) {
		if i == maxTold {
			s.tellStaff(warningHue, fmt.Sprintf("%d more problems are on the shard's console.", len(problems)-i))
			break
		}
		s.tellProblem(p)
	}
	s.showStaff(summary, true, problems)
	if problems.HasErrors() {
		s.log.Error(summary)
		s.tellStaff(errorHue, summary)
	} else {
		s.log.Info(summary)
		s.tellStaff(goodHue, summary)
	}
}

func errorsFirst(problems diag.List) (sorted diag.List) {
	for _, severity := range []diag.Severity{diag.Error, diag.Warning} {
		for _, p := range problems {
			if p.Severity == severity {
				sorted = append(sorted, p)
			}
		}
	}
	return sorted
}

func (s *Shard) logProblems(problems diag.List) {
	for _, p := range problems {
		if p.Severity == diag.Error {
			s.log.Error(p.String())
		} else {
			s.log.Warn(p.String())
		}
	}
}

func (s *Shard) scriptFailed(f script.Failure) {
	if s.failures != nil {
		*s.failures = append(*s.failures, f.Problem)
		return
	}
	s.metrics.ScriptErrors.Inc()
	log := s.log.Error
	if f.Severity == diag.Warning {
		log = s.log.Warn
	}
	text := f.Problem.String()
	if f.Traceback != "" {
		text += "\n    " + strings.ReplaceAll(strings.TrimSpace(f.Traceback), "\n", "\n    ")
	}
	log(text)
	s.tellProblem(f.Problem)
	s.showStaff("A script went wrong.", false, diag.List{f.Problem})
}

func (s *Shard) tellProblem(p diag.Problem) {
	hue := uint16(errorHue)
	if p.Severity == diag.Warning {
		hue = warningHue
	}
	for line := range strings.Lines(p.String()) {
		s.tellStaff(hue, strings.TrimSpace(line))
	}
}

// showStaff sends the panel "report", which a client can show more plainly than lines of chat.
func (s *Shard) showStaff(summary string, reload bool, problems diag.List) {
	texts := []string{}
	for _, p := range errorsFirst(problems)[:min(len(problems), maxTold)] {
		texts = append(texts, p.String())
	}
	// Strings and booleans always encode.
	state, _ := json.Marshal(map[string]any{"summary": summary, "reload": reload, "failed": problems.HasErrors(), "problems": texts})
	s.postStaff(&world.Panel{Name: "report", JSON: string(state)})
}

func (s *Shard) tellStaff(hue uint16, text string) {
	s.postStaff(&world.Message{Text: text, Hue: hue})
}

func (s *Shard) postStaff(notice world.Notice) {
	for _, session := range s.world.Players() {
		if session.Role() >= world.RoleGM {
			s.world.Post(session, notice)
		}
	}
}
