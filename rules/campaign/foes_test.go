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
)

var next = campaign.NextTurn{}

// turns passes the turn some times, and lists who got it.
func (g *game) turns(count int) (fighters []fight.Fighter) {
	for range count {
		fighters = append(fighters, g.do(next).Encounter.Turn)
	}
	return fighters
}

func clawed() bestiary.Kind {
	kind := foe(1)
	kind.Attacks = []kit.Attack{{Name: "Claw", Damage: expr("1"), Times: 2, Routine: 1}, {Name: "Bite", Damage: expr("3"), Routine: 1}}
	return kind
}

func TestEveryoneActsOnceARoundWhateverHappensToInitiative(t *testing.T) {
	a, b, one, two := member(ann), member(bo), foeNumber(1), foeNumber(2)
	for name, c := range map[string]struct {
		change campaign.SetInitiative
		want   []fight.Fighter
	}{
		"the one acting is lowered":   {campaign.SetInitiative{Fighter: b}, []fight.Fighter{one, two, a, one, two, b}},
		"the one acting is raised":    {campaign.SetInitiative{Fighter: b, Initiative: 30}, []fight.Fighter{one, two, b, a, one, two}},
		"one who acted is lowered":    {campaign.SetInitiative{Fighter: a}, []fight.Fighter{one, two, b, one, two, a}},
		"one still to act is raised":  {campaign.SetInitiative{Fighter: two, Initiative: 30}, []fight.Fighter{two, one, two, a, b, one}},
		"one still to act is lowered": {campaign.SetInitiative{Fighter: one}, []fight.Fighter{two, one, a, b, two, one}},
	} {
		equal(t, name, newGame(t, ann, bo).fight(foe(1), foe(1)).do(next).do(c.change).turns(6), c.want)
	}
	g := newGame(t, ann).fight(foe(1)).do(strike(ann, 1), 2).do(campaign.SetInitiative{Fighter: a})
	equal(t, "after the first attack", g.turns(3), []fight.Fighter{one, one, a})
}

func TestTheRoundEndsWhenTheLastToActIsRemoved(t *testing.T) {
	rich := foe(1)
	rich.Spoils.Experience = 25
	g := newGame(t, ann).fight(foe(1), rich).do(next).do(next).do(campaign.RemoveFoe{Foe: 2})
	equal(t, "the round", g.Encounter.Round, 2)
	equal(t, "the order", g.order(), []fight.Fighter{g.Encounter.Turn, foeNumber(1)})
	equal(t, "the spoils", g.Encounter.Spoils().Experience, 0)
}

func TestAConditionOfOneRoundCoversOneTurnWhoeverHasActed(t *testing.T) {
	g := newGame(t, ann, bo).fight(foe(1), foe(1)).do(next).do(next)
	g.do(putOn("Stunned", member(ann), foeNumber(1), foeNumber(2)))
	equal(t, "the turn after the one that was lost", g.do(next).Encounter.Turn, member(ann))
	g.refuses(strike(ann, 1), "is Stunned")
	g.do(putOn("Stunned", member(ann)))
	equal(t, "the turns", g.turns(3), []fight.Fighter{member(bo), foeNumber(2), member(ann)})
	g.refuses(strike(ann, 1), "is Stunned")
	equal(t, "the turns", g.turns(4), []fight.Fighter{member(bo), foeNumber(1), foeNumber(2), member(ann)})
	g.do(strike(ann, 1), 2)
}

func TestTheEndOfAFightEndsWhatIsCountedInRoundsUnlessItIsKept(t *testing.T) {
	for keep, want := range map[bool][]string{false: {"Cursed"}, true: {"Blessed", "Cursed"}} {
		g := newGame(t, ann).fight(foe(1)).do(putOn("Blessed", member(ann))).do(putOn("Cursed", member(ann)))
		equal(t, "the conditions", kit.Labels(g.do(campaign.EndEncounter{Keep: keep}).of(ann).Conditions), want)
	}
}

func TestARoutineIsDealtOutAmongThosePicked(t *testing.T) {
	g := newGame(t, ann, bo).fight(clawed())
	equal(t, "its name", clawed().Routines()[0].Name(), "2 claws and a bite")
	g.do(campaign.Routine{Foe: 1, Weapon: "claw", Picked: fight.Picked{member(ann), member(bo)}}, 19, 19, 19)
	equal(t, "hit points", []int{g.of(ann).HitPoints, g.of(bo).HitPoints}, []int{6, 9})
}

func TestARoutineWaitsForEachAnswerAndSparesOneWhoIsDown(t *testing.T) {
	routine := campaign.Routine{Foe: 1, Weapon: "bite", Picked: fight.Picked{member(mo)}}
	g := newGame(t, mo).fight(clawed()).do(campaign.Act{Member: mo, Action: action.Earn{For: action.FinishedScene, Amount: 1}}).do(routine, 19)
	equal(t, "the question", g.of(mo).Pending().Kind, character.HeldBlow)
	g.reopen().do(campaign.Act{Member: mo, Action: action.Accept{}}, 2, 19).do(campaign.Act{Member: mo, Action: action.Accept{}})
	equal(t, "Vitality", g.of(mo).HitPoints, 6)

	routine.Picked = fight.Picked{member(ann)}
	g = newGame(t, ann).fight(clawed()).do(campaign.Act{Member: ann, Action: action.Damage{Amount: 9}}).do(routine, 19)
	equal(t, "hit points and blows to come", []int{g.of(ann).HitPoints, len(g.Encounter.Blows)}, []int{0, 0})
}

