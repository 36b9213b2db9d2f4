package script

import (
	"fmt"
	"slices"

	"moongate/host/diag"
	"moongate/host/pack"
)

const dataKind = "data type"

// DeclareData makes a type of entry known to the load that is under way, and reports the mistakes in its entries.
func DeclareData(c *Call, kind string, fields map[string]any) error {
	s, key := c.fn.state, pack.TypeKey(kind)
	if !c.Loading() {
		return diag.Problem{Message: "a type must be declared at a file's top level"}
	} else if s.content.Data[key] != nil {
		return fmt.Errorf("the type %q is already declared in a pack.toml", kind)
	}
	data, problems, err := s.content.ReadData(kind, fields)
	if err != nil {
		return err
	}
	if err := Define(c, dataKind, key, data); err != nil {
		return err
	}
	s.problems = append(s.problems, problems...)
	return nil
}

// LookupData returns the entries of a type that a pack or a script has declared.
func LookupData(c *Call, kind string) (*pack.Data, error) {
	s, key := c.fn.state, pack.TypeKey(kind)
	if all := s.definitions[dataKind][key]; len(all) > 0 {
		data := all[0].value.(*pack.Data)
		return data, nil
	} else if data := s.content.Data[key]; data != nil {
		return data, nil
	}
	problem := diag.Problem{Message: fmt.Sprintf("the type %.60q is not declared", kind), Hint: diag.DidYouMean(kind, DataTypes(c))}
	if problem.Hint == "" {
		problem.Hint = "Declare it in a pack.toml, or with data.declare in a file that loads before this runs."
	}
	return nil, problem
}

// DataTypes lists the types that packs and scripts have declared, sorted.
func DataTypes(c *Call) []string {
	names := c.fn.state.dataTypes()
	for _, data := range c.fn.state.content.Data {
		names = append(names, data.Type)
	}
	slices.Sort(names)
	return names
}

func (s *state) dataTypes() (names []string) {
	for _, d := range s.definitions[dataKind] {
		names = append(names, d[0].value.(*pack.Data).Type)
	}
	return names
}

// Report adds a problem to those of the load that is under way. An error fails it.
func (c *Call) Report(p diag.Problem) error {
	if !c.Loading() {
		return diag.Problem{Message: "a problem can only be reported while the scripts load", Hint: "Check the entries at a file's top level."}
	}
	c.fn.state.problems = append(c.fn.state.problems, p)
	return nil
}
