package pack

// Location is a place with a name, which need not be unique.
type Location struct {
	ID       string
	Name     string // the id, with spaces, when none is given
	Category string
	Pack     string
	File     string // the path to show in messages
	Line     int
	At       Site
	Params   map[string]any
}

// Location returns the named location with this id, in any case, or nil.
func (c *Content) Location(id string) *Location { return c.Locations[normalID(id)] }

//moongate:loader 16
func loadLocations(l *loader) {
	l.content.Locations = map[string]*Location{}
	for _, e := range l.take("location") {
		loc := &Location{ID: e.id, Name: e.defaultName(), Pack: e.pack.Name, File: e.at.file, Line: e.at.line}
		e.label("name", &loc.Name)
		e.label("category", &loc.Category)
		e.allow("description")
		e.params(&loc.Params)
		var ok bool
		if loc.At, ok = e.site("at", e.siteMap("map", 0)); ok {
			l.content.Locations[e.id] = loc
		}
		e.finish()
	}
}
