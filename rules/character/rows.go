package character

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// A character's rows have the shape of those in a rule set's lists.
type (
	// Item is a thing that it has.
	Item = kit.Item
	// Power is a spell, a class ability or an innate power.
	Power = kit.Power
	// Skill is something that it has learned.
	Skill = kit.Skill
	// Condition is a passing state that it is in.
	Condition = kit.Condition
)

// The most rows of each kind.
const (
	MaxItems      = 1000
	MaxPowers     = 300
	MaxSkills     = 300
	MaxConditions = 100
	MaxNotes      = 200
)

// Coins are those in a character's purse, negative for a debt.
type Coins kit.Coins

// Purse is the character's coins, to reckon with prices.
func (c Character) Purse() kit.Coins { return kit.Coins(c.Coins) }

// Inventory is every item, those that are still lines of Gear included. Callers must not change the slice.
func (c Character) Inventory() []Item {
	c.ReadGear()
	return c.Items
}

// ReadGear turns the lines of Gear into Items. Lines beyond the limit on items stay as they are.
func (c *Character) ReadGear() {
	if c.Gear == "" {
		return
	}
	taken := make(map[string]bool)
	for _, item := range c.Items {
		taken[foldName(item.Name)] = true
	}
	items, rest := slices.Clip(c.Items), words.Visible(c.Gear)
	for rest != "" && len(items) < MaxItems {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		if strings.TrimSpace(line) == "" {
			continue
		}
		item := kit.ItemFromLine(line)
		item.Line = words.OneLine(line)
		// Two like lines stay two, so that the gear reads as it did.
		for n, name := 2, item.Name; taken[foldName(item.Name)]; n++ {
			item.Name = fmt.Sprintf("%s #%d", name, n)
		}
		taken[foldName(item.Name)] = true
		items = append(items, item)
	}
	c.Items, c.Gear = items, rest
}

// Acquire adds an item, or more of one that the character has, with any attack that comes with it.
func (c *Character) Acquire(item Item) {
	c.ReadGear()
	item.Name, item.Place = strings.TrimSpace(item.Name), item.Where()
	if i := kit.Index(c.Items, item.Name); i >= 0 {
		c.SetQuantity(i, c.Items[i].Quantity+item.Quantity)
		return
	}
	c.Items = append(slices.Clip(c.Items), item)
	if w := item.Weapon; w != nil && c.WeaponIndex(item.Name) < 0 && len(c.Weapons) < MaxWeapons {
		c.Weapons = append(slices.Clip(c.Weapons), Weapon{Name: item.Name, Missile: w.Missile, Bonus: w.Bonus, Damage: w.Damage, Ammunition: w.Ammunition})
	}
}

// SetQuantity changes how many there are of one of the Items.
func (c *Character) SetQuantity(index, quantity int) {
	c.Items = slices.Clone(c.Items)
	c.Items[index].Quantity, c.Items[index].Line = quantity, ""
}

// Lists are a rule set's lists as this character would take from them. A listed spell names both spirit
// points and a circle, and costs whichever the character casts with.
func (c Character) Lists(rs *ruleset.Ruleset) kit.Lists {
	lists := rs.Lists
	lists.Powers = slices.Clone(lists.Powers)
	for i := range lists.Powers {
		switch cost := &lists.Powers[i].Cost; {
		case cost.Spirit == 0 || cost.Circle == 0:
		case c.HasMomentum() && c.Momentum.Caster.HasSlots():
			cost.Spirit = 0
		case c.HasMomentum() && c.Momentum.Caster == Threshold:
			cost.Spirit, cost.Circle, cost.Threshold = 0, 0, cost.Circle
		default:
			cost.Circle = 0
		}
	}
	return lists
}

// HasSceneBusiness reports anything that the end of a scene would end or renew.
func (c Character) HasSceneBusiness() bool {
	return slices.ContainsFunc(c.Conditions, func(held Condition) bool { return held.Lasts.Until == kit.UntilScene }) ||
		slices.ContainsFunc(c.Powers, func(p Power) bool { return p.Per == kit.PerScene && p.Spent > 0 })
}

// HasRoundBusiness reports a condition that the end of a round would roll or count down.
func (c Character) HasRoundBusiness() bool {
	return slices.ContainsFunc(c.Conditions, func(held Condition) bool {
		return held.Lasts.Rounds > 0 || !held.Damage.IsZero() || !held.Heal.IsZero()
	})
}

func (c Character) validateRows() error {
	return cmp.Or(checkRows("items", c.Items, MaxItems), checkRows("powers", c.Powers, MaxPowers), checkRows("skills", c.Skills, MaxSkills),
		checkRows("conditions", c.Conditions, MaxConditions), checkRows("titled_notes", c.TitledNotes, MaxNotes),
		CheckPins(c.Pinned), c.Crop.Validate(), c.validateDetails())
}

func checkRows[R interface {
	kit.Row
	Validate() error
}](field string, rows []R, most int) error {
	if err := CheckRange("the number of "+field, len(rows), 0, most); err != nil {
		return err
	}
	seen := make(map[string]bool, len(rows))
	for _, row := range rows {
		if err := row.Validate(); err != nil {
			return fmt.Errorf("%s has %s, where %w", field, words.Quote(row.Label()), err)
		}
		name := foldName(row.Label())
		if seen[name] {
			return fmt.Errorf("%s has %s twice", field, words.Quote(row.Label()))
		}
		seen[name] = true
	}
	return nil
}

// foldName is the same for exactly those names that strings.EqualFold takes for one.
func foldName(name string) string {
	return strings.Map(func(r rune) rune {
		least := r
		for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
			least = min(least, other)
		}
		return least
	}, name)
}

// HasForgone reports a granted skill or power that the player has given up.
func (c Character) HasForgone(kind RowKind, name string) bool {
	return slices.ContainsFunc(c.Forgone, Pin{Kind: kind, Name: name}.Is)
}
