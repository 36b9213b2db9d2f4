package ai

// Outline is a node of a temperament's tree, marked with what one monster makes of it now.
// It shares nothing with the System, so it may be kept, or encoded on another goroutine.
type Outline struct {
	When     []Premise `json:"when,omitempty"`
	Action   string    `json:"action,omitempty"` // of a leaf, as it is written: "attack nova"
	Row      int       `json:"row,omitempty"`    // of a leaf, from 1
	Taken    bool      `json:"taken"`            // it is the leaf that is chosen, or is on the way there
	Children []Outline `json:"children,omitempty"`
}

// Premise is one condition of a node.
type Premise struct {
	Condition string `json:"condition"` // as it is written: "not engaged"
	Holds     bool   `json:"holds"`
}

// outline pairs a node with the branch compiled from it. Row 0 marks no path.
func (s *System) outline(t *evaluation, n Node, b branch, row int) Outline {
	o := Outline{Action: n.Do.String(), Row: int(b.row), Taken: row != 0 && int(b.row) == row}
	for i, c := range b.when {
		o.When = append(o.When, Premise{n.When[i].String(), s.holds(t, c.test) == c.want})
	}
	for i, child := range b.children {
		o.Children = append(o.Children, s.outline(t, n.Children[i], child, row))
		o.Taken = o.Taken || o.Children[i].Taken
	}
	return o
}
