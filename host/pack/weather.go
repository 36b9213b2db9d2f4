package pack

// Weather is a climate: how likely each kind of weather is. The rules that roll it are in Lua.
type Weather struct {
	ID                string
	Name              string // the id, with spaces, when none is given
	Rain, Snow, Storm Fall
	MinTemperature    int // degrees Celsius
	MaxTemperature    int
	Seconds           int // between changes
	Params            map[string]any
}

// Fall is one kind of weather. All its numbers are percentages.
type Fall struct {
	Chance   int
	Min, Max int // of its intensity
}

//moongate:loader 12
func loadWeathers(l *loader) {
	l.content.Weathers = map[string]*Weather{}
	for _, e := range l.take("weather") {
		w := &Weather{ID: e.id, Name: e.defaultName(), MinTemperature: 10, MaxTemperature: 20, Seconds: 300}
		e.label("name", &w.Name)
		e.allow("description")
		w.Rain, w.Snow, w.Storm = readFall(e, "rain"), readFall(e, "snow"), readFall(e, "storm")
		if o := e.child("temperature"); o != nil {
			o.minMax(&w.MinTemperature, &w.MaxTemperature, -128, 127)
			o.finish()
		}
		e.whole("seconds", &w.Seconds, 1, maxAmount)
		e.params(&w.Params)
		e.finish()
		l.content.Weathers[e.id] = w
	}
}

func readFall(e *entry, name string) Fall {
	o := e.child(name)
	if o == nil {
		return Fall{}
	}
	f := Fall{Min: 30, Max: 70}
	if !o.whole("chance", &f.Chance, 0, 100) {
		o.require("chance", `Give a percentage, such as "chance": 30.`)
	}
	o.minMax(&f.Min, &f.Max, 0, 100)
	o.finish()
	return f
}

// minMax reads "min" and "max" in either order. A default gives way to the end that is given.
func (o *object) minMax(low, high *int, least, most int) {
	hasLow, hasHigh := o.whole("min", low, least, most), o.whole("max", high, least, most)
	switch {
	case *low <= *high:
	case hasLow && hasHigh:
		*low, *high = *high, *low
	case hasLow:
		*high = *low
	default:
		*low = *high
	}
}
