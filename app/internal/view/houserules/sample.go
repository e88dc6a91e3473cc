package houserules

import (
	"fmt"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/odds"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// outlook is how some rules would play.
type outlook struct{ sample, odds string }

// foresee loads a draft's text, and tries the rules out. It can take a moment.
func foresee(text string, try func(*creation.Draft)) (outlook, error) {
	rs, err := rulesfile.Load(text)
	if err != nil {
		return outlook{}, err
	}
	return outlook{describeSample(rs, try), describeOdds(rs)}, nil
}

// describeSample makes the same character each time, so that only a change of rules changes it.
func describeSample(rs *ruleset.Ruleset, try func(*creation.Draft)) string {
	const level, seed = 4, 1
	d := creation.New()
	d.Name, d.Level, d.Class, d.Race = "Sample", level, rs.Classes[0].ID, rs.FormerRaceIDs()[0]
	for i, score := range []int{15, 13, 14, 11, 12, 10, 9, 14} {
		d.Scores[kit.Attributes()[i]] = score
	}
	d.Pick(creation.Fortune)
	try(&d)
	if err := d.RollRest(rs, nil, dice.Seeded(seed)); err != nil {
		return "No sample character can be made: " + err.Error() + "."
	}
	return describeSheet(creation.Preview(rs, d).Sheet)
}

func describeSheet(s sheet.Sheet) string {
	var figures []string
	add := func(name, value string) { figures = append(figures, strings.ReplaceAll(name+" "+value, " ", "\u00a0")) }
	for _, attribute := range kit.Attributes() {
		add(attribute.Short(), words.Number(s.Score(attribute)))
	}
	add(words.Capital(s.Body.Name()), words.Number(s.Body.Max.Total()))
	add("Spirit points", words.Number(s.Spirit.Max.Total()))
	add("Armor class", words.Number(s.ArmorClass.Total()))
	add("Attack", words.Signed(s.Attack.Total()))
	for _, save := range s.Saves() {
		test := s.Save(save)
		add(s.SaveName(save), words.Number(test.Target-test.Modifiers.Total())+"+")
	}
	for _, number := range s.Numbers {
		add(number.Name, number.Figure())
	}
	return "A sample " + s.Summary() + ": " + strings.Join(figures, " · ")
}

func describeOdds(rs *ruleset.Ruleset) string {
	chances, err := odds.Maimings(rs, character.Character{})
	if err != nil {
		return words.Sentence(err)
	}
	return fmt.Sprintf("Maiming, on d%d: unhurt %s, blind %s, both hands lost %s.", len(rs.Maimings),
		words.Percent(chances.NoInjury), words.Percent(chances.Blind), words.Percent(chances.BothHands))
}
