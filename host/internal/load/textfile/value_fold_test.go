package textfile

import "testing"

func TestFoldsToAgreesWithFold(t *testing.T) {
	names := []string{"", "_", "a", "ab", "b", "itemId", "item_id", "Item ID", "_item-id", "item", "Épée", "épée", "\xff", "\u00a0a", "1a"}
	for _, a := range names {
		for _, b := range names {
			if got, want := FoldsTo(a, Fold(b)), Fold(a) == Fold(b); got != want {
				t.Errorf("FoldsTo(%q, %q) = %v", a, Fold(b), got)
			}
		}
	}
}
