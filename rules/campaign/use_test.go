package campaign_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
)

// learn gives a member a power of the standard list.
func (g *game) learn(id campaign.MemberID, name string) *game {
	g.t.Helper()
	powers := g.of(id).Lists(rulesfile.Standard()).Powers
	return g.do(campaign.Act{Member: id, Action: action.SetRow{Row: powers[kit.Index(powers, name)]}})
}

func TestABlessingReachesThosePickedAndRunsDownWithTheRounds(t *testing.T) {
	g := newGame(t, ann, bo).learn(ann, "Blessing").fight(foe(1))
	g.do(campaign.Act{Member: ann, Action: action.UsePower{Power: "blessing", Targets: character.Targets{Members: []string{string(bo)}}}})
	for range 3 {
		g.do(campaign.NextTurn{})
	}
	if held := g.of(bo).Conditions; len(held) != 1 || held[0].Lasts.Rounds != 5 || len(g.of(ann).Conditions) != 0 {
		t.Errorf("Bo has %+v and Ann %+v, want only Bo blessed, for 5 more rounds", held, g.of(ann).Conditions)
	}
}

func TestEachTargetSavesAgainstOneRollOfDamage(t *testing.T) {
	g := newGame(t, ann, extra).learn(ann, "Fan of flames").fight(foe(1), foe(1))
	burn := func(targets character.Targets) campaign.Move {
		return campaign.Act{Member: ann, Action: action.UsePower{Power: "fan-of-flames", Targets: targets}}
	}
	g.do(burn(character.Targets{Foes: []int{1, 2}, Members: []string{string(extra)}}), 3, 4, 11, 10, 11)
	if got := [3]int{g.Encounter.Foes[0].Left, g.Encounter.Foes[1].Left, g.of(extra).HitPoints}; got != [3]int{2, 0, 7} {
		t.Errorf("the foes and the NPC are at %v, want 2, 0 and 7", got)
	}
	g.refuses(burn(character.Targets{Foes: []int{2}}), "out of the encounter")
	g.refuses(burn(character.Targets{Foes: []int{1, 1}}), "picked twice")
	g.refuses(burn(character.Targets{Members: []string{"nobody"}}), "not in the party")
}

func TestTheEndOfAnEncounterEndsWhatLastsAScene(t *testing.T) {
	g := newGame(t, ann, mo).learn(ann, "Battle fury").learn(mo, "Battle fury").fight(foe(1))
	for _, id := range []campaign.MemberID{ann, mo} {
		g.do(campaign.Act{Member: id, Action: action.UsePower{Power: "battle-fury"}})
	}
	raging := len(g.of(ann).Conditions) + len(g.of(mo).Conditions)
	g.do(campaign.EndEncounter{})
	if left := len(g.of(ann).Conditions) + len(g.of(mo).Conditions); raging != 2 || left != 0 {
		t.Errorf("%d raged and %d still do, want 2 and 0", raging, left)
	}
}
