package window

import "hash/crc32"

// Gump is a dialog's look in an Ultima Online client, in place of the usual layout. Other clients show its Rows.
type Gump struct {
	X, Y     int16
	Elements []Element // back to front
}

// ElementKind is what an element of a gump draws.
type ElementKind uint8

// The kinds of element.
const (
	Background ElementKind = iota // Art stretched over a box
	Tiled                         // Art repeated over a box
	Image
	ItemImage // Art is an item's graphic
	Shade     // makes a box half transparent
	Label     // Text, wrapped if there is a Width
	PageTurn  // a button that shows the page Turn, and answers nothing
	Input     // the control at Row and Index
)

// Element is one thing in a gump, in pixels from its corner.
type Element struct {
	Kind                ElementKind
	Page, Turn          uint8 // page 0 shows with every other
	X, Y, Width, Height int16
	Art, Pressed, Hue   uint16 // for a control, Art 0 is the usual look
	Text                string // of a control, the label to draw beside it
	Row, Index          int
}

// gumpSlot goes by the key, since a client puts a gump where the player left the last of its slot, whatever its X and Y.
func gumpSlot(key string) Slot { return 1<<24 | Slot(crc32.ChecksumIEEE([]byte(key))>>8) }
