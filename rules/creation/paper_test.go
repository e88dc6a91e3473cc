package creation_test

import (
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

// veteran is a level 5 Paladin with Faith 15 and every other attribute 12.
func veteran(traits ...ruleset.TraitID) creation.Paper {
	d := pregen.Paladin(traits...)
	d.Level = 5
	return creation.Paper{
		Draft: d, Body: character.Store{Now: 20, Most: 37}, Spirit: character.Store{Now: 30, Most: 44},
		Empathy: 25, Valor: 2, Survivals: 2,
	}
}

// copied gives the sheet after some actions, whose dice show 4.
func copied(t *testing.T, p creation.Paper, then ...action.Action) sheet.Sheet {
	t.Helper()
	c, _, err := p.Copy(standard)
	for _, a := range then {
		if err == nil {
			var outcome action.Outcome
			outcome, err = action.Apply(standard, c, a, pregen.Dice(4))
			c = outcome.Character
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return sheet.Derive(standard, c)
}

func totals(s sheet.Sheet) []int {
	return []int{s.Body.Current, s.Body.Max.Total(), s.Spirit.Current, s.Spirit.Max.Total(), s.Character.Valor.Points, s.MaxValor.Total(), s.SurvivalDie}
}

func TestACopyShowsThePapersNumbersWhateverItsTraits(t *testing.T) {
	for _, id := range standard.TraitIDs() {
		p := veteran(id)
		p.Resistance, p.Draft.EmpathyRow = 40, 4
		p.Draft.Scores[kit.Dexterity], p.Draft.Scores[kit.Comeliness] = 7, 7
		s := copied(t, p)
		equal(t, "totals with "+string(id), totals(s), []int{20, 37, 30, 44, 2, 6, 8})
		equal(t, "empathy and gold with "+string(id), []int{s.Empathy.Total(), s.Resistance.Total(), s.Character.Coins.Gold}, []int{25, 40, 0})
		for attribute, score := range p.Draft.Scores {
			equal(t, attribute.Name()+" with "+string(id), s.Score(attribute), score)
		}
	}
}

func TestACopyGrowsFromItsTotals(t *testing.T) {
	equal(t, "level 6", totals(copied(t, veteran(), action.LevelUp{})), []int{24, 41, 36, 50, 7, 7, 12})
	equal(t, "with Poor Health", copied(t, veteran("poor-health"), action.LevelUp{}).Body.Max.Total(), 40)
}

func TestCuringACopiedInjuryGivesBackWhatItTook(t *testing.T) {
	p := veteran()
	p.Eyepatch, p.Injuries = true, []character.Injury{
		{ID: "back-injury", From: "str", Amount: 1}, {ID: "internal-injury", From: kit.MaxHitPoints, Amount: 3}, {ID: "lost-an-eye"},
	}
	s := copied(t, p)
	equal(t, "as copied", []int{s.Score("str"), s.Body.Max.Total(), s.Attack.Total()}, []int{12, 37, -1})
	s = copied(t, p, action.Cure{Injury: "back-injury", By: ruleset.Wish}, action.PassDays{Days: 7, Pace: action.BedRest})
	equal(t, "cured", []int{s.Score("str"), s.Body.Max.Total()}, []int{13, 40})
}

func TestAMomentumCopyHasItsHealthAndAnyValor(t *testing.T) {
	p := veteran()
	p.Draft.Valor, p.Valor, p.Health = character.MomentumValor, 15, character.Store{Now: 4, Most: 12}
	s := copied(t, p)
	equal(t, "totals", totals(s), []int{20, 37, 30, 44, 15, 0, 0})
	equal(t, "Health", s.Character.Momentum.Health, character.Store{Now: 4, Most: 12})
}

func TestACopiedConstructHasAPointALevelAndItsSpiritInArrears(t *testing.T) {
	p := veteran()
	p.Draft.Race, p.Draft.Construct, p.Body.Now = "construct", character.Awakened, 4
	equal(t, "Awakened", totals(copied(t, p)), []int{4, 5, 0, 0, 2, 5, 0})
	equal(t, "given a soul", copied(t, p, action.Ensoul{}).Spirit.Max.Total(), 15+5*6)
}

func TestAPaperThatTheRulesCouldNotHaveGivenIsRefused(t *testing.T) {
	injured := func(injuries ...character.Injury) func(*creation.Paper) {
		return func(p *creation.Paper) { p.Injuries = injuries }
	}
	for phrase, spoil := range map[string]func(*creation.Paper){
		"name cannot be blank":            func(p *creation.Paper) { p.Draft.Name = "" },
		"choose a class":                  func(p *creation.Paper) { p.Draft.Class = "" },
		"all eight":                       func(p *creation.Paper) { delete(p.Draft.Scores, "str") },
		"Dexterity can be 8 at most":      func(p *creation.Paper) { p.Draft.Traits = []ruleset.TraitID{"clumsy"} },
		"from −10 to 37, not 38":          func(p *creation.Paper) { p.Body.Now = 38 },
		"from 0 to 44, not 45":            func(p *creation.Paper) { p.Spirit.Now = 45 },
		"Valor must be from 0 to 6":       func(p *creation.Paper) { p.Valor = 7 },
		"survivals at this level":         func(p *creation.Paper) { p.Survivals = -1 },
		"resistance must be from 25":      func(p *creation.Paper) { p.Resistance = 24 },
		"maximum Health":                  func(p *creation.Paper) { p.Draft.Valor = character.MomentumValor },
		"more often":                      injured(character.Injury{ID: "lose-left-hand"}, character.Injury{ID: "lose-left-hand"}),
		"Fortune Smiles is no injury":     injured(character.Injury{ID: "fortune-smiles"}),
		"what Concussion took":            injured(character.Injury{ID: "concussion"}),
		"Internal Injury must be from 0 ": injured(character.Injury{ID: "internal-injury", From: kit.MaxHitPoints, Amount: 5}),
	} {
		p := veteran()
		spoil(&p)
		if _, _, err := p.Copy(standard); err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("got %v, want a refusal with %q", err, phrase)
		}
	}
}
