package ruleset

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"unbowed/rules/kit"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

func (m AttributeMethod) validate() error {
	return cmp.Or(named("name", m.Name), valid.Need(!m.Dice.IsZero(), "dice", "it needs dice"),
		valid.Within("dice", kit.MinScore, kit.MaxScore, m.Dice.Min(), m.Dice.Max()))
}

func (c Class) validate() error {
	problems := []error{
		named("name", c.Name),
		valid.Need(c.HitDie.HasDice(), "hit_die", `it needs a hit_die, such as "1d8"`),
		valid.Within("hit_die", 0, kit.MaxValue, c.HitDie.Min(), c.HitDie.Max()),
		valid.Need(len(c.Spirit) == len(FaithColumns()), "spirit",
			fmt.Sprintf("it needs %d spirit values, not %d: one for Faith 1–9, and one for each from 10 to 25", len(FaithColumns()), len(c.Spirit))),
		valid.Within("spirit", 0, kit.MaxValue, c.Spirit...),
		valid.Within("misprint", 0, kit.MaxScore, c.Misprint.Faith), valid.Within("misprint", 0, kit.MaxValue, c.Misprint.Corrected),
		valid.OneOf("emblem", append(Emblems(), ""), c.Emblem), valid.Worded("text", c.Text), named("power_groups", c.PowerGroups...),
	}
	for _, attribute := range c.BestScores {
		problems = append(problems, valid.OneOf("best_scores", kit.Attributes(), attribute))
	}
	if c.Ability != (Ability{}) {
		problems = append(problems, named("ability", c.Ability.Name), valid.Worded("ability", c.Ability.Text))
	}
	return cmp.Or(problems...)
}

func (r Race) validate(empathyRows int) error {
	problems := []error{
		named("name", r.Name), valid.Worded("text", r.Text), valid.OneOf("emblem", append(Emblems(), ""), r.Emblem),
		valid.Need(len(r.Empathy) == empathyRows, "empathy", fmt.Sprintf("it needs %d empathy values, one for each of empathy_rolls", empathyRows)),
		valid.Within("empathy", 0, kit.MaxValue, r.Empathy...),
		valid.Need(!r.Built || !r.Risen, "risen", "it cannot be both built and risen"),
	}
	for _, attribute := range slices.Sorted(maps.Keys(r.Modifiers)) {
		problems = append(problems, needAttributes("modifiers", attribute), valid.Within("modifiers", -kit.MaxScore, kit.MaxScore, r.Modifiers[attribute]))
	}
	if r.Built || r.Risen {
		return cmp.Or(problems...)
	}
	problems = append(problems, valid.Within("left_die", 1, maxSides, r.LeftDie), valid.Within("right_die", 1, maxSides, r.RightDie))
	var rolls []Range
	for _, row := range r.Orientations {
		rolls, problems = append(rolls, row.Roll), append(problems, named("orientations", row.Is))
	}
	return cmp.Or(append(problems, covers("orientations", rolls, kit.Percentile))...)
}

func (t Trait) validate() error {
	fails := t.FailsOn
	problems := []error{
		named("name", t.Name), valid.Worded("text", t.Text), valid.OneOf("column", []Column{Bane, Boon}, t.Column),
		valid.Need(t.Row > 0, "row", "it needs a row, from 1 up"),
		validateEffects("effects", t.Effects), valid.OneOf("retakes", []Retake{"", RetakeAny, RetakeFear}, t.Retakes),
		valid.Need(t.Retakes == "" || t.Daily, "retakes", "a trait that retakes rolls must be daily"),
		valid.Need(fails == Range{} || (1 <= fails.Low && fails.Low <= fails.High && fails.High <= kit.Percentile), "fails_on", "fails_on must lie within 1–100"),
		needAttributes("mean", t.Mean.Of...), valid.Worded("mean", t.Mean.Name), few("options", len(t.Options)),
	}
	for i, option := range t.Options {
		problems = append(problems, validateEffects("options", option.Effects), valid.Worded("options", option.Text),
			valid.Need(option.ID != "" && slices.Index(t.OptionIDs(), option.ID) == i, "options", "each option needs an id of its own"),
			valid.Need(option.Text != "", "options", "each option needs a text"))
	}
	return cmp.Or(problems...)
}

