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
	"unbowed/rules/roll"
	"unbowed/rules/rulesfile"
)

func member(id campaign.MemberID) fight.Fighter { return fight.Fighter{Member: id} }

func foeNumber(id fight.FoeID) fight.Fighter { return fight.Fighter{Foe: id} }

func expr(text string) dice.Expr {
	parsed, _ := dice.Parse(text)
	return parsed
}

func ours(name string) bestiary.Kind {
	return bestiary.Ours()[kit.Index(bestiary.Ours(), name)]
}

func putOn(name string, picked ...fight.Fighter) campaign.Move {
	conditions := rulesfile.Standard().Conditions
	return campaign.Affect{Picked: picked, Use: kit.Use{Condition: &conditions[kit.Index(conditions, name)]}}
}

func (g *game) left() (points []int) {
	for _, foe := range g.Encounter.Foes {
		points = append(points, foe.Left)
	}
	return points
}

func (g *game) order() (fighters []fight.Fighter) {
	for _, place := range g.Encounter.Order {
		fighters = append(fighters, place.Fighter)
	}
	return fighters
}

// withNPC makes a member one of the campaign's NPCs instead.
func (g *game) withNPC(id campaign.MemberID) *game {
	return g.do(campaign.Leave{Member: id}).do(campaign.AddNPCs{NPCs: []campaign.Member{{ID: id, Name: string(id)}}})
}

func TestLikeFoesShareAnInitiativeAndRollTheirOwnHitPoints(t *testing.T) {
	g := newGame(t, ann).do(campaign.Engage{Foes: bestiary.Band{{Kind: ours("Candle Moth Swarm"), Count: 2}}, Together: true}, 1, 2, 4, 4, 9, 12)
	equal(t, "hit points", g.left(), []int{3, 8})
	equal(t, "the order", g.order(), []fight.Fighter{foeNumber(1), foeNumber(2), member(ann)})
}

func TestEachFoeSavesByItsOwnTargetAndConditions(t *testing.T) {
	nimble := foe(1)
	nimble.Saves = map[roll.Save]int{roll.Dodge: 5}
	g := newGame(t, ann).learn(ann, "Fan of flames").fight(nimble, foe(1), foe(1)).do(putOn("Entangled", foeNumber(3)))
	targets := fight.Picked{foeNumber(1), foeNumber(2), foeNumber(3)}.Targets()
	g.do(campaign.Act{Member: ann, Action: action.UsePower{Power: "fan-of-flames", Targets: targets}}, 2, 2, 5, 5, 19, 5)
	equal(t, "hit points", g.left(), []int{3, 1, 1})
}

func TestTheGMsDamageIsRolledOnceAndAMemberStillGetsTheirValorQuestion(t *testing.T) {
	g := newGame(t, bo).fight(foe(1))
	g.do(campaign.Affect{Picked: fight.Picked{member(bo), foeNumber(1)}, Use: kit.Use{Damage: expr("2d6"), Save: kit.DodgeSave, Half: true}}, 3, 4, 11, 2)
	equal(t, "the foe's hit points", g.left(), []int{2})
	equal(t, "the question", g.of(bo).Pending().Kind, character.FailedSave)
	g.do(campaign.Act{Member: bo, Action: action.Spend{}})
	equal(t, "the member's hit points", g.of(bo).HitPoints, 7)
}

func TestTheGMsHealingRepairsAConstruct(t *testing.T) {
	g := newGame(t, cog).fight(foe(1)).do(campaign.Affect{Picked: fight.Picked{member(cog)}, Use: kit.Use{Damage: expr("10")}})
	equal(t, "structural points", g.of(cog).HitPoints, 0)
	g.do(campaign.Affect{Picked: fight.Picked{member(cog)}, Use: kit.Use{Heal: expr("1")}})
	equal(t, "structural points", g.of(cog).HitPoints, 1)
}

func TestAFoesConditionsDealTheirDiceAndRunOut(t *testing.T) {
	g := newGame(t, ann).fight(foe(1)).do(putOn("Burning", foeNumber(1)))
	for range 3 {
		g.do(campaign.NextTurn{}).do(campaign.NextTurn{}, 1)
	}
	equal(t, "hit points", g.left(), []int{2})
	equal(t, "the conditions left", len(g.Encounter.Foes[0].Conditions), 0)
}

func TestAFoesConditionsChangeItsAttackItsDamageAndItsArmor(t *testing.T) {
	g := newGame(t, ann).fight(foe(1)).do(putOn("Prone", foeNumber(1))).do(putOn("Raging", foeNumber(1)))
	attack := campaign.Attack{By: foeNumber(1), At: member(ann)}
	g.do(attack, 18, 9).do(attack, 18, 10, 3)
	equal(t, "hit points after a miss and a hit", g.of(ann).HitPoints, 10-3-2)
	g.do(campaign.Attack{By: member(ann), At: foeNumber(1), Weapon: "sword", Circumstances: action.Circumstances{Modifier: 1}}, 7, 4)
	equal(t, "the foe's hit points, at armor class 8", g.left(), []int{1})
}

func TestAFoesPowerHasItsUsesAndBringsItOutOfHiding(t *testing.T) {
	g := newGame(t, ann).do(campaign.Engage{Foes: bestiary.Band{{Kind: ours("Goblin Firepot"), Count: 1, Hidden: true}}}, 9, 5)
	hurl := campaign.UsePower{Foe: 1, Name: "Hurl the pot", Picked: fight.Picked{member(ann)}}
	g.do(hurl, 5, 15).refuses(hurl, "no use left")
	equal(t, "hit points", g.of(ann).HitPoints, 8)
	equal(t, "hidden", g.Encounter.Foes[0].Hidden, false)
	equal(t, "the bestiary's own uses", ours("Goblin Firepot").Powers[0].Spent, 0)
}

