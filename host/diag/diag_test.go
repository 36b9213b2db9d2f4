package diag

import "testing"

func TestListPrintsWhereWhatAndHow(t *testing.T) {
	l := List{
		{File: "b.lua", Line: 10, Severity: Warning, Message: "odd", Hint: "One.\nTwo."},
		{File: "b.lua", Line: 9, Severity: Warning, Message: "odder"},
		{File: "a", Severity: Warning, Message: "whole file"},
	}
	l.Sort()
	if want := "a: whole file\nb.lua:9: odder\nb.lua:10: odd\n  One.\n  Two."; l.String() != want {
		t.Errorf("got\n%s\nwant\n%s", l, want)
	}
	if l.Err() != nil {
		t.Error("warnings alone made an error")
	}
	if append(l, Problem{Message: "bad"}).Err() == nil {
		t.Error("an error was missed")
	}
}

func TestSuggest(t *testing.T) {
	names := []string{"orc", "ore", "healing_potion", "itemId", "name", "allow_debug_commands"}
	for word, want := range map[string]string{
		"orcc": "orc", "ocr": "orc", "ork": "orc", "nmae": "name", "ITEMID": "itemId", "heeling_potoin": "healing_potion",
		"potion": "healing_potion", "debug": "allow_debug_commands", "dragon": "", "x": "", "": "",
	} {
		if got := Suggest(word, names); got != want {
			t.Errorf("Suggest(%q) = %q, want %q", word, got, want)
		}
	}
	if got := DidYouMean("ork", []string{"ore", "orc"}); got != `Did you mean "orc"?` {
		t.Errorf("a tie depends on the order: %s", got)
	}
}
