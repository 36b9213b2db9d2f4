package bindings

import (
	"errors"
	"fmt"
	"strings"

	"moongate/host/ai"
	"moongate/host/script"
)

// inherit stands, in a tree, for the whole tree of the temperament that it extends.
const inherit = "inherit"

// maxBranches bounds a tree that is built in a loop, or that uses one branch many times over.
const maxBranches = 1000

var errTreeSize = fmt.Errorf("a tree may have %d branches and actions at most", maxBranches)

// branch is a part of a behaviour tree, from ai.when.
//
//moongate:type Branch
type branch struct{ node ai.Node }

// when makes a branch of a tree. If its conditions hold, such as "engaged and not health_below 30", it gives the
// first of its choices that applies. Each is another branch or an action, such as "attack nova".
//
//moongate:func when
func (*aiModule) when(c *script.Call, conditions string, choices ...script.Value) (*branch, error) {
	all, err := parseConditions(conditions)
	if err != nil {
		return nil, err
	}
	node, err := firstOf(c, choices)
	node.When = all
	return &branch{node}, err
}

func parseConditions(text string) (all []ai.Condition, err error) {
	text = strings.Join(strings.Fields(text), " ")
	if strings.Contains(text, " or ") {
		return nil, withHint(`conditions can be joined only by "and"`, `For "or", write a branch for each.`)
	}
	for part := range strings.SplitSeq(text, " and ") {
		condition, err := ai.ParseCondition(part)
		if err != nil {
			return nil, err
		}
		all = append(all, condition)
	}
	return all, nil
}

// firstOf makes the node that gives the first of the choices to apply.
func firstOf(c *script.Call, choices []script.Value) (node ai.Node, err error) {
	if len(choices) == 0 {
		return node, errors.New("it needs an action or a branch to choose")
	}
	for i, choice := range choices {
		what := fmt.Sprintf("choice %d (an action, or a branch from ai.when)", i+1)
		if choice.Type().String() != "string" {
			node.Children = append(node.Children, script.ToObject[branch](c, choice, what).node)
			continue
		}
		action := ai.Action{Name: choice.String()}
		if action.Name != inherit {
			if action, err = ai.ParseAction(action.Name); err != nil {
				return node, err
			}
			if i < len(choices)-1 {
				return node, withHint(fmt.Sprintf("the action %q always applies, so what follows it is never chosen", action), "Put it last, or inside an ai.when.")
			}
		}
		node.Children = append(node.Children, ai.Node{Do: action})
	}
	if sizeOf(node) > maxBranches {
		return node, errTreeSize
	}
	return node, nil
}

func sizeOf(node ai.Node) int {
	size := 1
	for _, child := range node.Children {
		size += sizeOf(child)
	}
	return size
}

// fillInherit returns node with parent in place of each "inherit", and whether there was one.
func fillInherit(node, parent ai.Node) (_ ai.Node, found bool) {
	if node.Do.Name == inherit {
		return parent, true
	}
	children := node.Children
	node.Children = nil
	for _, child := range children {
		child, inChild := fillInherit(child, parent)
		node.Children, found = append(node.Children, child), found || inChild
	}
	return node, found
}

// withHint puts a sentence of advice on the line after a mistake.
func withHint(mistake, hint string) error { return errors.New(mistake + "\n" + hint) }
