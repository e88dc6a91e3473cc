package direction

import (
	"strings"
	"testing"
)

func TestALineForTheScreenHasItsPiecesFromTheLeft(t *testing.T) {
	for typed, want := range map[string][]string{
		"Dana (2)":     {"Dana (2)"},
		"Dana (דנה) 2": {"", "Dana (", "דנה", ") 2"},
		"דנה (Dana) 2": {"", "2", " ", "(", "Dana", ")", " ", "דנה"},
		"דנה, לוי":     {"", "לוי", " ", ",", "דנה"},
	} {
		if got := ForScreen(typed); got != strings.Join(want, string(forwardMark)) {
			t.Errorf("%s gives %+q", typed, got)
		}
	}
}
