package cli

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// leadingName takes the words before the first KEY=VALUE.
func (a *arguments) leadingName() string {
	var options []string
	if first := slices.IndexFunc(a.rest, func(word string) bool { return strings.Contains(word, "=") }); first >= 0 {
		a.rest, options = a.rest[:first], a.rest[first:]
	}
	name := a.text()
	a.rest = options
	return name
}

// has reports that any of some options is still to be read.
func (a *arguments) has(keys ...string) bool {
	return slices.ContainsFunc(a.rest, func(word string) bool {
		key, _, found := strings.Cut(word, "=")
		return found && slices.Contains(keys, words.Slug(key))
	})
}

// parseDice takes nothing for no dice, which is how they are removed.
func parseDice(typed string) (dice.Expr, error) {
	if strings.TrimSpace(typed) == "" {
		return dice.Expr{}, nil
	}
	return dice.Parse(typed)
}

// matching reads one of some known names.
func matching[S ~string](kind string, known []S) func(string) (S, error) {
	return func(typed string) (S, error) { return words.Match(kind, typed, known) }
}

func (a *arguments) parseEffects(typed string) ([]kit.Effect, error) {
	return a.rs.ParseEffects(typed, append(kit.Labels(a.sheet().Skills()), kit.Labels(a.rs.Skills)...))
}

func (a *arguments) parseSave(typed string) (kit.Stat, error) {
	if typed == "" {
		return "", nil
	}
	save, err := words.Match("save", typed, a.saves())
	return save.Stat(), err
}

func (a *arguments) parseNumberName(typed string) (kit.Stat, error) {
	if attribute, err := kit.ParseAttribute(typed); err == nil {
		return attribute, nil
	}
	return words.Match("number called", typed, a.rs.Rollable())
}

var durationKeys = []string{"rounds", "days", "until"}

// duration replaces one that a condition had, if any is given.
func (a *arguments) duration(lasts *kit.Duration) {
	if !a.has(durationKeys...) {
		return
	}
	*lasts = kit.Duration{}
	option(a, "rounds", &lasts.Rounds, parseCount)
	option(a, "days", &lasts.Days, parseCount)
	option(a, "until", &lasts.Until, func(typed string) (kit.Ending, error) {
		if words.Slug(typed) == "removed" {
			return "", nil
		}
		return words.Match("ending", typed, kit.Endings())
	})
}

func (a *arguments) use(use *kit.Use) {
	option(a, "heal", &use.Heal, parseDice)
	option(a, "damage", &use.Damage, parseDice)
	option(a, "save", &use.Save, a.parseSave)
	option(a, "half", &use.Half, yesOrNo)
	var condition kit.Condition
	if use.Condition != nil {
		condition = *use.Condition
	}
	described := a.has("gives") || a.has(durationKeys...)
	option(a, "condition", &condition.Name, parseText)
	option(a, "gives", &condition.Effects, a.parseEffects)
	a.duration(&condition.Lasts)
	use.Condition = nil
	if condition.Name != "" {
		use.Condition = &condition
	} else if described {
		a.fail(errors.New("gives, rounds, days and until go with condition=NAME"))
	}
}

// check reads the roll of a skill or a power. A new kind of roll replaces the old, and keeps its bonus.
func (a *arguments) check(check *kit.Check) {
	if a.has("attribute", "percent", "under") {
		*check = kit.Check{Bonus: check.Bonus}
	}
	option(a, "attribute", &check.Attribute, kit.ParseAttribute)
	option(a, "under", &check.Under, a.parseNumberName)
	option(a, "percent", &check.Percent, func(typed string) (int, error) { return words.ParseNumber(strings.TrimSuffix(typed, "%")) })
	option(a, "bonus", &check.Bonus, words.ParseNumber)
}

func (a *arguments) cost(cost *kit.Cost) {
	option(a, "spirit", &cost.Spirit, words.ParseNumber)
	option(a, "valor", &cost.Valor, words.ParseNumber)
	option(a, "circle", &cost.Circle, words.ParseNumber)
	option(a, "threshold", &cost.Threshold, words.ParseNumber)
	option(a, "ap", &cost.ActionPoints, words.ParseNumber)
	option(a, "charges", &cost.Charges, words.ParseNumber)
	option(a, "resource", &cost.Resource, parseText)
	option(a, "points", &cost.Points, words.ParseFraction)
	cost.Resource = cmp.Or(a.rs.Pool(cost.Resource).Name, cost.Resource)
}
