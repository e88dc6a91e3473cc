package action

import (
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

func (t *turn) setCondition(oldName string, condition character.Condition) {
	before, index, replaced := t.sheet(), kit.Index(t.c.Conditions, oldName), ""
	if index >= 0 {
		replaced = t.c.Conditions[index].Text
	}
	t.c.Conditions = withRow(t.c.Conditions, index, condition)
	t.logRefitted(before, journal.PointsKind, "Now "+shortName(condition.Name), remark(words.Capital(condition.Describe())))
	// The same name replaces a condition unasked, and the player may have written its text.
	if replaced != "" && replaced != condition.Text {
		t.addToLog(remark("It read “" + words.OneLine(replaced) + "”"))
	}
}

// ageConditions changes how long each condition lasts, and ends those for which age reports that the time is up.
func (t *turn) ageConditions(age func(lasts *kit.Duration) (over bool)) (figures []journal.Figure) {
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

func afterRound(lasts *kit.Duration) bool { return countDown(&lasts.Rounds) }

func afterScene(lasts *kit.Duration) bool { return lasts.Until == kit.UntilScene }

func afterDay(lasts *kit.Duration) bool {
	return lasts.Rounds > 0 || lasts.Until != "" || countDown(&lasts.Days)
}

// leaveScene ends and renews all that is counted by the scene.
func (t *turn) leaveScene() []journal.Figure {
	return append(slices.Concat(t.ageConditions(afterScene), t.refillPools(kit.PerScene)), t.renewPowers(kit.PerScene))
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
