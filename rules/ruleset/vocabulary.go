package ruleset

import (
	"cmp"
	"slices"
	"strings"

	"unbowed/rules/words"
)

// Adjustable lists the stats that the GM can adjust under these rules.
func (rs *Ruleset) Adjustable() []Stat {
	return slices.Concat(Adjustable(), []Stat{MeleeAttack, MeleeDamage}, rs.SaveStats(), ids(rs.Numbers))
}

// Affectable lists the stats that an item or a condition can change under these rules.
func (rs *Ruleset) Affectable() []Stat {
	all := rs.Adjustable()
	for _, stat := range affectable() {
		if !slices.Contains(all, stat) {
			all = append(all, stat)
		}
	}
	return all
}

// SaveStats lists the stats that stand for one save each.
func (rs *Ruleset) SaveStats() (stats []Stat) {
	for _, save := range rs.Saves {
		stats = append(stats, save.Stat())
	}
	return stats
}

// SaveOn finds the save that a stat stands for.
func (rs *Ruleset) SaveOn(stat Stat) Save {
	if id, is := strings.CutSuffix(string(stat), saveSuffix); is {
		return rs.Save(SaveID(id))
	}
	return Save{}
}

// Rollable lists the numbers on a sheet that a skill can be rolled under.
func (rs *Ruleset) Rollable() []Stat { return append(rollable(), ids(rs.Numbers)...) }

// StatName is a stat as these rules name it.
func (rs *Ruleset) StatName(stat Stat) string {
	if save := rs.SaveOn(stat); save.ID != "" {
		return save.Name + " save"
	}
	return cmp.Or(rs.Number(stat).Name, stat.Name())
}

// Fits refuses an item, a power, a skill or a condition that names a number or a save which these rules lack.
func (rs *Ruleset) Fits(row Row) error {
	switch row := row.(type) {
	case Item:
		return cmp.Or(rs.knowsEffects("effects", row.Effects), rs.knowsUse(row.Use))
	case PowerRow:
		return cmp.Or(rs.knowsCheck(row.Check), rs.knowsUse(row.Use), rs.knowsCost(row.Cost))
	case Skill:
		return rs.knowsCheck(row.Check)
	case Condition:
		return rs.knowsEffects("effects", row.Effects)
	}
	return nil
}

func (rs *Ruleset) knows(key string, stat Stat) error {
	if stat == "" || stat.isBuiltIn() || rs.Number(stat).ID != "" || rs.SaveOn(stat).ID != "" {
		return nil
	}
	return need(false, key, "there is no stat "+words.Quote(string(stat))+" in these rules")
}

func (rs *Ruleset) knowsEffects(key string, effects []Effect) error {
	for _, effect := range effects {
		if err := rs.knows(key, effect.On); err != nil {
			return err
		}
	}
	return nil
}

func (rs *Ruleset) knowsCheck(check Check) error { return rs.knows("check", check.Under) }

func (rs *Ruleset) knowsUse(use Use) error {
	if use.Condition != nil {
		return cmp.Or(rs.knows("use", use.Save), rs.knowsEffects("use", use.Condition.Effects))
	}
	return rs.knows("use", use.Save)
}

func (rs *Ruleset) knowsCost(cost Cost) error {
	return need(cost.Points == float64(int(cost.Points)) || rs.Pool(cost.Resource).Halves, "cost", words.Quote(cost.Resource)+" is not spent in halves")
}

// validateVocabulary refuses any row that names a number or a save which the rules lack.
func (rs *Ruleset) validateVocabulary() error {
	problems := slices.Concat(allFit(rs, itemRows, rs.Items), allFit(rs, powerRows, rs.Powers),
		allFit(rs, skillRows, rs.Skills), allFit(rs, conditionRows, rs.Conditions))
	for _, trait := range rs.Traits {
		problems = append(problems, in(traitRows, trait.ID, rs.knowsEffects("effects", trait.Effects)))
		for _, option := range trait.Options {
			problems = append(problems, in(traitRows, trait.ID, rs.knowsEffects("options", option.Effects)))
		}
	}
	for _, row := range rs.Maimings {
		problems = append(problems, in(maimingRows, row.ID, cmp.Or(rs.knowsEffects("effects", row.Effects),
			rs.knowsEffects("at_limit", row.AtLimit.Effects), rs.knowsEffects("patched", row.Patched.Effects))))
	}
	return cmp.Or(problems...)
}

func allFit[R interface {
	Row
	row[string]
}](rs *Ruleset, table section, rows []R) (problems []error) {
	for _, r := range rows {
		if err := rs.Fits(r); err != nil {
			problems = append(problems, in(table, r.key(), err))
		}
	}
	return problems
}

// oneOfOrAdded lets through a stat that a rule set could have added, for Fits to judge.
func oneOfOrAdded(key string, known []Stat, stat Stat) error {
	if stat.isAdded() {
		return nil
	}
	return oneOf(key, known, stat)
}