func (m Maiming) validate() error {
	lasts := len(m.Effects)+len(m.Choose)+len(m.AtLimit.Effects)+len(m.Patched.Effects) > 0 || !m.Drain.IsZero() || m.Limit > 0
	return cmp.Or(
		named("name", m.Name), valid.Worded("text", m.Text), valid.Worded("brief", m.Brief),
		valid.Worded("at_limit", m.AtLimit.Name, m.AtLimit.Text), valid.Worded("patched", m.Patched.Name, m.Patched.Text),
		valid.Need(m.Row > 0, "row", "it needs a row, from 1 up"),
		valid.OneOf("shows", append(BodyParts(), ""), m.Shows),
		validateEffects("effects", m.Effects), validateEffects("at_limit", m.AtLimit.Effects), validateEffects("patched", m.Patched.Effects),
		needAttributes("choose", m.Choose...), valid.OneOf("cures", append(Spells(), BedRest), m.Cures...),
		valid.Within("limit", 0, kit.MaxValue, m.Limit), valid.Within("more_rolls", 0, maxMoreRolls, m.MoreRolls),
		valid.Within("drain", 0, kit.MaxValue, m.Drain.Min(), m.Drain.Max()),
		valid.Need(m.Drain.IsZero() || len(m.Choose) == 0, "choose", "it can have drain or choose, but not both"),
		valid.Need(m.MoreRolls == 0 || !m.Injures(), "more_rolls", "a row with more_rolls leaves no injury, so it has no cures"),
		valid.Need(!lasts || m.Injures(), "cures", `a row that leaves an injury needs cures, such as ["wish"]`),
	)
}

func (p Purchase) validate() error {
	return cmp.Or(
		named("name", p.Name), valid.Worded("text", p.Text),
		valid.OneOf("gives", Benefits(), p.Gives),
		valid.OneOf("scene", append(Scenes(), ""), p.Scene),
		valid.Need(p.Gives.Restores() == (p.Points > 0), "points", "points go with power, vitality, health and resource, and with nothing else"),
		valid.Within("valor", 1, kit.MaxValue, p.Valor), valid.Within("least", 0, kit.MaxValue, p.Least),
		valid.Within("action_points", 0, kit.MaxValue, p.ActionPoints), valid.Within("points", 0, kit.MaxValue, p.Points),
	)
}

func validateEffects(key string, effects []kit.Effect) error {
	problems := []error{few(key, len(effects))}
	for _, e := range effects {
		problems = append(problems,
			valid.Need(e.On.IsBuiltIn() || e.On.IsAdded(), key, "there is no stat "+words.Quote(string(e.On))),
			e.ValidateEdgeAndSkill(key),
			valid.Need(e.RaiseTo == 0 || (e.On.IsAttribute() && e.RaiseTo > 0 && e.RaiseTo <= kit.MaxScore), key,
				fmt.Sprintf("raise_to takes an attribute, to %d at most", kit.MaxScore)),
			valid.Need(e.Dice.IsZero() || e.On == kit.StartingGold || e.On == kit.WeightPerLevel, key, "only starting-gold and weight-per-level take dice"),
			valid.At(key, cmp.Or(valid.Within("add", -kit.MaxValue, kit.MaxValue, e.Add), valid.Within("cap", 0, kit.MaxValue, e.Cap),
				valid.Within("dice", -kit.MaxValue, kit.MaxValue, e.Dice.Min(), e.Dice.Max()), valid.Worded("when", e.When))))
	}
	return cmp.Or(problems...)
}

func needAttributes(key string, stats ...kit.Stat) error {
	for _, stat := range stats {
		if !stat.IsAttribute() {
			return valid.At(key, fmt.Errorf("there is no attribute %s", words.Quote(string(stat))))
		}
	}
	return nil
}
