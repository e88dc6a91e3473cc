package campaign_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
)

func unattended(t *testing.T, id campaign.MemberID, kinds ...bestiary.Kind) *game {
	return newGame(t, id).fight(kinds...).do(campaign.LetFoesAct{On: true})
}

func TestFoesTakeTheirTurnsUntilItIsAMembers(t *testing.T) {
	g := unattended(t, ann, foe(1), foe(1)).do(campaign.NextTurn{}, 19, 3, 2)
	equal(t, "the turn", g.Encounter.Turn, member(ann))
	equal(t, "the round", g.Encounter.Round, 2)
	equal(t, "hit points", g.of(ann).HitPoints, 7)
}

func TestFoesStopForAValorQuestionAndGoOnAfterIt(t *testing.T) {
	g := unattended(t, mo, foe(1), foe(1)).do(campaign.Act{Member: mo, Action: action.Earn{For: action.FinishedScene, Amount: 1}})
	g.do(campaign.NextTurn{}, 19)
	equal(t, "the question", g.of(mo).Pending().Kind, character.HeldBlow)
	equal(t, "the turn", g.Encounter.Turn, foeNumber(1))
	g.do(campaign.Act{Member: mo, Action: action.Accept{}}, 3, 2)
	equal(t, "the turn", g.Encounter.Turn, member(mo))
}

func TestFoesStopOverOneWhomTheyFelledAndLeaveThemBe(t *testing.T) {
	brute := foe(1)
	brute.Attacks[0].Damage = expr("11")
	g := unattended(t, bo, brute, brute).do(campaign.NextTurn{}, 19)
	equal(t, "the turn", g.Encounter.Turn, foeNumber(1))
	equal(t, "the turn", g.do(campaign.NextTurn{}).Encounter.Turn, member(bo))
}

func TestAFoesPowerWaitsForARealDieInAnEvenRound(t *testing.T) {
	witch := foe(1)
	witch.Powers = []kit.Power{{Name: "Hex", Uses: 1, Use: kit.Use{Damage: expr("d4")}}}
	g := unattended(t, ann, witch.Tidied()).do(campaign.NextTurn{}, 2)
	equal(t, "the error", g.try(campaign.NextTurn{}, dice.ByHand{}), nil)
	equal(t, "the die", g.Pending.Needs, 4)
	g.do(campaign.Resume{Faces: []int{3}})
	equal(t, "hit points", g.of(ann).HitPoints, 7)
	equal(t, "the round", g.Encounter.Round, 3)
}

func TestAFairFightIsRatedFair(t *testing.T) {
	for seed := range uint64(12) {
		g := newGame(t, ann, bo)
		party := []sheet.Sheet{sheet.Derive(rulesfile.Standard(), g.of(ann)), sheet.Derive(rulesfile.Standard(), g.of(bo))}
		equal(t, "the error", g.try(campaign.FairFight{}, dice.Seeded(seed)), nil)
		band := bestiary.Band{{Kind: ours(g.Encounter.Foe(1).KindName), Count: len(g.Encounter.Foes)}}
		equal(t, band.Describe(), fight.DifficultyOf(band, party).Grade(), fight.Fair)
	}
}
