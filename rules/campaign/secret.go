package campaign

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

const maxSecrets = 5000

// Secrets are what only the GM knows of the items that the party has had, by each item's Mark.
// One stays after it is revealed, since more of that item may be elsewhere.
type Secrets map[kit.ID]kit.Secret

func (all Secrets) validate() error {
	err := character.CheckRange("the number of secrets", len(all), 0, maxSecrets)
	for _, secret := range all {
		err = cmp.Or(err, secret.Validate())
	}
	return err
}

// With gives a new map, since undo shares the old.
func (all Secrets) With(mark kit.ID, secret kit.Secret) Secrets {
	kept := make(Secrets)
	maps.Copy(kept, all)
	kept[mark] = secret
	return kept
}

// Restore is an item as the GM knows it.
func (all Secrets) Restore(item kit.Item) kit.Item {
	if secret, has := all[item.Mark]; has {
		item.Secret = &secret
	}
	return item
}

// conceal takes an item's secret into the campaign's keeping, before the party has the item.
func (t *table) conceal(item kit.Item) (kit.Item, error) {
	if item.Secret == nil {
		return item, nil
	}
	if err := item.Validate(); err != nil {
		return item, err
	}
	// The mark is made from nothing that is secret.
	item.Mark = cmp.Or(item.Mark, kit.ID(fmt.Sprintf("%.5x", sha256.Sum256(fmt.Append(nil, t.Name, item.Name, len(t.Secrets))))))
	t.Secrets, item.Secret = t.Secrets.With(item.Mark, *item.Secret), nil
	return item, t.Secrets.validate()
}

// Reveal gives an item of a member's, or of the stash, the name, text and effects that only the GM knew.
type Reveal struct {
	Holder MemberID
	Item   kit.ID
}

func (m Reveal) make(t *table) error {
	item, err := t.findItem(m.Holder, m.Item)
	if err != nil {
		return err
	}
	secret := t.Secrets.Restore(item).Secret
	if secret == nil {
		return errors.New("that item has no secret")
	}
	known := secret.Revealed(item)
	t.announce(journal.GearKind, journal.Valor, "Revealed "+words.Shorten(known.Name, 60),
		journal.Remark(words.When(known.Name != item.Name, "It was known as "+words.Shorten(item.Name, 60))),
		journal.Remark(secret.Text), journal.Remark(kit.DescribeEffects(secret.Effects)))
	if m.Holder != Stash {
		return t.actAtOnce(m.Holder, action.SetRow{Replaces: m.Item, Row: known})
	}
	t.setStash(t.Stash.Edited(m.Item, known))
	return t.Stash.Validate()
}
