package dice_test

import (
	"encoding/json"
	"strings"
	"testing"

	"unbowed/rules/dice"
)

func TestWordsThatChangeARollAreObeyed(t *testing.T) {
	for typed, want := range map[string]string{
		"1d20+5 adv": "2d20kh1+5", "d20 DIS": "2d20kl1", "1d20-1 with advantage": "2d20kh1−1", "/r 1d20+1d4+2, at disadvantage": "2d20kl1+d4+2",
		"d20+3 stealth adv # cellar": "2d20kh1+3[stealth] # cellar", "4d6 drop lowest": "4d6kh3", "5d6, dropping the highest 2": "5d6kl3",
		"6x4d6 keep highest 3": "6x4d6kh3", "3d8 exploding + 1": "3d8!+1", "1d8 halved": "(d8)/2", "2d6+1 fire, halved": "(2d6+1[fire])/2",
		"4d6d1": "4d6kh3", "1d10 × 1,000": "d10×1000", "[[/r 1d20]]": "d20", "[[/roll 2d4+1]]": "2d4+1",
		"2d6 fire": "2d6[fire]", "d6 disease": "d6[disease]", "d8 half-orc": "d8[half-orc]", "d8+d8[crit]": "d8+d8[crit]", "d20 # no advantage": "d20 # no advantage",
	} {
		if got, err := dice.ParseRepeated(typed); err != nil || got.String() != want {
			t.Errorf("%q gave %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestAWordThatIsNotObeyedIsRefusedWithHowToWriteIt(t *testing.T) {
	for typed, how := range map[string]string{
		"2d6 adv": "2d20kh1", "d20+d20 adv": "2d20kh1", "d20 adv + 5": "2d20kh1", "d20[adv]": "2d20kh1", "d20 adv dis": "2d20kl1", "4d6+1 drop lowest": "4d6dl1",
		"2d20 take the best": "4d6kh3", "d6+1 exploding": "3d8!", "2d6 reroll ones": "2d6r2", "8d6 fire, half": "/2", "d8 doubled": "*2", "d8+2 crit": "*2",
		"3d6 maximised": "numbers", "d6 plus strength": "numbers", "2d6r<3": "write 2d6r2", "4d6ro<=2": "write 4d6ro2", "4d6d": "does not go", "d6+1,5": "cannot be read",
	} {
		if got, err := dice.Parse(typed); err == nil || !strings.Contains(err.Error(), how) {
			t.Errorf("%q gave %q, %v; want a refusal with %q", typed, got, err, how)
		}
	}
}

func TestStoredDiceKeepTheirLabelsAndTheirMeaning(t *testing.T) {
	for stored, want := range map[string]string{"d20+5[adv]": "d20+5[adv]", "1d8 halved": "d8[halved]", "2d6 double axe": "2d6[double axe]", "2-16": "2−16"} {
		var inRules, inFile dice.Expr
		rulesErr, fileErr := inRules.UnmarshalText([]byte(stored)), json.Unmarshal([]byte(`"`+stored+`"`), &inFile)
		if rulesErr != nil || fileErr != nil || inRules.String() != want || inFile.String() != want {
			t.Errorf("%q gave %q (%v) and %q (%v), want %q", stored, inRules, rulesErr, inFile, fileErr, want)
		}
	}
}

func TestDamageWrittenAsItsLeastAndMostBecomesDice(t *testing.T) {
	for typed, want := range map[string]string{
		"2-16": "2d8", "1-6": "d6", "2-7": "d6+1", "3 – 18": "3d6", "2-8 acid": "2d4[acid]", "4-14": "2d6+2", "2-4": "d3+1", "0-5": "d6−1",
		"1 to 3": "d3", "1-6+1": "d6+1", "1d6-1": "d6−1", "2-1d4": "2−d4", "4": "4",
	} {
		if got, err := dice.ParseDamage(typed); err != nil || got.String() != want {
			t.Errorf("%q gave %q, %v; want %q", typed, got, err, want)
		}
	}
}
