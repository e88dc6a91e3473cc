package campaign_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/fight"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

func TestOnlyTheKillerOfAGreaterFoeRegainsValor(t *testing.T) {
	g := newGame(t, ann, bo).fight(foe(1), foe(2))
	g.do(strike(ann, 1), 11).do(strike(ann, 1), 12, 5)
	equal(t, "Valor after slaying an equal", g.of(ann).Valor.Points, 0)
	g.do(wound(2, 4, bo)).do(strike(ann, 2), 12, 1)
	equal(t, "Valor", []int{g.of(ann).Valor.Points, g.of(bo).Valor.Points}, []int{1, 1})
	equal(t, "the fight being won", g.Encounter.Won(), true)
	g.refuses(wound(2, 1, ann), "out of the encounter")
}

func TestAnAttackByHandOrRolledAgainStillLandsOnItsFoe(t *testing.T) {
	g := newGame(t, mo).fight(foe(1)).do(strike(mo, 1))
	g.do(campaign.Act{Member: mo, Action: action.Face{Face: 5}}).do(campaign.Act{Member: mo, Action: action.Buy{Purchase: "reroll"}}, 15, 3)
	equal(t, "the foe's hit points", g.Encounter.Foe(1).Left, 2)
}

func TestAPlayerCharactersDeathGivesValorToTheOthersPresent(t *testing.T) {
	g := newGame(t, ann, bo, cog, mo, extra).do(campaign.SetAway{Member: cog, Away: true}).fight(foe(1))
	g.do(campaign.Act{Member: extra, Action: action.Damage{Amount: 30}})
	equal(t, "Valor after an NPC's death", g.of(bo).Valor.Points, 1)
	g.do(campaign.Act{Member: bo, Action: action.Damage{Amount: 30}}).do(campaign.Act{Member: ann, Action: action.Damage{Amount: 30}})
	equal(t, "Valor", []int{g.of(bo).Valor.Points, g.of(cog).Valor.Points, g.of(mo).Valor.Points}, []int{2, 0, 1})
	equal(t, "the witness's own question", g.of(bo).Pending().Kind, character.MortalWound)
}

func TestARoundsEndSettlesConstructDamageAndGuard(t *testing.T) {
	g := newGame(t, cog, mo).do(campaign.Award{Amount: 2}).fight(foe(1), foe(1))
	g.do(campaign.Act{Member: cog, Action: action.Damage{Amount: 9}}).do(campaign.Act{Member: mo, Action: action.SetActionPoints{Points: 3}})
	g.do(campaign.Act{Member: mo, Action: action.Buy{Purchase: "guard"}}).do(foeAttack(1, mo), 19, 9)
	equal(t, "Vitality behind a guard", g.of(mo).HitPoints, 10)
	g.do(campaign.Withdraw{Foe: 2}).do(campaign.NextTurn{}).do(campaign.NextTurn{})
	equal(t, "damage within the round", g.of(cog).RoundDamage, 9)
	g.do(campaign.NextTurn{})
	equal(t, "the round, the damage and the guard", []any{g.Encounter.Round, g.of(cog).RoundDamage, g.of(mo).Momentum.Guard}, []any{2, 0, false})
	equal(t, "the turn", g.Encounter.Turn, fight.Fighter{Member: cog})
}

func TestAHitWaitsForAnEnemyRerollWhoseResultStands(t *testing.T) {
	g := newGame(t, mo).do(campaign.Award{Amount: 5}).fight(foe(1)).do(foeAttack(1, mo), 10)
	equal(t, "the question", g.of(mo).Pending().Kind, character.HeldBlow)
	g.do(campaign.Act{Member: mo, Action: action.Buy{Purchase: "enemy-reroll"}}, 18, 4)
	equal(t, "Vitality and Valor", []int{g.of(mo).HitPoints, g.of(mo).Valor.Points}, []int{6, 4})
	g.do(foeAttack(1, mo), 10).do(campaign.Act{Member: mo, Action: action.Buy{Purchase: "enemy-reroll"}}, 9)
	g.do(foeAttack(1, mo), 10).do(campaign.Act{Member: mo, Action: action.Accept{}}, 1)
	equal(t, "Vitality and Valor", []int{g.of(mo).HitPoints, g.of(mo).Valor.Points}, []int{5, 2})
}

func TestAnEncounterRestartsPeaceAndItsEndDropsExcessAndPaysMomentum(t *testing.T) {
	g := newGame(t, bo, mo).do(campaign.Rest{Days: 6, Pace: action.BedRest}).fight(foe(1))
	equal(t, "the calendar", g.of(bo).Calendar, character.Calendar{Days: 6})
	equal(t, "the scene", g.of(mo).Momentum.Scene, ruleset.Combat)
	g.refuses(campaign.LongRest{}, "end the encounter first")
	g.do(campaign.Act{Member: bo, Action: action.Damage{Amount: 10}}).do(campaign.Act{Member: bo, Action: action.Survive{}}, 12, 20)
	equal(t, "hit points in danger", g.of(bo).HitPoints, 12)
	g.do(campaign.EndEncounter{})
	equal(t, "hit points and Valor", []int{g.of(bo).HitPoints, g.of(mo).Valor.Points}, []int{10, 2})
}

func TestInitiativeOrdersTheTurnsAndCanBeEdited(t *testing.T) {
	g := newGame(t, ann).do(engage(foe(1), foe(1)), 7, 7, 15)
	equal(t, "the order", g.Encounter.Order, []fight.Place{
		{Fighter: fight.Fighter{Foe: 2}, Initiative: 15}, {Fighter: fight.Fighter{Member: ann}, Initiative: 7}, {Fighter: fight.Fighter{Foe: 1}, Initiative: 7},
	})
	equal(t, "a namesake", g.Encounter.Foe(2).Name, "Ogre 2")
	g.do(campaign.SetInitiative{Fighter: fight.Fighter{Member: ann}, Initiative: 16})
	equal(t, "the first turn", g.Encounter.Turn, fight.Fighter{Member: ann})
}

func TestAFoesDieRolledByHandSaysWhatItIsFor(t *testing.T) {
	g := newGame(t, ann).fight(foe(1)).do(foeAttack(1, ann))
	rules := g.party[ann].Rules
	question := action.Ask(rules, sheet.Derive(rules, g.of(ann)))
	equal(t, "the purpose", question.Text, "For Ogre's attack on ann.")
}

func TestTheJournalNamesOnlyTheQuickestOfACrowd(t *testing.T) {
	for want, faces := range map[string][]int{
		"Initiative: ann [7], Ogre 1 [3] and Ogre 2 [15]":         {7, 3, 15},
		"Initiative: Ogre 2 [15], ann [7], Ogre 6 [7] and 4 more": {7, 3, 15, 1, 2, 4, 7},
	} {
		g := newGame(t, ann)
		engage := campaign.Engage{Foes: bestiary.Band{{Kind: foe(1), Count: len(faces) - 1}}}
		outcome, err := campaign.Play(g.State, g.party, engage, pregen.Dice(faces...))
		equal(t, "the refusal", err, nil)
		equal(t, "the entry", outcome.News[0].Detail, want)
		equal(t, "the dice kept", len(outcome.News[0].Dice), len(faces))
	}
}
