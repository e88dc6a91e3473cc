package action

import (
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// QuestionKind is what an open question is about.
type QuestionKind string

// The kinds of question.
const (
	AskFailedSave  QuestionKind = "failed-save"
	AskMortalWound QuestionKind = "mortal-wound"
	AskChoice      QuestionKind = "choice"
	AskRoll        QuestionKind = "roll"
	AskBlow        QuestionKind = "blow"
)

// Question is what a character waits on. Its Kind is empty if there is nothing.
type Question struct {
	Kind        QuestionKind
	Title, Text string
	// Die is the die that was rolled, or with no Face the one that is awaited.
	Die     dice.Die
	Answers []Answer
	// TakesTotal marks an awaited die that begins a roll, whose Total would do as well.
	TakesTotal bool
}

// Answer is one way to settle a question. Check may still refuse it, as when
// no Valor is left.
type Answer struct {
	// Word is the answer on the command line.
	Word   string
	Label  string
	Action Action
	// Grim marks the answer that takes the harm, and Valorous the one that pays to escape it.
	Grim, Valorous bool
	// Again marks one that makes the last roll again.
	Again bool
}

// Ask describes the open question. A waiting die is also answered by Face.
func Ask(rs *ruleset.Ruleset, s sheet.Sheet) Question {
	t := &turn{rs: rs, c: s.Character, derived: &s}
	switch task := t.c.Pending(); {
	case task.Needs > 0:
		return t.askRoll(task)
	case task.Kind == character.MortalWound:
		return t.askMortalWound()
	case task.Kind == character.FailedSave:
		return t.askFailedSave(task.Test)
	case task.Kind == character.Choice:
		return t.askChoice()
	case task.Kind == character.HeldBlow:
		return t.askBlow(task.Test)
	}
	return Question{}
}

func (t *turn) refuseQuestion() error {
	return refuse(QuestionOpen, "settle the open question first (%s)", Ask(t.rs, t.sheet()).Title)
}

func (t *turn) askMortalWound() Question {
	s := t.sheet()
	return Question{
		Kind: AskMortalWound, Title: "A mortal wound",
		Text: fmt.Sprintf("At %s, only Valor stands between you and the end.", s.Body.Count(s.Body.Current)),
		Answers: []Answer{
			{Word: "survive", Label: "Spend 1 Valor to survive", Action: Survive{}, Valorous: true},
			{Word: "accept", Label: "Accept death", Action: Accept{}, Grim: true},
		},
	}
}

func (t *turn) askFailedSave(test roll.Test) Question {
	q := Question{Kind: AskFailedSave, Title: test.Name() + " failed", Text: test.Working() + "."}
	if test.Face > 0 {
		q.Die = test.Die()
	}
	if t.needReserve() == nil {
		label := "Spend 1 Valor to pass"
		rerolls := !t.passesOnValor(test.Save)
		if rerolls {
			label = "Spend 1 Valor to reroll"
		}
		q.Answers = append(q.Answers, Answer{Word: "spend", Label: label, Action: Spend{}, Valorous: true, Again: rerolls})
	}
	q.Answers = slices.Concat(q.Answers, t.purchaseAnswer(ruleset.Reroll), t.retakeAnswers(test))
	label := "Take the failure"
	if test.Survival {
		label = "Roll on the Maiming table"
	}
	q.Answers = append(q.Answers, Answer{Word: "accept", Label: label, Action: Accept{}, Grim: true})
	return q
}

func (t *turn) askChoice() Question {
	row := t.choosing()
	q := Question{
		Kind: AskChoice, Title: row.Name, Die: dice.Die{Sides: len(t.rs.Maimings), Face: row.Row},
		Text: "It costs a point of " + attributeNames(row.Choose) + ". Which will it be?",
	}
	for _, attribute := range row.Choose {
		score := t.sheet().Score(attribute)
		q.Answers = append(q.Answers, Answer{
			Word:   string(attribute),
			Label:  attribute.Name() + " " + words.Change(score, max(kit.MinScore, score-1)),
			Action: Choose{Attribute: attribute},
		})
	}
	return q
}

// AskDie is the question of any task that waits for a die.
func AskDie(task character.Task) Question {
	q := Question{
		Kind: AskRoll, Die: dice.Die{Sides: task.Needs}, TakesTotal: task.TakesTotal,
		Title: "Roll a " + dice.Name(task.Needs), Text: "For " + task.Purpose + ".",
	}
	if task.More > 0 {
		q.Title = "Roll " + words.Number(task.More+1) + dice.Name(task.Needs)
	}
	if len(task.Dice) > 0 {
		q.Text += " So far: " + words.Shorten(words.Numbers(dice.Faces(task.Dice)), 80) + "."
	}
	return q
}

func (t *turn) askRoll(task character.Task) Question {
	task.Purpose = t.purpose(task)
	q := AskDie(task)
	if t.rollingSave() {
		q.Text = words.Joined(" ", q.Text, Stake(t.c))
		q.Answers = []Answer{
			{Word: "passed", Label: "It passed", Action: Tell{Verdict: roll.Passed}},
			{Word: "failed", Label: "It failed", Action: Tell{Verdict: roll.Failed}},
		}
	}
	return q
}

func (t *turn) purpose(task character.Task) string {
	switch task.Kind {
	case character.RollSurvival:
		return "the hit points that you survive with"
	case character.RollTest:
		return t.testPurpose(task)
	case character.RollBlow:
		return task.Test.Title + "'s attack on " + t.name()
	case character.RollBlowDamage:
		return task.Test.Title + "'s damage"
	case character.RollInjury:
		return t.rs.Maiming(task.Maiming).Name
	case character.RollHitDie:
		return "your hit die"
	case character.RollCoins:
		return task.CoinDice.Describe()
	case character.RollInnate:
		return "your innate power"
	case character.RollMaiming:
		return "the Maiming table" + words.When(task.Nested, t.placeAmongMaimings())
	case character.RollLevel:
		return "your new " + t.rs.Class(task.Class).Name + " level"
	case character.RollTrait:
		return t.rs.Trait(task.Trait).Name
	case character.RollUse:
		return usePurpose(*task.Using)
	case character.RollConditionDamage, character.RollConditionHealing:
		return task.Using.Name + ": " + task.Expression.String()
	default:
		return task.Expression.String()
	}
}

func (t *turn) testPurpose(task character.Task) string {
	test, d20s, manner := t.c.AsNextRoll(task.Test), 1, ""
	if edge := test.Edge(); edge != "" {
		d20s, manner = 2, ", at "+string(edge)
	}
	switch {
	case len(task.Dice) >= d20s && len(task.Totals) == 0 && awaitsBonus(test, task.Dice[d20s:]):
		return "the bonus: " + test.Bonus.String()
	case test.Under > 0:
		return fmt.Sprintf("%s, needing %s%s", test.Name(), test.DescribeUnder(), manner)
	case len(task.Dice) >= d20s || len(task.Totals) > 0:
		return "the damage: " + test.Damage.String()
	case test.Target == 0:
		return fmt.Sprintf("%s, to hit: d20%s%s", test.Name(), test.Terms(), manner)
	}
	return fmt.Sprintf("your %s: d20%s against %d%s", test.Name(), test.Terms(), test.Target, manner)
}

// awaitsBonus reports that the dice which followed the d20 are not yet all of the bonus.
func awaitsBonus(test roll.Test, given []dice.Die) bool {
	_, waiting := test.Bonus.Roll(dice.Scripted(dice.Faces(given), dice.ByHand{}))
	return waiting != nil
}
