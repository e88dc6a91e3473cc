package words_test

import (
	"errors"
	"strings"
	"testing"

	"unbowed/rules/words"
)

// each pairs what was written with what should have been.
func each(t *testing.T, pairs [][2]string) {
	t.Helper()
	for _, pair := range pairs {
		if pair[0] != pair[1] {
			t.Errorf("got %q, want %q", pair[0], pair[1])
		}
	}
}

func TestNumbersHaveARealMinusSign(t *testing.T) {
	each(t, [][2]string{
		{words.Signed(-1), "−1"}, {words.Signed(0), "+0"}, {words.Term(-2), " − 2"}, {words.Term(2), " + 2"},
		{words.Change(8, -4), "8 → −4"}, {words.Count(1, "day"), "1 day"}, {words.Count(0, "day"), "0 days"},
	})
}

func TestAChanceIsNeverRoundedToNeverOrAlways(t *testing.T) {
	each(t, [][2]string{
		{words.Percent(0), "0%"}, {words.Percent(0.0001), "<0.1%"}, {words.Percent(0.101021), "10.1%"},
		{words.Percent(0.5), "50%"}, {words.Percent(0.9999), ">99.9%"}, {words.Percent(1), "100%"},
	})
}

func TestListsReadAsASentenceDoes(t *testing.T) {
	each(t, [][2]string{
		{words.List([]string{}, "or"), ""}, {words.List([]string{"a"}, "or"), "a"},
		{words.List([]string{"a", "b", "c"}, "or"), "a, b or c"},
	})
}

func TestAnErrorBecomesASentenceButAFileNameKeepsItsCase(t *testing.T) {
	each(t, [][2]string{
		{words.Sentence(errors.New("no Valor is left")), "No Valor is left."},
		{words.Sentence(errors.New("did you mean elf?")), "Did you mean elf?"},
		{words.Sentence(errors.New("ann.json is empty")), "ann.json is empty."},
	})
}

func TestCapitalTakesAnyBytes(t *testing.T) {
	each(t, [][2]string{{words.Capital("łucja"), "Łucja"}, {words.Capital(""), ""}, {words.Capital("\xffa"), "\xffa"}})
}

func TestADieTakesNoCapital(t *testing.T) {
	each(t, [][2]string{{words.Capital("d6 damage"), "d6 damage"}, {words.Capital("dazed"), "Dazed"}})
}

func TestPastedTextLosesOnlyWhatCannotBeSeen(t *testing.T) {
	each(t, [][2]string{
		{words.Visible("\ufeffﬁre\u00adball\x00\r\n🔥\u2028李"), "ﬁreball\n🔥\n李"},
		{words.OneLine(" a\r\n\tb "), "a b"}, {words.Shorten("Ольга", 3), "Оль…"}, {words.Shorten("Ольга", 5), "Ольга"},
	})
}

func TestATypedNumberIsReadOrRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]int{" 7 ": 7, "−4": -4, "+2": 2, "1,200": 1200, "−12,345,678": -12345678} {
		if got, err := words.ParseNumber(text); got != want || err != nil {
			t.Errorf("%q gave %d, %v", text, got, err)
		}
	}
	for text, cause := range map[string]string{" ": "type a number", "1,5": "not a whole number", "0,500": "not a whole number", "1.200": "not a whole number", "1.5": "not a whole number", "99999999999": "too large"} {
		if _, err := words.ParseNumber(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestANameMatchesInAnyCaseAndATypoIsOfferedTheNearest(t *testing.T) {
	known := []string{"thief", "priest", "jack-of-all-trades", "paladin"}
	if got, err := words.Match("class", " Jack of ALL Trades", known); got != "jack-of-all-trades" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	for typed, first := range map[string]string{"palladin": "paladin", "jack": "jack-of-all-trades"} {
		if _, err := words.Match("class", typed, known); err == nil || !strings.Contains(err.Error(), "did you mean "+first) {
			t.Errorf("%q gave %v", typed, err)
		}
	}
}
