package campaign

import (
	"cmp"
	"errors"
	"strings"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// Spoils are what a fight is worth.
type Spoils struct {
	Experience int              `json:"experience,omitempty"`
	Coins      kit.Coins        `json:"coins,omitzero"`
	Items      []character.Item `json:"items,omitempty"`
}

// IsZero reports that there are none.
func (s Spoils) IsZero() bool {
	return s.Experience == 0 && s.Coins == kit.Coins{} && len(s.Items) == 0
}

// Plus adds other spoils.
func (s Spoils) Plus(more Spoils) Spoils {
	return Spoils{s.Experience + more.Experience, s.Coins.Plus(more.Coins), withItems(s.Items, more.Items...)}
}

// withItems is a new list with some items added, each to any namesake.
func withItems(items []character.Item, more ...character.Item) []character.Item {
	for _, item := range more {
		item.Name, item.Place, item.Line = strings.TrimSpace(item.Name), "", ""
		if index := kit.Index(items, item.Name); index >= 0 {
			item.Quantity += items[index].Quantity
		}
		items = withRow(items, "", item)
	}
	return items
}

// Describe is "350 experience, 4 gold, Rope". It may be empty.
func (s Spoils) Describe() string {
	var parts []string
	if s.Experience > 0 {
		parts = append(parts, words.Thousands(s.Experience)+" experience")
	}
	if s.Coins != (kit.Coins{}) {
		parts = append(parts, s.Coins.Describe())
	}
	for _, item := range s.Items {
		parts = append(parts, item.GearLine())
	}
	return strings.Join(parts, ", ")
}

// Validate refuses spoils that could not be handed out.
func (s Spoils) Validate() error {
	return cmp.Or(character.CheckRange("experience", s.Experience, 0, character.MaxTally), s.Coins.Validate(), checkItems(s.Items))
}

func checkItems(items []character.Item) error {
	return checkRows("items", items, character.MaxItems, character.Item.Validate)
}

// Split gives each one's equal share of the experience and the coins, and the coins that are left over.
// A coin that does not divide is changed into smaller ones.
func (s Spoils) Split(among int) (each Spoils, left kit.Coins) {
	const change = 10
	silver := s.Coins.Silver + s.Coins.Gold%among*change
	copper := s.Coins.Copper + silver%among*change
	each = Spoils{Experience: s.Experience / among, Coins: kit.Coins{Gold: s.Coins.Gold / among, Silver: silver / among, Copper: copper / among}}
	return each, kit.Coins{Copper: copper % among}
}

// Spoils are those prepared, the experience of every foe that is out of the fight, and the loot of those that fell.
func (e Encounter) Spoils() Spoils {
	spoils := e.Prize
	for _, foe := range e.Foes {
		switch {
		case foe.Fled:
			spoils.Experience += foe.Spoils.Experience
		case foe.Left == 0:
			spoils = spoils.Plus(foe.Spoils)
		}
	}
	return spoils
}

// Share splits experience and coins among the members present, and hands out items.
type Share struct {
	Spoils Spoils
	// Takers names who gets an item. Any other goes into the stash.
	Takers map[string]MemberID
	// Ends has the same step end the encounter.
	Ends bool
}

func (m Share) make(t *table) error {
	reason := words.Shorten(t.Encounter.Name, 60)
	if m.Ends {
		if err := (EndEncounter{}).make(t); err != nil || m.Spoils.IsZero() {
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
	each, left := m.Spoils.Split(len(present))
	t.log(journal.GearKind, journal.Valor, "Shared out "+words.Shorten(m.Spoils.Describe(), 200))
	t.Purse = t.Purse.Plus(left)
	for _, id := range present {
		if err := t.giveShare(id, each, reason); err != nil {
			return err
		}
	}
	for _, item := range m.Spoils.Items {
		if err := t.giveTo(m.Takers[item.Name], item); err != nil {
			return err
		}
	}
	return t.Purse.Validate()
}

func (t *table) giveShare(id MemberID, share Spoils, reason string) (err error) {
	if share.Experience > 0 {
		err = t.actAtOnce(id, action.GainExperience{Amount: share.Experience, Reason: reason})
	}
	if err == nil && share.Coins != (kit.Coins{}) {
		err = t.actAtOnce(id, action.Receive{Coins: share.Coins, Reason: reason})
	}
	return err
}
