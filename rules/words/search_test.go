package words

import "testing"

func TestLettersAreFoundByTheirKeyboardSpelling(t *testing.T) {
	for typed, name := range map[string]string{"lucja": "Łucja", "isik": "Işık", "strasse": "Straße", "STRAẞE": "Strasse"} {
		if !ParseQuery(typed).Matches(name) {
			t.Errorf("%s does not find %s", typed, name)
		}
	}
}
