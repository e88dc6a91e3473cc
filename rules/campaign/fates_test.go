package campaign_test

import (
	"slices"
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
)

// news makes a move on a copy, and gives what it wrote.
func (g *game) news(m campaign.Move, source dice.Source) []campaign.News {
	g.t.Helper()
	outcome, err := campaign.Play(g.State, g.party, m, source)
	if err != nil {
		g.t.Fatal(err)
	}
	return outcome.News
}

func (g *game) fightLine() journal.Wording {
	return g.news(campaign.EndEncounter{}, dice.ByHand{})[0].FightLine()
}

func TestAFightsLineTellsWhoHowItEndedAndWhatItCost(t *testing.T) {
	lurker := bestiary.Band{{Kind: ours("Fen Lurker"), Count: 2}}
	lurker[0].Kind.Rolled = dice.Expr{}
	g := newGame(t, bo).do(campaign.Engage{Foes: lurker, Together: true}, 20, 1)
	equal(t, "the line", g.fightLine(), journal.Wording{Title: "Fought 2 Fen Lurkers"})
	g.do(campaign.Act{Member: bo, Action: action.Damage{Amount: 12}})
	equal(t, "the line", g.fightLine().Detail, "bo went down")
	g.do(campaign.Act{Member: bo, Action: action.Survive{}}, 4, 1).do(campaign.Act{Member: bo, Action: action.Accept{}}, 2)
	g.do(wound(1, 99, "")).do(campaign.Withdraw{Foe: 2})
	equal(t, "the line", g.fightLine().Detail, "One slain, one fled. bo survived on Valor, and was maimed: Sprain")
}

func TestAFightsLineNamesNoHiddenFoe(t *testing.T) {
	band := bestiary.Band{{Kind: foe(1), Count: 1}, {Kind: ours("Fen Lurker"), Count: 1, Hidden: true}}
	g := newGame(t, ann)
	equal(t, "the error", g.try(campaign.Engage{Foes: band}, dice.Seeded(1)), nil)
	equal(t, "the line", g.do(wound(1, 99, "")).fightLine(), journal.Wording{Title: "Fought an Ogre", Detail: "The ogre was slain"})
}

func TestARoundIsAnnouncedOnceUnderMomentum(t *testing.T) {
	news := newGame(t, mo).fight(foe(1)).do(campaign.NextTurn{}).news(campaign.NextTurn{}, dice.ByHand{})
	news = slices.DeleteFunc(news, func(one campaign.News) bool { return !strings.Contains(one.Title, "Round 2") })
	equal(t, "the announcements", len(news), 1)
}

func TestEveryFoeUsesItsPowersThatOnlyPutOnACondition(t *testing.T) {
	for _, kind := range bestiary.Ours() {
		for _, power := range kind.Powers {
			if power.Use.Condition == nil || !power.Use.Damage.IsZero() {
				continue
			}
			harmless := foe(1)
			harmless.Powers = append(harmless.Powers, power)
			harmless.Attacks[0].Bonus = -50
			g, used := unattended(t, ann, harmless), false
			for range 2 {
				used = used || slices.ContainsFunc(g.news(campaign.NextTurn{}, dice.Seeded(1)), func(one campaign.News) bool { return one.Title == "Ogre used "+power.Name })
				if !used {
					equal(t, "the error", g.try(campaign.NextTurn{}, dice.Seeded(1)), nil)
				}
			}
			equal(t, kind.Name+"'s use of "+power.Name, used, true)
		}
	}
}
