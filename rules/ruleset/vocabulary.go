package ruleset

import (
	"cmp"
	"slices"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// Adjustable lists the stats that the GM can adjust under these rules.
func (rs *Ruleset) Adjustable() []kit.Stat {
	return slices.Concat(kit.Adjustable(), []kit.Stat{kit.MeleeAttack, kit.MeleeDamage}, rs.SaveStats(), Keys(rs.Numbers))
}

// Affectable lists the stats that an item or a condition can change under these rules.
func (rs *Ruleset) Affectable() []kit.Stat {
	all := rs.Adjustable()
	for _, stat := range kit.Affectable() {
		if !slices.Contains(all, stat) {
			all = append(all, stat)
		}
	}
	return all
}

// SaveStats lists the stats that stand for one save each.
func (rs *Ruleset) SaveStats() (stats []kit.Stat) {
	for _, save := range rs.Saves {
		stats = append(stats, save.Stat())
	}
	return stats
}

// SaveOn finds the save that a stat stands for.
func (rs *Ruleset) SaveOn(stat kit.Stat) Save {
	if id, is := strings.CutSuffix(string(stat), kit.SaveSuffix); is {
		return rs.Save(SaveID(id))
	}
	return Save{}
}

// Rollable lists the numbers on a sheet that a skill can be rolled under.
func (rs *Ruleset) Rollable() []kit.Stat { return append(kit.Rollable(), Keys(rs.Numbers)...) }

// StatName is a stat as these rules name it.
func (rs *Ruleset) StatName(stat kit.Stat) string {
	if save := rs.SaveOn(stat); save.ID != "" {
		return save.Name + " save"
	}
	return cmp.Or(rs.Number(stat).Name, stat.Name())
}

// Fits refuses an item, a power, a skill or a condition that names a number or a save which these rules lack.
func (rs *Ruleset) Fits(row kit.Row) error {
	switch row := row.(type) {
	case kit.Item:
		err := cmp.Or(rs.knowsEffects("effects", row.Effects), rs.knowsUse(row.Use))
		for _, power := range row.Powers {
			err = cmp.Or(err, rs.Fits(power))
		}
		if row.Attack != nil {
			err = cmp.Or(err, rs.Fits(*row.Attack))
		}
		return err
	case kit.Attack:
		return rs.knowsUse(row.Use)
	case kit.Power:
		return cmp.Or(rs.knowsCheck(row.Check), rs.knowsUse(row.Use), rs.knowsCost(row.Cost))
	case kit.Skill:
		return rs.knowsCheck(row.Check)
	case kit.Condition:
		return rs.knowsEffects("effects", row.Effects)
	}
	return nil
}

func (rs *Ruleset) knows(key string, stat kit.Stat) error {
	if stat == "" || stat.IsBuiltIn() || rs.Number(stat).ID != "" || rs.SaveOn(stat).ID != "" {
		return nil
	}
	return valid.Need(false, key, "there is no stat "+words.Quote(string(stat))+" in these rules")
}

func (rs *Ruleset) knowsEffects(key string, effects []kit.Effect) error {
	for _, effect := range effects {
		if err := rs.knows(key, effect.On); err != nil {
			return err
		}
	}
	return nil
}

func (rs *Ruleset) knowsCheck(check kit.Check) error { return rs.knows("check", check.Under) }

func (rs *Ruleset) knowsUse(use kit.Use) error {
	if use.Condition != nil {
		return cmp.Or(rs.knows("use", use.Save), rs.knowsEffects("use", use.Condition.Effects))
	}
	return rs.knows("use", use.Save)
}

func (rs *Ruleset) knowsCost(cost kit.Cost) error {
	return valid.Need(cost.Points == float64(int(cost.Points)) || rs.Pool(cost.Resource).Halves, "cost", words.Quote(cost.Resource)+" is not spent in halves")
}

// validateVocabulary refuses any row that names a number or a save which the rules lack.
func (rs *Ruleset) validateVocabulary() error {
	problems := slices.Concat(allFit(rs, ItemRows, rs.Items), allFit(rs, PowerRows, rs.Powers),
		allFit(rs, SkillRows, rs.Skills), allFit(rs, ConditionRows, rs.Conditions))
	for _, trait := range rs.Traits {
		problems = append(problems, valid.In(TraitRows, trait.ID, rs.knowsEffects("effects", trait.Effects)))
		for _, option := range trait.Options {
			problems = append(problems, valid.In(TraitRows, trait.ID, rs.knowsEffects("options", option.Effects)))
		}
	}
	for _, row := range rs.Maimings {
		problems = append(problems, valid.In(MaimingRows, row.ID, cmp.Or(rs.knowsEffects("effects", row.Effects),
			rs.knowsEffects("at_limit", row.AtLimit.Effects), rs.knowsEffects("patched", row.Patched.Effects))))
	}
	return cmp.Or(problems...)
}

func allFit[R kit.Thing](rs *Ruleset, table Section, rows []R) (problems []error) {
	for _, r := range rows {
		if err := rs.Fits(r); err != nil {
			problems = append(problems, valid.In(table, r.Key(), err))
		}
	}
	return problems
}
