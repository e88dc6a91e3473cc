package action

import (
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Offer describes what a character may do about the state that it is in, or
// about its last roll, while play goes on. It has no Kind, and a Title only for
// one who is down or dead.
func Offer(rs *ruleset.Ruleset, s sheet.Sheet) Question {
	t := &turn{rs: rs, c: s.Character, derived: &s}
	q := Question{Title: words.Capital(string(s.Status)), Text: fmt.Sprintf("At %s. ", s.Body.Count(s.Body.Current))}
	switch saves := t.c.Momentum.DeathSaves; {
	case s.Status == sheet.OK:
		q = Question{}
	case t.c.Dead:
		if t.c.HasHealth() {
			q.Text = "Three death saves failed. "
		}
		q.Text += "Undo takes back a mistake; anything more is up to the GM."
		q.Answers = []Answer{{Word: "revive", Label: "The GM brings them back", Action: Revive{}}}
	case t.c.Dying():
		q.Text = fmt.Sprintf("At 0 Health, with %d of %d successes and %d of %[2]d failures.", saves.Successes, character.DeathSavesToSettle, saves.Failures)
		q.Answers = append([]Answer{{Word: "death-save", Label: "Roll a death save", Action: DeathSave{}}}, t.purchaseAnswer(ruleset.Stabilize)...)
	case t.needReserve() == nil:
		q.Text += "Survival is on offer for as long as you lie here."
		q.Answers = []Answer{{Word: "survive", Label: "Spend 1 Valor to survive", Action: Survive{}, Valorous: true}}
	default:
		q.Text += s.Thresholds()
	}
	if t.c.Momentum.Recovered && !t.c.Dead {
		q.Answers = append(q.Answers, Answer{Word: "earn", Label: "Take 1 Valor for recovering", Action: Earn{For: Recovered, Amount: 1}, Valorous: true})
	}
	for _, answer := range slices.Concat(t.retakeAnswers(t.c.LastRoll.Task.Test), t.purchaseAnswer(ruleset.Reroll), t.abilityAnswers()) {
		if t.allow(answer.Action) == nil {
			q.Answers = append(q.Answers, answer)
		}
	}
	return q
}

func (t *turn) retakeAnswers(test roll.Test) (answers []Answer) {
	for _, trait := range t.retakes(test) {
		label := "Use " + trait.Name
		if trait.Retakes == ruleset.RetakeFear {
			label += ", if against fear"
		} else if test.Kind == roll.AttackTest && test.Target == 0 {
			label += ", if it missed"
		}
		answers = append(answers, Answer{Word: "retake", Label: label, Action: Retake{Trait: trait.ID}, Again: true})
	}
	return answers
}

func (t *turn) purchaseAnswer(benefit ruleset.Benefit) []Answer {
	purchase := t.rs.PurchaseOf(benefit)
	if !t.c.HasMomentum() || purchase.ID == "" {
		return nil
	}
	label := fmt.Sprintf("%s for %d Valor", purchase.Name, purchase.Cost(1))
	return []Answer{{Word: "buy", Label: label, Action: Buy{Purchase: purchase.ID}, Valorous: true, Again: benefit == ruleset.Reroll}}
}
