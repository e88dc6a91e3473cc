package character

import (
	"cmp"
	"slices"

	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
)

// The most rows of each kind, far above real play.
const (
	MaxAttacks    = 50
	MaxPowers     = 300
	MaxSkills     = 300
	MaxConditions = kit.MaxConditions
	MaxAnimals    = 20
	MaxNotes      = 200
)

// Acquire takes up some items, each stacked on any that is alike. One that names no place is carried.
func (c *Character) Acquire(items ...kit.Item) {
	items = slices.Clone(items)
	for i := range items {
		items[i].Place = items[i].Where()
	}
	c.Items = c.Items.With(c.Name, items...)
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
	_, renewedPowers := kit.RenewPowers(c.Powers, kit.PerScene)
	_, renewedItems := c.Items.Renewed(kit.PerScene)
	return slices.ContainsFunc(c.allConditions(), func(held kit.Condition) bool { return held.Lasts.Until == kit.UntilScene }) ||
		renewedPowers != nil || renewedItems != nil
}

// HasRoundBusiness reports a condition that the end of a round would roll or count down.
func (c Character) HasRoundBusiness() bool {
	return slices.ContainsFunc(c.allConditions(), func(held kit.Condition) bool {
		return held.Lasts.Rounds > 0 || !held.Damage.IsZero() || !held.Heal.IsZero()
	})
}

func (c Character) validateRows() error {
	return cmp.Or(c.Items.Validate(), c.Items.NeedNoSecret(), kit.ValidateRows("attacks", c.Attacks, MaxAttacks), kit.ValidateRows("powers", c.Powers, MaxPowers),
		kit.ValidateRows("skills", c.Skills, MaxSkills), kit.ValidateRows("conditions", c.Conditions, MaxConditions),
		kit.ValidateRows("animals", c.Animals, MaxAnimals),
		kit.ValidateRows("titled_notes", c.Notebook, MaxNotes), CheckPins(c.Pinned), c.Crop.Validate(), c.validateDetails())
}
