package script

// Job is a long-lived call that its owner can end wherever it sleeps. A reload ends it too.
// The zero Job is ready for one Start.
type Job struct{ asleep pending }

// Start is Func.Start, but then is not called if Stop or a reload ends the job.
// A job that runs over its budget does not count against others of the same function.
func (j *Job) Start(f *Func, then func(error), args ...any) Result {
	own := *f
	return own.start(j, then, args)
}

// Stop ends the job. It cannot be undone, so inside a script call it through World.OnCommit.
func (j *Job) Stop() {
	if j.asleep != nil {
		j.asleep.drop()
	}
}

// Where returns the line at which the job last slept.
func (j *Job) Where() (file string, line int) {
	if j.asleep == nil {
		return "", 0
	}
	return j.asleep.where()
}

// Job returns the job that is running this call, or nil.
func (c *Call) Job() *Job { return c.job }
