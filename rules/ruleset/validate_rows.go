package ruleset

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"unbowed/rules/words"
)

func (m AttributeMethod) validate() error {
	return cmp.Or(named("name", m.Name), need(!m.Dice.IsZero(), "dice", "it needs dice"),
		within("dice", MinScore, MaxScore, m.Dice.Min(), m.Dice.Max()))
}

func (c Class) validate() error {
	problems := []error{
		named("name", c.Name),
		need(c.HitDie.HasDice(), "hit_die", `it needs a hit_die, such as "1d8"`),
		within("hit_die", 0, maxValue, c.HitDie.Min(), c.HitDie.Max()),
		need(len(c.Spirit) == len(FaithColumns()), "spirit",
			fmt.Sprintf("it needs %d spirit values, not %d: one for Faith 1–9, and one for each from 10 to 25", len(FaithColumns()), len(c.Spirit))),
		within("spirit", 0, maxValue, c.Spirit...),
		within("misprint", 0, MaxScore, c.Misprint.Faith), within("misprint", 0, maxValue, c.Misprint.Corrected),
		oneOf("emblem", append(Emblems(), ""), c.Emblem),
	}
	if c.Ability != (Ability{}) {
		problems = append(problems, named("ability", c.Ability.Name), worded("ability", c.Ability.Text))
	}
	return cmp.Or(problems...)
}

func (r Race) validate(empathyRows int) error {
	problems := []error{
		named("name", r.Name), worded("text", r.Text),
		need(len(r.Empathy) == empathyRows, "empathy", fmt.Sprintf("it needs %d empathy values, one for each of empathy_rolls", empathyRows)),
		within("empathy", 0, maxValue, r.Empathy...),
		need(!r.Built || !r.Risen, "risen", "it cannot be both built and risen"),
	}
	for _, attribute := range slices.Sorted(maps.Keys(r.Modifiers)) {
		problems = append(problems, needAttributes("modifiers", attribute), within("modifiers", -MaxScore, MaxScore, r.Modifiers[attribute]))
	}
	if r.Built || r.Risen {
		return cmp.Or(problems...)
	}
	problems = append(problems, within("left_die", 1, maxSides, r.LeftDie), within("right_die", 1, maxSides, r.RightDie))
	var rolls []Range
	for _, row := range r.Orientations {
		rolls, problems = append(rolls, row.Roll), append(problems, named("orientations", row.Is))
	}
	return cmp.Or(append(problems, covers("orientations", rolls, Percentile))...)
}

func (t Trait) validate() error {
	fails := t.FailsOn
	problems := []error{
		named("name", t.Name), worded("text", t.Text), oneOf("column", []Column{Bane, Boon}, t.Column),
		need(t.Row > 0, "row", "it needs a row, from 1 up"),
		validateEffects("effects", t.Effects), oneOf("retakes", []Retake{"", RetakeAny, RetakeFear}, t.Retakes),
		need(t.Retakes == "" || t.Daily, "retakes", "a trait that retakes rolls must be daily"),
		need(fails == Range{} || (1 <= fails.Low && fails.Low <= fails.High && fails.High <= Percentile), "fails_on", "fails_on must lie within 1–100"),
		needAttributes("mean", t.Mean.Of...), worded("mean", t.Mean.Name), few("options", len(t.Options)),
	}
	for i, option := range t.Options {
		problems = append(problems, validateEffects("options", option.Effects), worded("options", option.Text),
			need(option.ID != "" && slices.Index(t.OptionIDs(), option.ID) == i, "options", "each option needs an id of its own"),
			need(option.Text != "", "options", "each option needs a text"))
	}
	return cmp.Or(problems...)
}

func (m Maiming) validate() error {
	lasts := len(m.Effects)+len(m.Choose)+len(m.AtLimit.Effects)+len(m.Patched.Effects) > 0 || !m.Drain.IsZero() || m.Limit > 0
	return cmp.Or(
		named("name", m.Name), worded("text", m.Text), worded("brief", m.Brief),
		worded("at_limit", m.AtLimit.Name, m.AtLimit.Text), worded("patched", m.Patched.Name, m.Patched.Text),
		need(m.Row > 0, "row", "it needs a row, from 1 up"),
		validateEffects("effects", m.Effects), validateEffects("at_limit", m.AtLimit.Effects), validateEffects("patched", m.Patched.Effects),
		needAttributes("choose", m.Choose...), oneOf("cures", append(Spells(), BedRest), m.Cures...),
		within("limit", 0, maxValue, m.Limit), within("more_rolls", 0, maxMoreRolls, m.MoreRolls),
		within("drain", 0, maxValue, m.Drain.Min(), m.Drain.Max()),
		need(m.Drain.IsZero() || len(m.Choose) == 0, "choose", "it can have drain or choose, but not both"),
		need(m.MoreRolls == 0 || !m.Injures(), "more_rolls", "a row with more_rolls leaves no injury, so it has no cures"),
		need(!lasts || m.Injures(), "cures", `a row that leaves an injury needs cures, such as ["wish"]`),
	)
}

func (p Purchase) validate() error {
	return cmp.Or(
		named("name", p.Name), worded("text", p.Text),
		oneOf("gives", Benefits(), p.Gives),
		oneOf("scene", append(Scenes(), ""), p.Scene),
		need(p.Gives.Restores() == (p.Points > 0), "points", "points go with power, vitality, health and resource, and with nothing else"),
		within("valor", 1, maxValue, p.Valor), within("least", 0, maxValue, p.Least),
		within("action_points", 0, maxValue, p.ActionPoints), within("points", 0, maxValue, p.Points),
	)
}

func validateEffects(key string, effects []Effect) error {
	problems := []error{few(key, len(effects))}
	for _, e := range effects {
		problems = append(problems,
			need(e.On.isBuiltIn() || e.On.isAdded(), key, "there is no stat "+words.Quote(string(e.On))),
			e.validateEdgeAndSkill(key),
			need(e.RaiseTo == 0 || (e.On.IsAttribute() && e.RaiseTo > 0 && e.RaiseTo <= MaxScore), key,
				fmt.Sprintf("raise_to takes an attribute, to %d at most", MaxScore)),
			need(e.Dice.IsZero() || e.On == StartingGold || e.On == WeightPerLevel, key, "only starting-gold and weight-per-level take dice"),
			at(key, cmp.Or(within("add", -maxValue, maxValue, e.Add), within("cap", 0, maxValue, e.Cap),
				within("dice", -maxValue, maxValue, e.Dice.Min(), e.Dice.Max()), worded("when", e.When))))
	}
	return cmp.Or(problems...)
}

func needAttributes(key string, stats ...Stat) error {
	for _, stat := range stats {
		if !stat.IsAttribute() {
			return at(key, fmt.Errorf("there is no attribute %s", words.Quote(string(stat))))
		}
	}
	return nil
}
