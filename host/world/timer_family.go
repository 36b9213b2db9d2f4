package world

// TimerFamily is a script's timer and those of the same function that descend from it: the ones that it started,
// directly or through other timers, the ones that those started, and so on. It is not saved.
type TimerFamily struct {
	Function any          // a handler's name, or a Lua function's code
	Parent   *TimerFamily // of the timer that started the first member, or nil
	Waiting  int          // members that will still fire
	Stopped  bool         // it multiplied, and its members are to be cancelled
}

// Find returns f or its nearest ancestor with that function, or nil. f may be nil.
func (f *TimerFamily) Find(function any) *TimerFamily {
	for f != nil && f.Function != function {
		f = f.Parent
	}
	return f
}
