package reload

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"strings"

	"moongate/host/diag"
	"moongate/host/script"
	"moongate/host/service/window"
	"moongate/host/world"
)

// The hues of what staff are told.
const (
	GoodHue    = 0x44
	WarningHue = 0x35
	ErrorHue   = 0x21
)

// maxTold is how many problems of one reload go to chat. The console has them all.
const maxTold = 5

// Reporter tells the console, and the staff who are online, about reloads and scripts' errors. It runs on the world's goroutine.
type Reporter struct {
	World *world.World
	Log   *slog.Logger
}

// Reloaded tells the console and the staff who are online how a reload went.
func (r *Reporter) Reloaded(summary string, problems diag.List) {
	r.LogProblems(problems)
	for i, p := range errorsFirst(problems) {
		if i == maxTold {
			r.TellStaff(WarningHue, fmt.Sprintf("%d more problems are on the shard's console.", len(problems)-i))
			break
		}
		r.tellProblem(p)
	}
	r.showStaff(summary, true, problems)
	if problems.HasErrors() {
		r.Log.Error(summary)
		r.TellStaff(ErrorHue, summary)
	} else {
		r.Log.Info(summary)
		r.TellStaff(GoodHue, summary)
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

// LogProblems tells the console alone.
func (r *Reporter) LogProblems(problems diag.List) {
	for _, p := range problems {
		if p.Severity == diag.Error {
			r.Log.Error(p.String())
		} else {
			r.Log.Warn(p.String())
		}
	}
}

// ScriptFailed tells of a script's error or warning.
func (r *Reporter) ScriptFailed(f script.Failure) {
	log := r.Log.Error
	if f.Severity == diag.Warning {
		log = r.Log.Warn
	}
	text := f.Problem.String()
	if f.Traceback != "" {
		text += "\n    " + strings.ReplaceAll(strings.TrimSpace(f.Traceback), "\n", "\n    ")
	}
	log(text)
	r.tellProblem(f.Problem)
	r.showStaff("A script went wrong.", false, diag.List{f.Problem})
}

func (r *Reporter) tellProblem(p diag.Problem) {
	hue := uint16(ErrorHue)
	if p.Severity == diag.Warning {
		hue = WarningHue
	}
	for line := range strings.Lines(p.String()) {
		r.TellStaff(hue, strings.TrimSpace(line))
	}
}

// showStaff sends the panel "report", which a client can show more plainly than lines of chat.
func (r *Reporter) showStaff(summary string, reload bool, problems diag.List) {
	texts := []string{}
	for _, p := range errorsFirst(problems)[:min(len(problems), maxTold)] {
		texts = append(texts, p.String())
	}
	// Strings and booleans always encode.
	state, _ := json.Marshal(map[string]any{"summary": summary, "reload": reload, "failed": problems.HasErrors(), "problems": texts})
	r.postStaff(&window.Panel{Name: "report", JSON: string(state)})
}

// TellStaff sends a line of chat to the staff who are online.
func (r *Reporter) TellStaff(hue uint16, text string) {
	r.postStaff(&world.Message{Text: text, Hue: hue})
}

func (r *Reporter) postStaff(notice world.Notice) {
	for _, session := range r.World.Players() {
		if session.Role() >= world.RoleBuilder {
			r.World.Post(session, notice)
		}
	}
}
