package campaign_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/solo"
	"unbowed/rules/tables"
)

func (g *game) reopen() *game {
	g.t.Helper()
	data, err := json.MarshalIndent(g.State, "", " ")
	var reopened campaign.State
	equal(g.t, "the error on reopening", errors.Join(err, json.Unmarshal(data, &reopened)), nil)
	equal(g.t, "the reopened state", reopened, g.State)
	return g
}

func TestEveryMoveWithDiceOfItsOwnWaitsAsDataAndEndsAsIfRolledAtOnce(t *testing.T) {
	story := func(m solo.Move) campaign.Move { return campaign.Solo{Move: m} }
	for _, m := range []campaign.Move{
		engage(foe(1), foe(2)), campaign.FairFight{}, campaign.Affect{Picked: fight.Picked{foeNumber(1)}, Use: kit.Use{Damage: expr("d6"), Save: kit.DodgeSave}}, campaign.Join{Member: bo}, campaign.SetAway{Member: mo},
		campaign.Roll{Expression: expr("d6")},
		story(solo.Ask{Question: "Is it <safe>?", Likelihood: solo.Even}), story(solo.Spark{}), story(solo.Draw{Prompt: solo.Place}), story(solo.BeginScene{}),
		story(solo.MeetSomeone{}), story(solo.RollOn{Tables: tables.Read("", "Rain\nFog").Tables}), story(solo.PickPerson{}), story(solo.PickQuest{}),
	} {
		begin := func() *game {
			g := newGame(t, ann, bo, mo).do(campaign.Leave{Member: bo}).do(campaign.SetAway{Member: mo, Away: true}).fight(foe(1))
			for _, name := range []string{"One", "Two"} {
				g.do(story(solo.AddQuest(name))).do(story(solo.AddPerson(name, "")))
			}
			return g
		}
		byHand := begin().do(m)
		var faces []int
		for ; byHand.reopen().Pending.Waits(); faces = append(faces, 2) {
			byHand.do(campaign.Resume{Faces: []int{2}})
		}
		equal(t, fmt.Sprintf("that %#v waited", m), len(faces) > 0, true)
		equal(t, "the state", byHand.State, begin().do(m, faces...).State)
	}
}

func TestAHeldBlowHoldsUpOnlyItsTarget(t *testing.T) {
	g := newGame(t, mo, ann).do(campaign.Award{Amount: 5}).fight(foe(1)).do(campaign.Attack{By: fight.Fighter{Foe: 1}, At: fight.Fighter{Member: mo}}, 10)
	equal(t, "the question", g.of(mo).Pending().Kind, character.HeldBlow)
	g.do(campaign.NextTurn{}).do(campaign.Attack{By: fight.Fighter{Foe: 1}, At: fight.Fighter{Member: ann}}, 10, 3).do(campaign.EndEncounter{})
	g.do(campaign.Act{Member: mo, Action: action.Buy{Purchase: "enemy-reroll"}}, 18, 4)
	equal(t, "points, and Valor with that of the scene", []int{g.of(ann).HitPoints, g.of(mo).HitPoints, g.of(mo).Valor.Points}, []int{7, 6, 6 - 2 + 1})
}

func TestTwoAttacksCanWaitForTheirDiceAtOnce(t *testing.T) {
	g := newGame(t, ann, bo).fight(foe(1), foe(1))
	g.do(strike(ann, 1)).do(strike(bo, 2)).reopen()
	g.do(campaign.Act{Member: ann, Action: action.Face{Face: 15}}, 1).do(campaign.Act{Member: bo, Action: action.Face{Face: 15}}, 2)
	equal(t, "the foes' hit points", []int{g.Encounter.Foe(1).Left, g.Encounter.Foe(2).Left}, []int{4, 3})
}
