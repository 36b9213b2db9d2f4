package ai

// condition is a set of things that can be true of a monster as it thinks.
type condition uint16

const (
	engaged    condition = 1 << iota // it has a target
	targetLost                       // which is gone, hidden, far away or long out of sight
	adjacent                         // which is within arm's reach
	strayed                          // it is further from home than its leash
	returning                        // it has given up, and is on its way home
	seesPrey                         // it is at ease, with a player in sight
	restless                         // it is at ease, and feels like a step

	masks = 1 << iota // how many sets there are
)

// action is what a think ends in.
type action uint8

const (
	idle action = iota
	patrol
	engage
	chase
	confront
	giveUp
	goHome

	actionCount
)

// node is a behaviour tree. It applies if all its conditions hold, and then
// gives its action or, if it has children, that of the first which applies.
type node struct {
	conditions condition
	action     action
	children   []node
}

func do(a action) node { return node{action: a} }

func first(children ...node) node { return node{children: children} }

func when(c condition, children ...node) node { return node{conditions: c, children: children} }

func (n *node) choose(mask condition) (action, bool) {
	if mask&n.conditions != n.conditions {
		return idle, false
	}
	for i := range n.children {
		if a, ok := n.children[i].choose(mask); ok {
			return a, true
		}
	}
	return n.action, len(n.children) == 0
}

// asks is every condition that the tree mentions.
func (n *node) asks() condition {
	all := n.conditions
	for i := range n.children {
		all |= n.children[i].asks()
	}
	return all
}

// decisions is a tree's answer to every mask, worked out beforehand.
type decisions struct {
	asks  condition // the passes skip the rest
	table [masks]action
}

func compile(tree node) decisions {
	d := decisions{asks: tree.asks()}
	for mask := range condition(masks) {
		d.table[mask], _ = tree.choose(mask)
	}
	return d
}

func (d *decisions) neverActs() bool { return d.asks == 0 && d.table[0] == idle }
