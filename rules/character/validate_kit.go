package character

import (
	"cmp"
	"errors"

	"unbowed/rules/ruleset"
)

// CheckIn refuses an adjustment that changes no number of some rules, or does not say why.
func (a Adjustment) CheckIn(rs *ruleset.Ruleset) error {
	if a.Amount == 0 {
		return errors.New("an adjustment of 0 changes nothing")
	}
	return cmp.Or(checkKnown("an adjustment's number", a.On, rs.Adjustable()),
		CheckRange("an adjustment", a.Amount, -MaxAmount, MaxAmount), CheckName("adjustment's label", a.Label))
}

// CheckSlots refuses impossible counts of spell slots.
func CheckSlots(counts []int) error {
	problems := []error{CheckRange("the number of circles", len(counts), 0, MaxCircles)}
	for _, count := range counts {
		problems = append(problems, CheckRange("the slots of a circle", count, 0, MaxAmount))
	}
	return cmp.Or(problems...)
}

func (s Store) check(field string) error {
	return cmp.Or(CheckRange(field+".most", s.Most, 0, MaxAmount), CheckRange(field+".now", s.Now, 0, s.Most))
}

func (c Character) validateKit(rs *ruleset.Ruleset) error {
	problems := []error{
		checkLength("background", c.Background, maxTextLength),
		CheckRange("the number of adjustments", len(c.Adjustments), 0, MaxAdjustments),
		CheckRange("armor", c.Armor, -MaxAmount, MaxAmount), CheckRange("experience", c.Experience, 0, MaxTally),
		CheckRange("weight", c.Weight, 0, maxStored), CheckRange("weight_gained", c.WeightGained, 0, maxStored),
		CheckRange("coins.gold", c.Coins.Gold, -maxStored, maxStored), CheckRange("coins.silver", c.Coins.Silver, -maxStored, maxStored),
		CheckRange("coins.copper", c.Coins.Copper, -maxStored, maxStored),
		CheckRange("copied.hit_points", c.Copied.HitPoints, 0, maxStored), CheckRange("copied.spirit_points", c.Copied.SpiritPoints, 0, maxStored),
		c.validatePicks(),
	}
	for _, adjustment := range c.Adjustments {
		problems = append(problems, adjustment.CheckIn(rs))
	}
	return cmp.Or(problems...)
}

func (c Character) validateMomentum() error {
	m := c.Momentum
	casters, leastHealth := append(Casters(), ""), 0
	if c.HasMomentum() {
		casters, leastHealth = Casters(), 1
	}
	problems := []error{
		checkKnown("momentum.caster", m.Caster, casters), checkKnown("momentum.scene", m.Scene, append(ruleset.Scenes(), "")),
		CheckRange("momentum.health.most", m.Health.Most, leastHealth, MaxAmount), m.Health.check("momentum.health"),
		CheckRange("the number of circles in momentum.slots", len(m.Slots), 0, MaxCircles),
		CheckRange("the number of momentum.resources", len(m.Resources), 0, MaxResources),
		CheckRange("momentum.threshold", m.Threshold, 0, MaxAmount), CheckRange("momentum.strain", m.Strain, 0, maxStored),
		CheckRange("momentum.round", m.Round, 0, maxStored), CheckRange("momentum.action_points", m.ActionPoints, 0, MaxAmount),
		CheckRange("momentum.action_points_each_round", m.EachRound, 0, MaxAmount),
		m.DeathSaves.check("momentum"), c.LastRoll.DeathSaves.check("last_roll"),
	}
	if c.HasHealth() {
		problems = append(problems, CheckRange("hit_points, as Vitality,", c.HitPoints, 0, maxStored))
	}
	for _, slots := range m.Slots {
		problems = append(problems, slots.check("momentum.slots"))
	}
	for _, resource := range m.Resources {
		problems = append(problems, CheckName("resource's name", resource.Name), resource.check("momentum.resources"))
	}
	return cmp.Or(problems...)
}

func (d DeathSaves) check(field string) error {
	return cmp.Or(CheckRange(field+".death_saves.successes", d.Successes, 0, DeathSavesToSettle-1),
		CheckRange(field+".death_saves.failures", d.Failures, 0, DeathSavesToSettle))
}
