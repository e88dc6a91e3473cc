package campaign_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/solo"
)

func (g *game) parse(typed string) dice.Expr {
	g.t.Helper()
	parsed, err := dice.Parse(typed)
	if err != nil {
		g.t.Fatal(err)
	}
	return parsed
}

func TestAFoeResistsOnlyTheFireOfAHitAndSavesAgainstWhatItCarries(t *testing.T) {
	g, salamander := newGame(t, ann), foe(3)
	salamander.HitPoints, salamander.Effects = 30, []kit.Effect{{On: kit.Resists, Kind: "fire"}}
	dazzles := kit.Use{Save: kit.AuraSave, Condition: &kit.Condition{Name: "Dazzled"}}
	g.do(campaign.Act{Member: ann, Action: action.SetRow{Row: kit.Attack{Name: "Brand", Damage: g.parse("d8 + d6 fire"), Use: dazzles}}}).fight(salamander)
	hit := campaign.Attack{By: member(ann), At: foeNumber(1), Weapon: "brand"}
	g.do(hit, 19, 4, 5, 11)
	equal(t, "hit points", g.Encounter.Foes[0].Left, 24)
	equal(t, "conditions after a save", len(g.Encounter.Foes[0].Conditions), 0)
	g.do(hit, 19, 4, 5, 10)
	equal(t, "conditions after a failure", len(g.Encounter.Foes[0].Conditions), 1)
	equal(t, "the attacker's", len(g.of(ann).Conditions), 0)
}

func TestASoloSceneEndedFromOneSheetEarnsOnceForEachOfAParty(t *testing.T) {
	g := newGame(t, mo, ann).do(campaign.Act{Member: ann, Action: action.SwitchValor{To: character.MomentumValor}})
	g.Solo.Scene = solo.Scene{Number: 1, Open: true}
	mos, anns := g.of(mo).Valor.Points, g.of(ann).Valor.Points
	g.do(campaign.Act{Member: mo, Action: action.StartScene{Scene: ruleset.Social}}).do(campaign.Act{Member: mo, Action: action.EndScene{}})
	for scenes := 1; scenes <= 2; scenes++ {
		g.do(campaign.Solo{Move: solo.BeginScene{}}, 3)
		equal(t, "Mo's Valor", g.of(mo).Valor.Points, mos+scenes)
		equal(t, "Ann's Valor", g.of(ann).Valor.Points, anns+scenes)
	}
}

func TestASoloSceneThatWasEndedFromTheSheetEarnsOnce(t *testing.T) {
	g := newGame(t, mo)
	g.Solo.Scene = solo.Scene{Number: 1, Open: true}
	before := g.of(mo).Valor.Points
	g.do(campaign.Act{Member: mo, Action: action.StartScene{Scene: ruleset.Social}}).do(campaign.Act{Member: mo, Action: action.EndScene{}})
	g.do(campaign.Solo{Move: solo.BeginScene{}}, 3)
	equal(t, "Valor", g.of(mo).Valor.Points, before+1)
}
