package session_test

import (
	"strconv"
	"strings"
	"testing"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
)

func (c *computer) named(file, name string) (found kit.Items) {
	for _, item := range c.character(file).Record.State.Items {
		if item.Name == name {
			found = append(found, item)
		}
	}
	return found
}

func TestASecretFollowsItsItemAndStaysApartFromAPlainOneUntilRevealed(t *testing.T) {
	c, first, second := newComputer(t), party[0], party[1]
	c.do(second, action.AddItems{Items: kit.Items{{Name: cursed.Name, Quantity: 1}}})
	c.play(campaign.Share{Spoils: bestiary.Spoils{Items: kit.Items{cursed}}, Takers: map[kit.ID]campaign.MemberID{cursed.Key(): c.id(first)}})
	c.play(campaign.HandItem{From: c.id(first), To: c.id(second), Item: c.named(first, "Ring")[0].ID, Quantity: 1})
	c.keepsSecrets()
	c.restart()
	rings := c.named(second, "Ring")
	equal(t, "the rows of rings", len(rings), 2)
	equal(t, "a plain ring being refused", c.campaign().Do(campaign.Reveal{Holder: c.id(second), Item: rings[0].ID}) != nil, true)
	c.play(campaign.Reveal{Holder: c.id(second), Item: rings[1].ID})
	known := c.named(second, cursed.Secret.Name)[0]
	equal(t, "its text", known.Text, cursed.Secret.Text)
	equal(t, "its effects", known.Effects, cursed.Secret.Effects)
	c.lacks(map[string]string{first: c.read(c.path(first))}, gmMark)
	c.done(c.campaign().Cross(session.Back))
	equal(t, "the rings after an undo", c.named(second, "Ring"), rings)
}

func TestACharacterTakesNoItemWithItsSecret(t *testing.T) {
	c := newComputer(t)
	refusal := c.character(party[0]).Do(action.AddItems{Items: kit.Items{cursed}})
	equal(t, "being refused", refusal != nil, true)
}

func TestAPictureLastsARestartAndReachesThePlayersOnlyOnceShown(t *testing.T) {
	c := newComputer(t)
	picture, err := c.campaign().AddPicture([]byte(gmMark + gmMark))
	check(t, err)
	c.play(campaign.KeepPage{Page: notebook.Page{Title: "Map", Picture: string(picture), Private: true}})
	c.restart()
	c.keepsSecrets()
	c.play(campaign.Handout{Picture: picture})
	equal(t, "the export holding it", strings.Contains(c.read(c.playersExport()), gmPicture), true)
}

func TestTheRecapHasOneLineForAFight(t *testing.T) {
	c := newComputer(t)
	c.Random = dice.Seeded(1)
	night := ambush
	night.Foes = bestiary.Band{{Kind: brute, Count: 2}, {Kind: lurker, Count: 1, Hidden: true}}
	slay, err := dice.Parse("9000")
	check(t, err)
	c.play(campaign.Prepare{Encounter: night}, campaign.GameNight{})
	c.done(c.campaign().AddNote("They pay the toll"))
	c.play(campaign.Begin{Name: night.Name}, campaign.NextTurn{}, campaign.Affect{Picked: fight.Picked{{Foe: 1}, {Foe: 2}}, Use: kit.Use{Damage: slay}},
		campaign.Share{Spoils: bestiary.Spoils{Experience: 90}, Ends: true})
	var told []string
	for _, entry := range c.campaign().Entries(session.Excerpt{LastNight: true, Recap: true}) {
		told = append(told, entry.Sentences())
	}
	equal(t, "the recap", told, []string{"They pay the toll", "Fought 2 Brutes. Both slain.", "Shared out 90 experience."})
}

func TestTheRecapSaysWhoWentDownInAFight(t *testing.T) {
	c := newComputer(t)
	c.Random = dice.Seeded(1)
	hero := c.character(party[0])
	blow, err := dice.Parse(strconv.Itoa(hero.Sheet.Body.Current))
	check(t, err)
	c.play(campaign.Engage{Foes: bestiary.Band{{Kind: brute, Count: 1}}},
		campaign.Affect{Picked: fight.Picked{{Member: hero.MemberID()}}, Use: kit.Use{Damage: blow}})
	entries := c.campaign().Entries(session.Excerpt{Recap: true})
	equal(t, "the last line", entries[len(entries)-1].Sentences(), "A fight, not over yet. In round 1. "+hero.Name()+" went down.")
}
