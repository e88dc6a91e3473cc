package action

import (
	"fmt"

	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Offer describes what a character who is down or dead may do, while play goes
// on. It has no Kind, and no Title for anyone else.
func Offer(rs *ruleset.Ruleset, s sheet.Sheet) Question {
	t := &turn{rs: rs, c: s.Character, derived: &s}
	q := Question{Title: words.Capital(string(s.Status)), Text: fmt.Sprintf("At %s. ", words.Count(s.Body.Current, s.Body.Point))}
	switch {
	case s.Status == sheet.OK:
		return Question{}
	case t.c.Dead:
		q.Text += "Undo takes back a mistake; anything more is up to the GM."
		q.Answers = []Answer{{Word: "revive", Label: "The GM brings them back", Action: Revive{}}}
	case t.needReserve() == nil:
		q.Text += "Survival is on offer for as long as you lie here."
		q.Answers = []Answer{{Word: "survive", Label: "Spend 1 Valor to survive", Action: Survive{}, Valorous: true}}
	default:
		q.Text += s.Thresholds()
	}
	return q
}
