package pack

import "path"

// LastClientMulti is the highest number that the client's files can give a multi.
const LastClientMulti = 0x21FF

// Multi says where an item's footprint comes from. Reading it is the terrain's business.
type Multi struct {
	Pack     *Pack  // holds the design; nil if the footprint is in the client's files
	Path     string // of the design, in Pack.FS
	File     string // the design's path, to show in messages
	Client   int    // its number in the client's files, facing north
	Turns    bool   // the next three numbers face east, south and west
	Floats   bool
	Optional bool // a client may lack it, so that is worth no warning
	Preview  int  // the client's multi that stands in for a design under ClassicUO's cursor; -1 for none
}

func readMulti(e *entry, item *Item) {
	o := e.child("multi")
	if o == nil {
		return
	}
	m, name := &Multi{Preview: -1}, ""
	number := func(key string, to *int) {
		var n uint16
		if o.graphic(key, &n) && n > LastClientMulti {
			o.wrong(o.get(key), o.get(key).Value, "a multi's number, from 0 to 0x21FF", "If it is an item's graphic, take 0x4000 from it.")
		} else if o.get(key) != nil {
			*to = int(n)
		}
	}
	number("client", &m.Client)
	number("preview", &m.Preview)
	o.flag("turns", &m.Turns)
	o.flag("floats", &m.Floats)
	o.flag("optional", &m.Optional)
	if (o.get("file") == nil) == (o.get("client") == nil) {
		e.l.fail(o.at, `Name a design, as in "file": "hut.multi", or a multi of the client's, as in "client": "0x64".`, `a multi needs either "file" or "client"`)
	} else if o.text("file", &name) {
		author := e.author("multi") // a patch's file is in the patch's pack
		found, hint := findFile(author.pack, author.dir, name)
		if found == "" {
			e.l.fail(o.placeOf("file"), hint, "the design %.100q is not in %s", name, author.pack.Dir)
		}
		m.Pack, m.Path, m.File = author.pack, found, path.Join(author.pack.Dir, found)
	}
	o.finish()
	const noDraw = 1
	item.Multi, item.Graphic = m, noDraw
}
