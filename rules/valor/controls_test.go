package valor_test

import (
	"slices"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/valor"
)

func buttons(s sheet.Sheet) []valor.Button {
	controls := valor.Describe(s).Controls()
	all := slices.Concat(controls.Purchases, controls.Powers)
	for _, row := range controls.Groups {
		all = append(all, row.Buttons...)
	}
	return all
}

func button(t *testing.T, s sheet.Sheet, label string) valor.Button {
	t.Helper()
	for _, b := range buttons(s) {
		if b.Label == label {
			return b
		}
	}
	t.Fatalf("there is no button %q", label)
	return valor.Button{}
}

// press takes a button's action, with its form as it opens.
func press(t *testing.T, s sheet.Sheet, label string) sheet.Sheet {
	t.Helper()
	b := button(t, s, label)
	if b.Form != nil {
		return after(t, s, b.Form.Action(b.Form.First))
	}
	return after(t, s, b.Action)
}

func TestAnNPCHasNoButtons(t *testing.T) {
	same(t, len(buttons(paladin(t, character.NoValor))), 0)
}

func TestReserveButtonsSpendAndRegainOneEach(t *testing.T) {
	s := after(t, paladin(t, character.Reserve), action.SetValor{Points: 2})
	s = after(t, s, action.PassDays{Days: 3, Pace: action.Peace})
	for label, want := range map[string]int{
		"Pass Dodge": 1, "Pass Health": 1, "Slew a foe…": 3, "Saw a comrade die": 3, "Days of peace…": 3,
	} {
		if got := press(t, s, label).Character.Valor.Points; got != want {
			t.Errorf("%s leaves %d Valor, want %d", label, got, want)
		}
	}
	same(t, button(t, s, "Days of peace…").Form.First.Number, 4)
	named := button(t, s, "Class ability…").Form.Action(valor.Input{Text: "Smite"})
	same(t, after(t, s, named).Character.Valor.Points, 1)
}

func TestMomentumButtonsEarnOneEach(t *testing.T) {
	s := press(t, paladin(t, character.MomentumValor), "Combat")
	for _, label := range []string{"Game night", "Natural 1 or 20", "GM's award…", "End scene"} {
		if got := press(t, s, label).Character.Valor.Points; got != 2 {
			t.Errorf("%s leaves %d Valor, want 2", label, got)
		}
	}
}

func TestEveryPurchaseHasAButtonWithItsPriceNow(t *testing.T) {
	s := paladin(t, character.MomentumValor)
	same(t, len(valor.Describe(s).Controls().Purchases), 12)
	same(t, button(t, s, "Guard").Aside, "3")
	same(t, button(t, after(t, s, action.StartScene{Scene: ruleset.Combat}), "Guard").Aside, "3 · 3 AP")
}

func TestVitalityOpensOnAllThatItsLeastPriceBuys(t *testing.T) {
	s := after(t, paladin(t, character.MomentumValor), action.SetValor{Points: 5})
	s = after(t, s, action.Damage{Amount: 8})
	same(t, button(t, s, "Vitality").Aside, "3+")
	s = press(t, s, "Vitality")
	same(t, []int{s.Body.Current, s.Character.Valor.Points}, []int{13, 2})
}

func TestAWizardCastsFromEachCircleWithSlots(t *testing.T) {
	s := press(t, paladin(t, character.MomentumValor, wizard), "Cast circle 3")
	same(t, len(valor.Describe(s).Controls().Powers), 2)
	same(t, button(t, s, "Cast circle 3").Aside, "0/1")
	same(t, button(t, s, "Cast circle 1").Aside, "4/4")
}
