package action

import (
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

func (t *turn) setCondition(oldName string, condition character.Condition) {
	before := t.sheet()
	t.c.Conditions = withRow(t.c.Conditions, ruleset.Index(t.c.Conditions, oldName), condition)
	t.logRefitted(before, journal.PointsKind, "Now "+shortName(condition.Name), remark(words.Capital(condition.Describe())))
}

// ageConditions changes how long each condition lasts, and ends those for which age reports that the time is up.
func (t *turn) ageConditions(age func(lasts *ruleset.Duration) (over bool)) (figures []journal.Figure) {
	var left []character.Condition
	for _, condition := range t.c.Conditions {
		if age(&condition.Lasts) {
			figures = append(figures, remark(shortName(condition.Name)+" ended"))
		} else {
			left = append(left, condition)
		}
	}
	if len(figures) == 0 {
		t.c.Conditions = left
		return nil
	}
	before := t.sheet()
	t.c.Conditions = left
	return slices.Concat(figures, changedNumbers(before, t.sheet()), t.refit())
}

// countDown takes one off a count that is running, and reports when that was the last.
func countDown(count *int) (over bool) {
	if *count == 0 {
		return false
	}
	*count--
	return *count == 0
}

func afterRound(lasts *ruleset.Duration) bool { return countDown(&lasts.Rounds) }

func afterScene(lasts *ruleset.Duration) bool { return lasts.Until == ruleset.UntilScene }

func afterDay(lasts *ruleset.Duration) bool {
	return lasts.Rounds > 0 || lasts.Until != "" || countDown(&lasts.Days)
}

// leaveScene ends and renews all that is counted by the scene.
func (t *turn) leaveScene() []journal.Figure {
	return append(slices.Concat(t.ageConditions(afterScene), t.refillPools(ruleset.PerScene)), t.renewPowers(ruleset.PerScene))
}

// conditionDice lists what the conditions roll as a round ends.
func (t *turn) conditionDice() (tasks []character.Task) {
	for _, condition := range t.c.Conditions {
		using := &character.Using{Name: shortName(condition.Name)}
		if !condition.Damage.IsZero() {
			tasks = append(tasks, character.Task{Kind: character.RollConditionDamage, Expression: condition.Damage, Using: using})
		}
		if !condition.Heal.IsZero() && !t.c.IsConstruct() {
			tasks = append(tasks, character.Task{Kind: character.RollConditionHealing, Expression: condition.Heal, Using: using})
		}
	}
	return tasks
}

func (t *turn) rollCondition(task character.Task) error {
	rolled, err := task.Expression.Roll(t.dice)
	if err != nil {
		return err
	}
	amount := max(0, rolled.Total)
	if task.Kind == character.RollConditionHealing {
		t.log(journal.RollKind, journal.Plain, fmt.Sprintf("%s heals %d", task.Using.Name, amount), journal.Roll(rolled))
		t.mend("Healed", amount)
		return nil
	}
	t.log(journal.RollKind, journal.Harm, fmt.Sprintf("%s deals %d damage", task.Using.Name, amount), journal.Roll(rolled))
	if amount > 0 {
		Damage{Amount: amount}.apply(t)
	}
	return nil
}
