package action

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/words"
)

func (t *turn) setCondition(condition kit.Condition) {
	before := t.sheet()
	replaced, _ := kit.Find(t.c.Conditions, condition.ID)
	t.c.Conditions = kit.Put(t.c.Conditions, condition)
	if condition.Lasts != replaced.Lasts {
		t.timed = append(t.timed, condition.Name)
	}
	t.logRefitted(before, journal.PointsKind, "Now "+shortName(condition.Name), remark(words.Capital(condition.Describe())))
	// The same name replaces a condition unasked, and the player may have written its text.
	if replaced.Text != "" && replaced.Text != condition.Text {
		t.addToLog(remark("It read “" + words.OneLine(replaced.Text) + "”"))
	}
}

// needAble refuses one who is down or helpless.
func (t *turn) needAble() error {
	if name := kit.Disabling(t.c.Conditions); name != "" {
		return refuse(DoesNotApply, "this character is %s", name)
	}
	return t.needStanding()
}

// ageConditions lets some time pass for the conditions, the animals' too.
func (t *turn) ageConditions(passing roll.Passing) []journal.Figure {
	return slices.Concat(t.ageAnimals(passing), t.ageOwnConditions(passing))
}

func (t *turn) ageOwnConditions(passing roll.Passing) (figures []journal.Figure) {
	left, ended := roll.Age(t.c.Conditions, passing)
	if len(ended) == 0 {
		t.c.Conditions = left
		return figures
	}
	for _, condition := range ended {
		figures = append(figures, remark(shortName(condition.Name)+" ended"))
	}
	before := t.sheet()
	t.c.Conditions = left
	return slices.Concat(figures, changedNumbers(before, t.sheet()), t.refit())
}

// leaveScene ends and renews all that is counted by the scene.
func (t *turn) leaveScene() []journal.Figure {
	return append(slices.Concat(t.ageConditions(roll.AfterScene), t.refillPools(kit.PerScene)), t.renewPowers(kit.PerScene))
}

// conditionDice lists what the conditions roll as a round ends.
func (t *turn) conditionDice() []character.Task {
	tasks := t.animalsDice()
	for _, points := range roll.RoundPoints(t.c.Conditions) {
		task := character.Task{Kind: character.RollConditionDamage, Expression: points.Dice, Using: &character.Using{Name: points.Name}}
		if points.Heals {
			task.Kind = character.RollConditionHealing
		}
		if !points.Heals || !t.c.IsConstruct() {
			tasks = append(tasks, task)
		}
	}
	return tasks
}

func (t *turn) rollCondition(task character.Task) error {
	points := roll.Points{Name: task.Using.Name, Dice: task.Expression, Heals: task.Kind == character.RollConditionHealing}
	rolled, err := points.Dice.RollOrTotal(t.dice, 0)
	if err != nil {
		return err
	}
	amount, title := points.From(rolled)
	if points.Heals {
		t.log(journal.RollKind, journal.Plain, title, journal.Roll(rolled))
		t.mend("Healed", amount)
		return nil
	}
	t.log(journal.RollKind, journal.Harm, title, journal.Roll(rolled))
	if amount > 0 {
		Damage{Amount: amount, Kinds: roll.KindsOf(rolled.Parts)}.apply(t)
	}
	return nil
}
