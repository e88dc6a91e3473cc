package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/kit"
)

func TestFortuneSmilesLeavesNothingAndCancelsNothing(t *testing.T) {
	paladin(t).maim(1).hasInjuries().maim(10, 2, 1).hasInjuries("Sprain").attacksAt(-1)
}

func TestSprainsStack(t *testing.T) {
	paladin(t).maim(2).attacksAt(-1).maim(2).attacksAt(-2).hasInjuries("Sprain", "Sprain")
}

func TestInternalInjuriesTakeAD4EachFromTheMaximumButLeave1(t *testing.T) {
	sit(t, pregen.Paladin(), "").maim(3).awaits(4).do(action.Face{Face: 4}).hasBody(6, 6).
		maim(3, 3).hasBody(3, 3).maim(3, 4).hasBody(1, 1).maim(3, 2).hasBody(1, 1).
		do(action.LevelUp{}, 5).hasBody(6, 6).do(action.PassDays{Days: 7, Pace: action.BedRest}).hasBody(6, 15)
}

func TestRows4To6CostAPointOfThePlayersChoice(t *testing.T) {
	for face, row := range map[int]struct {
		name    string
		choices [2]kit.Attribute
	}{
		4: {"Hideous Scars", [2]kit.Attribute{"con", "cha"}},
		5: {"Concussion", [2]kit.Attribute{"int", "wis"}},
		6: {"Back Injury", [2]kit.Attribute{"str", "dex"}},
	} {
		for i, chosen := range row.choices {
			s := paladin(t).maim(face).asks(action.AskChoice, string(row.choices[0]), string(row.choices[1]))
			s.refuses(action.Choose{Attribute: kit.Faith}, action.BadValue)
			s.do(action.Choose{Attribute: chosen}).scores(chosen, 11).scores(row.choices[1-i], 12).hasBody(18, 18).
				maim(face).do(action.Choose{Attribute: chosen}).scores(chosen, 10).hasInjuries(row.name, row.name)
		}
	}
}

func TestEachOfSeveralChoicesIsAskedInTurn(t *testing.T) {
	paladin(t).maim(10, 6, 10, 2, 4).asks(action.AskChoice, "str", "dex").do(action.Choose{Attribute: "dex"}).
		asks(action.AskChoice, "con", "cha").do(action.Choose{Attribute: "cha"}).asks("").scores("dex", 11).scores("cha", 11)
}

func TestAnInjuryStillCostsTheHulkAndTheClumsy(t *testing.T) {
	paladin(t, "hulk", "clumsy").maim(10, 6, 6).do(action.Choose{Attribute: "str"}).do(action.Choose{Attribute: "dex"}).
		scores("str", 14).scores("dex", 7)
}

func TestAScoreOf1LosesNothing(t *testing.T) {
	paladin(t).do(action.SetAttribute{Attribute: "int", Score: 1}).maim(5).do(action.Choose{Attribute: "int"}).scores("int", 1).
		do(action.SetAttribute{Attribute: "int", Score: 5}).scores("int", 5)
}

func TestASecondEyeBlindsAndAThirdIsRerolled(t *testing.T) {
	s := paladin(t).maim(7).hasInjuries("Lost an Eye").attacksAt(-2)
	equal(t, "sight", s.Modifier(kit.Sight).Total(), -1)
	s.maim(7).logs("Maiming: Blind").attacksAt(-4).maim(7, 7, 2).hasInjuries("Blind", "Sprain").attacksAt(-5)
}

func TestALostHandCarriesNoNumberAndIsRerolled(t *testing.T) {
	paladin(t).maim(8).maim(8, 9).maim(9, 8, 1).hasInjuries("Lose Left Hand", "Lose Right Hand").attacksAt(0).asks("")
}

func TestResultsApplyOneAtATime(t *testing.T) {
	paladin(t).maim(10, 7, 7).hasInjuries("Blind")
	s := paladin(t).maim(1).maim(10, 8, 8, 3, 2).hasInjuries("Lose Left Hand", "Internal Injury")
	equal(t, "throws", s.Character.LastMaiming, []character.Throw{
		{Face: 10}, {Face: 8}, {Face: 8, Rerolled: true}, {Face: 3, Drain: []dice.Die{{Sides: 4, Face: 2}}},
	})
}

func TestA10InsideA10AddsTwoRollsUnlessSwitched(t *testing.T) {
	paladin(t).maim(10, 10, 2, 2).awaits(10).do(action.Face{Face: 2}).attacksAt(-3).asks("")
	sit(t, level3(), "reroll_nested_tens = true").maim(10, 10, 10, 2, 2).attacksAt(-2).asks("")
}