func TestAFighterWhoDelaysActsAfterTheNextAndKeepsThatPlace(t *testing.T) {
	g := newGame(t, ann).fight(foe(1)).do(campaign.Delay{})
	equal(t, "the turn", g.Encounter.Turn, foeNumber(1))
	g.do(engage(foe(1)), 15).do(campaign.NextTurn{})
	equal(t, "the order", g.order(), []fight.Fighter{foeNumber(2), foeNumber(1), member(ann)})
	g.refuses(campaign.Delay{}, "nobody else is left")
}

func TestAnAllyFightsAndIsHarmedAsItself(t *testing.T) {
	g := newGame(t, ann, extra).withNPC(extra).fight(foe(1)).do(campaign.Enlist{NPC: extra, Side: fight.Ally}, 10)
	g.do(campaign.Attack{By: member(extra), At: foeNumber(1), Weapon: "sword"}, 12, 2).do(campaign.Attack{By: foeNumber(1), At: member(extra)}, 10, 4)
	equal(t, "the foe's hit points", g.left(), []int{3})
	equal(t, "the ally's", g.of(extra).HitPoints, 6)
	g.do(campaign.Retire{NPC: extra}).refuses(campaign.Attack{By: foeNumber(1), At: member(extra)}, "not in the party")
}

func TestAnEnemyNPCsHitCanBeTurnedAndItsFallPaysValor(t *testing.T) {
	g := newGame(t, ann, mo, extra).do(campaign.Act{Member: extra, Action: action.LevelUp{}}, 1).withNPC(extra).do(campaign.Award{Amount: 2})
	g.do(campaign.Enlist{NPC: extra, Side: fight.Enemy}, 20, 19, 3).do(campaign.Attack{By: member(extra), At: member(mo), Weapon: "sword"}, 15)
	equal(t, "the question", g.of(mo).Pending().Kind, character.HeldBlow)
	g.do(campaign.Affect{Picked: fight.Picked{member(extra)}, Use: kit.Use{Damage: expr("10")}})
	g.do(campaign.Attack{By: member(ann), At: member(extra), Weapon: "sword"}, 15, 2)
	equal(t, "the enemy's hit points", g.of(extra).HitPoints, -1)
	equal(t, "the killer's Valor", g.of(ann).Valor.Points, 1)
}

func TestAMoveOnSeveralAsksForTheFoesDiceBeforeAMembers(t *testing.T) {
	g := newGame(t, ann).fight(foe(1))
	blast := campaign.Affect{Picked: fight.Picked{member(ann), foeNumber(1)}, Use: kit.Use{Damage: expr("d6"), Save: kit.DodgeSave}}
	for _, m := range []campaign.Move{blast, campaign.Resume{Faces: []int{4}}, campaign.Resume{Faces: []int{2}}} {
		equal(t, "the error", g.try(m, dice.ByHand{}), nil)
	}
	equal(t, "the foe's hit points", g.left(), []int{1})
	equal(t, "the member's die", g.of(ann).Pending().Needs, 20)
}

func TestAGuardCancelsAFoesAdvantageAndTheAttackIsRolledAfresh(t *testing.T) {
	g := newGame(t, mo).do(campaign.Award{Amount: 3}).fight(foe(1)).do(putOn("Hidden", foeNumber(1)))
	g.do(campaign.Act{Member: mo, Action: action.SetActionPoints{Points: 3}}).do(campaign.Attack{By: foeNumber(1), At: member(mo)}, 2, 19)
	g.do(campaign.Act{Member: mo, Action: action.Buy{Purchase: "guard"}}, 9)
	equal(t, "Vitality", g.of(mo).HitPoints, 10)
	equal(t, "the questions left", len(g.of(mo).Agenda), 0)
}

func TestHarmWaitsForAMembersOpenQuestion(t *testing.T) {
	g := newGame(t, bo).do(campaign.CallSave{Picked: fight.Picked{member(bo)}, Save: roll.Dodge}, 2)
	g.do(campaign.Affect{Picked: fight.Picked{member(bo)}, Use: kit.Use{Damage: expr("3")}})
	equal(t, "hit points before the answer", g.of(bo).HitPoints, 10)
	g.do(campaign.Act{Member: bo, Action: action.Accept{}})
	equal(t, "hit points after it", g.of(bo).HitPoints, 7)
}

func TestAFoeMakesAnotherRuleSetsSaveAsTheKindThatItCountsAs(t *testing.T) {
	gaianar, err := rulesfile.LoadSet("gaianar")
	equal(t, "the error", err, nil)
	hardy := foe(1)
	hardy.Saves = map[roll.Save]int{roll.Health: 4}
	g := newGame(t, ann).fight(hardy)
	g.party[ann] = campaign.Seat{Rules: gaianar, Character: g.of(ann)}
	g.do(campaign.Affect{Picked: fight.Picked{foeNumber(1)}, Use: kit.Use{Damage: expr("4"), Save: "system-shock-save", Half: true}}, 4)
	equal(t, "hit points", g.left(), []int{3})
}

func TestAConditionsDiceAddToAFoesDamageAsToACharacters(t *testing.T) {
	burning := foe(1)
	burning.Conditions = []kit.Condition{{Name: "Ablaze", Effects: []kit.Effect{{On: kit.Damage, Dice: expr("d4")}}}}
	equal(t, "the highest damage", burning.Strike(burning.Attacks[0]).Damage.Max(), 6+4)
}
