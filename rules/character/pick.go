package character

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
)

// PickKind is what a level's pick was spent on. Files keep these words.
type PickKind string

// The kinds of pick.
const (
	PowerPick  PickKind = "power"
	SkillPick  PickKind = "skill"
	RaisePick  PickKind = "raise"
	AttackPick PickKind = "attack"
)

// PickKinds lists the kinds of pick.
func PickKinds() []PickKind { return []PickKind{PowerPick, SkillPick, RaisePick, AttackPick} }

// Pick is one thing that a level can be spent on.
type Pick struct {
	// ID comes from what was picked, and not from the level. So two copies that picked alike have one pick
	// after a merge, and two that did not keep both, the second out of the next level.
	ID   kit.ID   `json:"id,omitempty"`
	Kind PickKind `json:"kind"`
	// Of is the power or the skill.
	Of kit.ID `json:"of,omitempty"`
}

// OffersPicks reports a character whose levels each offer one.
func (c Character) OffersPicks(rs *ruleset.Ruleset) bool {
	hasGrants := func(held ClassLevel) bool { return len(rs.Class(held.Class).Grants) > 0 }
	return !rs.Switches.NoPicks && !rs.GrowsByGrants() && !slices.ContainsFunc(c.Classes(), hasGrants)
}

// PicksLeft counts those that are still to be taken.
func (c Character) PicksLeft(rs *ruleset.Ruleset) int {
	if !c.OffersPicks(rs) {
		return 0
	}
	return max(0, c.Level()-1-len(c.Picks))
}

// MostPickedAttack is half the level, rounded up.
func (c Character) MostPickedAttack() int { return (c.Level() + 1) / 2 }

// PickedAttack is what picks add to attacks.
func (c Character) PickedAttack() (bonus int) {
	for _, pick := range c.Picks {
		if pick.Kind == AttackPick {
			bonus++
		}
	}
	return min(bonus, c.MostPickedAttack())
}

// PowerGroups are the groups of its classes. It is empty if one of them can pick from any.
func (c Character) PowerGroups(rs *ruleset.Ruleset) (groups []string) {
	for _, held := range c.Classes() {
		own := rs.Class(held.Class).PowerGroups
		if len(own) == 0 {
			return nil
		}
		groups = append(groups, own...)
	}
	return groups
}

// PowersToPick are those of its groups that have opened and that it lacks, its first group first.
func (c Character) PowersToPick(rs *ruleset.Ruleset) (powers []kit.Power) {
	groups := c.PowerGroups(rs)
	for i, power := range c.Lists(rs).Powers {
		// A spell has a circle in the rules' own list, whatever this character pays for it.
		opened := rs.Powers[i].Cost.Circle <= CirclesAt(c.Level())
		inGroup := groups == nil || slices.Contains(groups, power.Group)
		if opened && inGroup && c.CouldPay(power.Cost) && !holds(c.Powers, power) {
			powers = append(powers, power)
		}
	}
	slices.SortStableFunc(powers, func(a, b kit.Power) int { return slices.Index(groups, a.Group) - slices.Index(groups, b.Group) })
	return powers
}

// SkillsToPick are the listed skills that it lacks.
func (c Character) SkillsToPick(rs *ruleset.Ruleset) []kit.Skill {
	return slices.DeleteFunc(slices.Clone(rs.Skills), func(skill kit.Skill) bool { return holds(c.Skills, skill) })
}

// holds finds a row under its id or its name, since either may have been given to another.
func holds[T kit.Thing](rows []T, row T) bool {
	return kit.IndexOf(rows, row.Key()) >= 0 || kit.Index(rows, row.Label()) >= 0
}

// CouldPay reports a cost in something that the character has at all.
func (c Character) CouldPay(cost kit.Cost) bool {
	return (cost.Spirit == 0 || c.HasSoul()) && (cost.Valor == 0 || c.Valor.System != NoValor)
}

// Raised is a skill with +5% if it is rolled on d100, or else +1, so many times.
func Raised(skill kit.Skill, times int) kit.Skill {
	const percentStep = 5
	if check := &skill.Check; check.Attribute == "" && check.Under == "" {
		check.Percent += times * percentStep
	} else {
		check.Bonus += times
	}
	return skill
}

// PicksOffered lists all that a pick could be spent on now.
func (c Character) PicksOffered(rs *ruleset.Ruleset) (picks []Pick) {
	for _, power := range c.PowersToPick(rs) {
		if len(c.Powers) < MaxPowers {
			picks = append(picks, Pick{Kind: PowerPick, Of: power.Key()})
		}
	}
	for _, skill := range c.SkillsToPick(rs) {
		if len(c.Skills) < MaxSkills {
			picks = append(picks, Pick{Kind: SkillPick, Of: skill.Key()})
		}
	}
	for _, skill := range c.Skills {
		if Raised(skill, 1).Validate() == nil {
			picks = append(picks, Pick{Kind: RaisePick, Of: skill.Key()})
		}
	}
	if c.PickedAttack() < c.MostPickedAttack() {
		picks = append(picks, Pick{Kind: AttackPick})
	}
	return picks
}

// Take spends a pick on one of PicksOffered.
func (c *Character) Take(rs *ruleset.Ruleset, pick Pick) {
	switch pick.Kind {
	case PowerPick:
		power, _ := kit.Find(c.Lists(rs).Powers, pick.Of)
		c.Powers = kit.Put(c.Powers, power)
	case SkillPick:
		skill, _ := kit.Find(rs.Skills, pick.Of)
		c.Skills = kit.Put(c.Skills, skill)
	case RaisePick:
		skill, _ := kit.Find(c.Skills, pick.Of)
		c.Skills = kit.Put(c.Skills, Raised(skill, 1))
	case AttackPick:
	}
	alike := 1
	for _, taken := range c.Picks {
		if taken.Kind == pick.Kind && taken.Of == pick.Of {
			alike++
		}
	}
	pick.ID = kit.IDOf(fmt.Sprint(pick.Kind, " ", pick.Of, " ", alike))
	c.Picks = append(slices.Clip(c.Picks), pick)
}

// GiveBackPick undoes the latest pick, as far as what it gave is still there.
func (c *Character) GiveBackPick() {
	last := len(c.Picks) - 1
	switch pick := c.Picks[last]; pick.Kind {
	case PowerPick:
		c.Powers = kit.Without(c.Powers, pick.Of)
	case SkillPick:
		c.Skills = kit.Without(c.Skills, pick.Of)
	case RaisePick:
		if skill, has := kit.Find(c.Skills, pick.Of); has && Raised(skill, -1).Validate() == nil {
			c.Skills = kit.Put(c.Skills, Raised(skill, -1))
		}
	case AttackPick:
	}
	c.Picks = append([]Pick(nil), c.Picks[:last]...)
}

func (c Character) validatePicks() error {
	// Merged copies can hold more picks than one has levels.
	problems := []error{CheckRange("the number of picks", len(c.Picks), 0, MaxAmount)}
	for _, pick := range c.Picks {
		problems = append(problems, checkKnown("picks.kind", pick.Kind, PickKinds()))
	}
	return cmp.Or(problems...)
}
