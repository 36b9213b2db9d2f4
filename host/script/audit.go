package script

import "moongate/host/diag"

// AddAudit has fn run once every file has loaded, if Options.Audit is set.
func AddAudit(c *Call, fn *Func) error {
	if !c.Loading() {
		return diag.Problem{Message: "an audit must be added at a file's top level"}
	}
	if c.rt.opts.Audit {
		c.fn.state.audits = append(c.fn.state.audits, fn)
	}
	return nil
}

// audit leaves a load with errors alone, since what is missing from it would cause false findings.
func (s *state) audit() {
	if s.problems.HasErrors() {
		return
	}
	for _, fn := range s.audits {
		if problem := s.runLong(fn, "an audit"); problem != nil {
			s.problems = append(s.problems, *problem)
		}
	}
}
