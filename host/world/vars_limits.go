package world

import "fmt"

// MaxDepth is how deeply tables may nest.
const MaxDepth = 32

// maxCopied bounds the entries that one SetVar copies. Without it a few dozen
// calls that store a table in itself would fill the memory.
const maxCopied = 200_000

// maxWeight bounds one owner's data, so that its JSON always fits in a row of the save.
const maxWeight = 64 << 20

func (root *Table) totalWeight() int {
	if root.weight == 0 {
		root.weight = weigh(root)
	}
	return root.weight
}

func weighEntry(key, value Value) int {
	if value == nil {
		return 0
	}
	return weigh(key) + weigh(value)
}

func weigh(v Value) int {
	weight := 16
	switch v := v.(type) {
	case string:
		weight += len(v)
	case *Table:
		for key, value := range v.entries {
			weight += weighEntry(key, value)
		}
	}
	return weight
}

// checkSize explains why t cannot be copied to a depth, or adds its entries, at all levels, to those counted.
func (t *Table) checkSize(depth, counted int) (int, error) {
	if depth > MaxDepth {
		return 0, fmt.Errorf("tables may nest %d deep at most", MaxDepth)
	}
	if counted += len(t.entries); counted > maxCopied {
		return 0, fmt.Errorf("a table that is stored in one go may have %d entries at most, those of inner tables included", maxCopied)
	}
	for _, v := range t.entries {
		if nested, ok := v.(*Table); ok {
			var err error
			if counted, err = nested.checkSize(depth+1, counted); err != nil {
				return 0, err
			}
		}
	}
	return counted, nil
}
