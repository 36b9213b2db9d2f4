package names

import "testing"

func TestSame(t *testing.T) {
	groups := [][]string{
		{"bob", "BOB", " Bob ", "Ｂｏｂ", "B\u200bob", "Bob\u3164"}, {"b ob", "B  OB", "b\u00a0ob"}, {"Банк", "БАНК"}, {"Straße", "STRASSE"},
		{"Épée", "E\u0301PE\u0301E"}, {"Epee"}, {"Οδυσσέας", "ΟΔΥΣΣΈΑΣ"}, {"Işık", "IŞIK"}, {"İnci", "inci"},
	}
	for i, group := range groups {
		for j, others := range groups {
			for _, name := range group {
				if got := Same(name, others[0]); got != (i == j) {
					t.Errorf("Same(%q, %q) is %v", name, others[0], got)
				}
			}
		}
	}
}

func TestWordsAndFind(t *testing.T) {
	if got := Words("¡Hola, «БАНК»… x_2！"); got != "hola банк x 2" {
		t.Error(got)
	}
	for typed, want := range map[string]int{"BOB": 1, "bob": 2, "eve": -1} {
		if got := Find([]string{"Ann", "Bob", "bob"}, typed, func(s string) string { return s }); got != want {
			t.Errorf("%s is found at %d", typed, got)
		}
	}
}
