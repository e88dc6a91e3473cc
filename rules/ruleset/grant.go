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

// maxLevel is the highest level of a class.
const maxLevel = 50

// Grant is what a class gives from one of its levels on.
type Grant struct {
	Level int `toml:"level"`
	// Attack is the class's whole attack bonus, in place of any earlier one.
	Attack int `toml:"attack"`
	// Skills and Powers are named from the lists.
	Skills []string `toml:"skills"`
	Powers []string `toml:"powers"`
	// Percentages are skills rolled on d100. Each is a formula, whose fraction is dropped.
	Percentages map[string]Formula `toml:"percentages"`
	Ability     Ability            `toml:"ability"`
	// FirstClass keeps the grant from those who have the class as their second.
	FirstClass bool `toml:"first_class"`
}

// PercentageNames lists the skills of Percentages.
func (g Grant) PercentageNames() []string { return slices.Sorted(maps.Keys(g.Percentages)) }

// Granted lists, from the lowest level up, the grants that a level of the class has reached.
func (c Class) Granted(level int, first bool) (grants []Grant) {
	for _, grant := range c.Grants {
		if grant.Level <= level && (first || !grant.FirstClass) {
			grants = append(grants, grant)
		}
	}
	slices.SortStableFunc(grants, func(a, b Grant) int { return a.Level - b.Level })
	return grants
}

// Describe is "attack +2; Running and Swimming".
func (g Grant) Describe(rs *Ruleset) string {
	var percentages []string
	for _, name := range g.PercentageNames() {
		if formula := g.Percentages[name]; len(formula.root.names()) == 0 {
			percentages = append(percentages, fmt.Sprintf("%s %s%%", name, formula))
		} else {
			percentages = append(percentages, fmt.Sprintf("%s (%s)%%", name, rs.Spell(formula)))
		}
	}
	return words.Joined("; ", words.When(g.Attack != 0, "attack "+words.Signed(g.Attack)), words.List(slices.Concat(g.Skills, g.Powers, percentages), "and"),
		words.When(g.Ability.Name != "", g.Ability.Name+", for 1 Valor"))
}

// ValidateGrants checks the classes that one file wrote against the lists and the saves as they now are.
func (rs *Ruleset) ValidateGrants(classes []Class) error {
	for _, class := range classes {
		problems := []error{valid.Need(len(class.Grants) <= maxLevel, "grants", fmt.Sprintf("a class can have at most %d grants", maxLevel))}
		for _, id := range slices.Sorted(maps.Keys(class.Saves)) {
			problems = append(problems, valid.OneOf("saves", rs.SaveIDs(), id), valid.Within("saves", 1, maxSaveTarget, class.Saves[id]))
		}
		for _, grant := range class.Grants {
			problems = append(problems, valid.At("grants", cmp.Or(allListed("skills", grant.Skills, rs.Skills), allListed("powers", grant.Powers, rs.Powers))))
		}
		if err := cmp.Or(problems...); err != nil {
			return valid.In(ClassRows, class.ID, err)
		}
	}
	return nil
}

func (rs *Ruleset) validateClassGrants(class Class) error {
	const mostRows = 100
	var problems []error
	rows := 0
	for _, g := range class.Grants {
		problems = append(problems, valid.Within("level", 1, maxLevel, g.Level), valid.Within("attack", -kit.MaxValue, kit.MaxValue, g.Attack))
		if g.Ability != (Ability{}) {
			problems = append(problems, named("ability", g.Ability.Name), valid.Worded("ability", g.Ability.Text))
		}
		for _, name := range g.PercentageNames() {
			problems = append(problems, named("percentages", name), g.Percentages[name].validate(rs.formulaNames()))
		}
		rows += len(g.Skills) + len(g.Powers) + len(g.Percentages)
	}
	tooMany := valid.Need(rows <= mostRows, "grants", fmt.Sprintf("a class can grant at most %d skills and powers", mostRows))
	return valid.At("grants", cmp.Or(tooMany, cmp.Or(problems...)))
}
