package session_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/action/actiontest"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
)

// holdings is what the members and the stash have, in that order.
func (c *computer) holdings() (all []kit.Items) {
	for _, file := range party {
		all = append(all, c.state(file).Items)
	}
	return append(all, c.campaign().State().Stash)
}

// census counts things by all that they are, wherever they are.
func census(t *testing.T, holdings ...kit.Items) map[string]int {
	t.Helper()
	counts := make(map[string]int)
	for _, item := range slices.Concat(holdings...) {
		quantity := item.Quantity
		item.ID, item.Quantity, item.Place = "", 0, ""
		written, err := json.Marshal(item)
		check(t, err)
		counts[string(written)] += quantity
	}
	return counts
}

func TestHandingItemsAroundMakesLosesAndChangesNothing(t *testing.T) {
	for seed := range uint64(*games) {
		c, random := newComputer(t), actiontest.Seeded(seed)
		var made kit.Items
		for range 4 {
			for _, file := range party {
				item := random.Item(rulesfile.Standard().Lists)
				item.Spent = min(item.Charges, random.IntN(3))
				made = append(made, item)
				c.do(file, action.AddItems{Items: kit.Items{item}})
			}
		}
		holders := []campaign.MemberID{c.id(ann), c.id(bo), c.id(mo), campaign.Stash}
		var earlier [][]kit.Items
		for range 50 {
			before := c.holdings()
			from, to := random.IntN(len(holders)), random.IntN(len(holders))
			switch event := random.IntN(10); {
			case event == 0:
				c.restart()
				equal(t, "the holdings after a restart", c.holdings(), before)
			case event < 4 && len(earlier) > 0:
				c.cross(tale, session.Back)
				equal(t, "the holdings after an undo", c.holdings(), earlier[len(earlier)-1])
				earlier = earlier[:len(earlier)-1]
			case from != to && len(before[from]) > 0:
				item := before[from][random.IntN(len(before[from]))]
				count := 1 + random.IntN(item.Quantity)
				c.move(campaign.HandItem{From: holders[from], To: holders[to], Item: item.ID, Quantity: count})
				item.Quantity = count
				equal(t, "what the taker has", census(t, c.holdings()[to]), census(t, before[to], kit.Items{item}))
				earlier = append(earlier, before)
			}
			equal(t, fmt.Sprint("all the things in game ", seed), census(t, c.holdings()...), census(t, made))
		}
	}
}

func TestASwordComesBackFromTheStashWithItsEditsItsIDAndItsPin(t *testing.T) {
	c := newComputer(t)
	c.do(ann, action.AddItems{Items: rulesfile.Standard().ReadItems("Longsword")})
	edited := c.state(ann).Items[0].Weapon()
	edited.Bonus, edited.Damage = 3, edited.Damage.PlusNumber(2)
	c.do(ann, action.SetRow{Replaces: edited.ID, Row: edited})
	c.do(ann, action.SetPins{Pins: []character.Pin{character.PinOf(edited)}})
	c.move(campaign.HandItem{From: c.id(ann), Item: edited.ID, Quantity: 1})
	equal(t, "the attacks meanwhile", kit.Labels(c.character(ann).Sheet.AllAttacks()), []string{"Sword"})
	c.move(campaign.HandItem{To: c.id(ann), Item: edited.ID, Quantity: 1})
	first := action.Usables(rulesfile.Standard(), c.character(ann).Sheet)[0]
	equal(t, "the first action", first.Row.Label()+": "+first.Detail, "Longsword: +3 to hit, d8+2 damage")
}