func TestAPowerRechargesAsItsTurnBeginsAndUnattendedFoesUseIt(t *testing.T) {
	wyrm := foe(1)
	wyrm.Powers = []kit.Power{{Name: "Breath", Uses: 1, Recharge: 5, Use: kit.Use{Damage: expr("2")}}}
	g := unattended(t, ann, wyrm).do(next).do(next, 4, 2)
	equal(t, "hit points after a breath and a miss", g.of(ann).HitPoints, 8)
	equal(t, "the error", g.try(next, dice.ByHand{}), nil)
	g.reopen().do(campaign.Resume{Faces: []int{5}})
	equal(t, "hit points after another breath", g.of(ann).HitPoints, 6)
}

func TestUnattendedFoesPutAHarmOnOthersAndAHelpOnThemselves(t *testing.T) {
	kinds := []bestiary.Kind{foe(1), foe(1)}
	for i, name := range []string{"Cursed", "Raging"} {
		kinds[i].Powers = []kit.Power{{Name: "Chant", Use: putOn(name).(campaign.Affect).Use}}
	}
	g := unattended(t, ann, kinds...).do(next, 2, 2).do(next)
	equal(t, "the member's conditions", kit.Labels(g.of(ann).Conditions), []string{"Cursed"})
	equal(t, "the foe's conditions", kit.Labels(g.Encounter.Foe(2).Conditions), []string{"Raging"})
}

func TestMoraleIsDueAtTheFirstFallAndAtHalf(t *testing.T) {
	bold := foe(1)
	bold.Morale = 9
	g := newGame(t, ann).fight(foe(1), foe(1), foe(1), foe(1), foe(1), bold)
	var due []bool
	for id := range fight.FoeID(3) {
		due = append(due, g.do(wound(id+1, 5, "")).Encounter.MoraleDue())
		if id == 0 {
			g.do(campaign.TestMorale{}, 4, 4)
		}
	}
	equal(t, "due after each fall", due, []bool{true, false, true})
	equal(t, "hit points after a 9", g.do(campaign.TestMorale{}, 4, 5).left(), []int{0, 0, 0, 0, 0, 5})
	equal(t, "one that ran", g.Encounter.Foe(4).Health(), fight.Fled)
	equal(t, "still due", g.Encounter.MoraleDue(), false)
}

func TestALoneUnattendedFoeTestsItsMoraleAtHalfItsHitPoints(t *testing.T) {
	g := unattended(t, ann, foe(1)).do(wound(1, 2, ann)).do(wound(1, 1, ann), 6, 3)
	equal(t, "won", g.Encounter.Won(), true)
}

func TestACharmedFoeFightsItsFriendsUntilTheCharmEnds(t *testing.T) {
	g := unattended(t, ann, foe(1), foe(1)).do(putOn("Charmed", foeNumber(2)))
	g.do(next, 2, 12, 2)
	equal(t, "hit points", g.left(), []int{3, 5})
	equal(t, "its side as the players see it", g.ForPlayers(g.party).Encounter.Hostile(foeNumber(2)), false)
	g.do(campaign.EndCondition{Fighter: foeNumber(2), Condition: kit.Condition{Name: "Charmed"}})
	equal(t, "hostile again", g.Encounter.Hostile(foeNumber(2)), true)
	equal(t, "a charmed member", g.do(putOn("Charmed", member(ann))).Encounter.Hostile(member(ann)), true)
}

func TestAFoesAttackOnAFoeWaitsForRealDice(t *testing.T) {
	g := newGame(t, ann).fight(foe(1), foe(1))
	equal(t, "the error", g.try(campaign.Attack{By: foeNumber(1), At: foeNumber(2)}, dice.ByHand{}), nil)
	equal(t, "hit points", g.reopen().do(campaign.Resume{Faces: []int{12, 4}}).left(), []int{5, 1})
}

func TestAFoeThatChangedSidesIsWonOverAndItsFallEarnsNoValor(t *testing.T) {
	g := newGame(t, ann).fight(foe(3)).do(campaign.ChangeSide{Fighter: foeNumber(1)})
	equal(t, "won", g.Encounter.Won(), true)
	equal(t, "Valor", g.do(wound(1, 5, ann)).of(ann).Valor.Points, 0)
}

func TestAWoundWakesASleeper(t *testing.T) {
	both := fight.Picked{member(ann), foeNumber(1)}
	g := newGame(t, ann).fight(foe(1)).do(putOn("Asleep", both...))
	g.refuses(foeAttack(1, ann), "is Asleep")
	g.do(campaign.Affect{Picked: both, Use: kit.Use{Damage: expr("1")}}).do(foeAttack(1, ann), 2).do(strike(ann, 1), 2)
}

func TestAnEditedFoeKeepsItsWounds(t *testing.T) {
	boss := foe(2)
	boss.Name, boss.HitPoints = "Scarface", 9
	g := newGame(t, ann).fight(foe(1)).do(wound(1, 2, "")).do(campaign.EditFoe{Foe: 1, Kind: boss})
	equal(t, "its name", g.Encounter.KnownName(1), "Scarface")
	equal(t, "hit points", g.left(), []int{7})
	boss.Name = " "
	g.refuses(campaign.EditFoe{Foe: 1, Kind: boss}, "name")
}
