package kit

import (
	"cmp"
	"errors"
	"slices"

	"unbowed/rules/words"
)

// Secret is what only the GM knows of an item. Its effects count once it is revealed.
type Secret struct {
	Name    string   `json:"name,omitempty"`
	Text    string   `json:"text,omitempty"`
	Effects []Effect `json:"effects,omitempty"`
}

// Describe is all of it, a line for each part.
func (s Secret) Describe() string {
	return words.Joined("\n", s.Name, s.Text, DescribeEffects(s.Effects))
}

// Revealed is an item once this is known of it.
func (s Secret) Revealed(item Item) Item {
	item.Name, item.Text = cmp.Or(words.OneLine(s.Name), item.Name), words.Joined("\n", item.Text, s.Text)
	item.Effects = slices.Concat(item.Effects, s.Effects)
	item.Secret, item.Mark = nil, ""
	return item
}

// Validate refuses a secret that no item could have.
func (s Secret) Validate() error { return s.Revealed(Item{Name: "item"}).Validate() }

// NeedNoSecret is for a character's items, whose file a player reads.
func (items Items) NeedNoSecret() error {
	if slices.ContainsFunc(items, func(item Item) bool { return item.Secret != nil }) {
		return errors.New("an item's secret belongs in its campaign's file, and not in a character's")
	}
	return nil
}
