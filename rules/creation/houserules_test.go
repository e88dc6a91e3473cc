package creation_test

import (
	"testing"

	"unbowed/rules/creation"
	"unbowed/rules/internal/pregen"
)

func TestStepsThatAreOffGiveNothingEvenIfOncePicked(t *testing.T) {
	rs := pregen.Rules(t, "[steps]\nhandedness = false\nbane_or_boon = false")
	s := finished(t, rs, pregen.Paladin("hulk"))
	equal(t, "hand", s.Character.Hand, "")
	equal(t, "traits", len(s.Traits), 0)
	equal(t, "Valor, with no right hand's bonus", s.MaxValor.Total(), 1)
	equal(t, "steps", creation.StepsOn(rs), []creation.Step{
		"identity", "attributes", "class", "hp", "spirit", "empathy", "orientation", "valor", "kit", "talents", "portrait", "review",
	})
	equal(t, "a Construct's hand", finished(t, rs, ofRace("construct", "")).Character.Hand, "ambidextrous")
}

func TestATwentyFirstBoonCanBeRolledAndTwentyStillGivesTwo(t *testing.T) {
	rs := pregen.Rules(t, "[[trait]]\nname = 'Gills'\ncolumn = 'boon'\nrow = 21")
	s := rolled(t, rs, pregen.Paladin(), creation.Fortune, 20, 20, 21, 13)
	equal(t, "boons", []string{s.Traits[0].Name, s.Traits[1].Name}, []string{"Gills", "Educated"})
}

func TestAFittedDraftLosesOnlyWhatTheRulesLack(t *testing.T) {
	d := pregen.Paladin("gills", "hulk")
	d.SecondClass, d.SecondLevel = "dragoon", 2
	equal(t, "draft", d.Fitted(standard), pregen.Paladin("hulk"))
}
