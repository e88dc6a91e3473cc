package dice_test

import (
	"strings"
	"testing"

	"unbowed/rules/dice"
)

func TestChatDiceRollWithRealFaces(t *testing.T) {
	for _, c := range []struct{ typed, faces, want string }{
		{"/r 2d6+1", "3 4", "2d6 [3, 4] + 1 = 8"}, {"!roll 2W6+1", "3 4", "2d6 [3, 4] + 1 = 8"}, {"[[2d6+1]]", "3 4", "2d6 [3, 4] + 1 = 8"},
		{"1d8+3 fire", "5", "d8 [5] + 3 fire = 8"}, {"1d6 radiant", "1", "d6 [1] radiant = 1"},
		{"1d20+5 # Stealth, DC 15", "9", "Stealth, DC 15: d20 [9] + 5 = 14"},
		{"1d8[slashing]+1d6[fire]", "5 2", "d8 [5] slashing + d6 [2] fire = 7"}, {"1d8 cold + 1d6 keen", "5 2", "d8 [5] cold + d6 [2] keen = 7"},
		{"3d6x10", "1 2 3", "3d6 [1, 2, 3] × 10 = 60"}, {"1+d6 × 10", "2", "1 + d6 [2] × 10 = 21"}, {"2x3", "", "2 × 3 = 6"},
		{"(2d6+6)*5", "1 2", "(2d6 [1, 2] + 6) × 5 = 45"}, {"1d6/2", "5", "d6 [5] / 2 = 2"}, {"(d6-4)/2", "1", "(d6 [1] − 4) / 2 = −2"},
		{"4d6dl1", "5 1 4 4", "4d6kh3 [5, (1), 4, 4] = 13"}, {"4d6-L", "5 1 4 4", "4d6kh3 [5, (1), 4, 4] = 13"},
		{"2d20dh1", "17 3", "2d20kl1 [(17), 3] = 3"}, {"2d20-H+1", "17 3", "2d20kl1 [(17), 3] + 1 = 4"},
		{"1d20+-1", "9", "d20 [9] − 1 = 8"}, {"1d20 - -1", "9", "d20 [9] + 1 = 10"},
		{"2d6!", "6 6 2 3", "2d6! [6+6+2, 3] = 17"}, {"d2!", strings.Repeat("2 ", 21), "d2! [" + strings.Repeat("2+", 20) + "2] = 42"},
		{"2d8r2", "2 1 5 3", "2d8r2 (rerolls 2 or less) [(2), (1), 5, 3] = 8"}, {"2d8ro2", "2 1 3", "2d8ro2 (rerolls 2 or less) [(2), 1, 3] = 4"},
		{"4dF", "- 0 + 1", "4dF [−1, 0, 1, 1] = 1"}, {"d66", "2 5", "d66 [2, 5] = 25"}, {"d666", "6 1 3", "d666 [6, 1, 3] = 613"},
		{"1d66", "40", "1d66 [40]"}, {"d10", "0", "d10 [10]"},
		{"2x2d6", "1 2 3 4", "2d6 [1, 2] = 3; 2d6 [3, 4] = 7"}, {"2#d6+1", "1 2", "d6 [1] + 1 = 2; d6 [2] + 1 = 3"},
	} {
		expr, err := dice.ParseRepeated(c.typed)
		faces, _ := dice.ParseFaces(c.faces)
		script := dice.Scripted(faces, dice.ByHand{})
		results, failure := expr.RollEach(script)
		var got []string
		for _, result := range results {
			got = append(got, result.String())
		}
		if err != nil || failure != nil || script.Finish() != nil || strings.Join(got, "; ") != c.want {
			t.Errorf("%q gave %q (%v, %v), want %q", c.typed, got, err, failure, c.want)
		}
	}
}

func TestARefusalSaysWhereAndWhy(t *testing.T) {
	for text, cause := range map[string]string{
		"2d6++": "after “2d6+”, a number or dice must come", "(2d6+1": "after “(2d6+1”, a bracket must close",
		"2d6fire": "“fire” cannot be read", "4d6kh3dl1": "after “4d6kh3”, “dl1” does not go", "d6/(d3-2)": "zero", "d1!": "without end", "d6r6": "without end",
		"6x4d6": "6 separate totals", "101xd6": "1 to 100 times", "100x11d6": "1,000 dice", "9d1000r999": "5,000 dice",
		"d1000*d1000*d1000*2": "1,000,000,000", strings.Repeat("(", 100_000): "10 deep", "4dF!": "Fudge",
	} {
		if _, err := dice.Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.20q gave %v, want %q", text, err, cause)
		}
	}
}

func TestProseIsNotTakenForDice(t *testing.T) {
	for text, want := range map[string]bool{"2d6++": true, "/r fire": true, "(d6": true, "Dawn came.": false, "3 dogs": false, "Roll up the map": false} {
		if dice.Intended(text) != want {
			t.Errorf("%q is intended as dice: %v", text, !want)
		}
	}
}
