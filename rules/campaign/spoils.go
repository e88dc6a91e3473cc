package campaign

import (
	"cmp"
	"errors"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// Share splits experience and coins among the members present, and hands out items.
type Share struct {
	Spoils bestiary.Spoils `json:"spoils"`
	// Takers names who gets an item. Any other goes into the stash, or in solo play to the hero.
	Takers map[kit.ID]MemberID `json:"takers"`
	// Ends has the same step end the encounter.
	Ends bool `json:"ends"`
	// Keep is as in EndEncounter.
	Keep bool `json:"keep"`
}

func (m Share) make(t *table) error {
	if m.Ends {
		if err := (EndEncounter{Keep: m.Keep}).make(t); err != nil || m.Spoils.IsZero() {
			return err
		}
	}
	present := t.present()
	switch err := m.Spoils.Validate(); {
	case err != nil:
		return err
	case m.Spoils.IsZero():
		return errors.New("there is nothing to share")
	case len(present) == 0:
		return errors.New("nobody is present to take a share")
	}
	coins, rolls, err := t.rollCoins(m.Spoils.Loot())
	if err != nil {
		return err
	}
	m.Spoils.Coins, m.Spoils.CoinDice = coins, nil
	each, left := m.Spoils.Split(len(present))
	// One who plays alone has nobody to share with, and no stash in sight.
	verb, keeper := "Shared out ", Stash
	if t.Solo.Begun() && (len(present) == 1 || t.tale().On) {
		verb, keeper = "Took ", present[max(0, slices.Index(present, t.hero()))]
	}
	t.announce(journal.GearKind, journal.Valor, verb+words.Shorten(m.Spoils.Describe(), 200), rolls...)
	defer t.markEchoes(len(t.news), journal.GearKind, journal.GrowthKind)
	t.Purse = t.Purse.Plus(left)
	for _, id := range present {
		if err := t.giveShare(id, each); err != nil {
			return err
		}
	}
	for _, item := range m.Spoils.Items {
		taker := cmp.Or(m.Takers[item.Key()], keeper)
		// The same loot can drop twice, so its first owner gives it its id.
		item.ID = ""
		if err := t.giveTo(taker, item.Part(item.Quantity)); err != nil {
			return err
		}
	}
	return t.Purse.Validate()
}

// rollCoins gives all the coins of some loot, and the working of those that were rolled.
func (t *table) rollCoins(loot kit.Loot) (coins kit.Coins, rolls []journal.Figure, _ error) {
	coins = loot.Coins
	for _, roll := range loot.CoinDice {
		result, _, err := t.roll(roll.Dice, roll.Describe())
		if err != nil {
			return coins, nil, err
		}
		coins, rolls = coins.Plus(roll.Metal.Coins(result.Total)), append(rolls, journal.Roll(result))
	}
	return coins, rolls, coins.Validate()
}

func (t *table) giveShare(id MemberID, share bestiary.Spoils) (err error) {
	if share.Experience > 0 {
		err = t.actAtOnce(id, action.GainExperience{Amount: share.Experience})
	}
	if err == nil && share.Coins != (kit.Coins{}) {
		err = t.actAtOnce(id, action.Receive{Coins: share.Coins})
	}
	return err
}
