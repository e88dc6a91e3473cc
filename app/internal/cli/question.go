package cli

import (
	"fmt"
	"slices"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// allowed is a question or an offer with only the answers that would be taken now.
func allowed(s sheet.Sheet, question action.Question) action.Question {
	question.Answers = slices.DeleteFunc(question.Answers, func(answer action.Answer) bool {
		return action.Check(s.Rules, s, answer.Action) != nil
	})
	return question
}

func openQuestion(s sheet.Sheet) action.Question {
	question := allowed(s, action.Ask(s.Rules, s))
	if question.Kind == action.AskRoll {
		question.Answers = slices.Insert(question.Answers, 0, action.Answer{Word: "face"})
	}
	return question
}

// openOffers lists what may be done while play goes on, as it is typed after do.
func openOffers(s sheet.Sheet) []string {
	if len(s.Character.Agenda) > 0 {
		return []string{}
	}
	return asTyped(allowed(s, action.Offer(s.Rules, s)).Answers)
}

func asTyped(answers []action.Answer) []string {
	typed := []string{}
	for _, answer := range answers {
		switch a := answer.Action.(type) {
		case action.Buy:
			answer.Word += " " + string(a.Purchase)
		case action.Retake:
			answer.Word += " " + string(a.Trait)
		case action.Earn:
			answer.Word += " " + string(a.For)
		}
		typed = append(typed, answer.Word)
	}
	return typed
}

// describeQuestion tells of the open question, or else of what is on offer.
func describeQuestion(s sheet.Sheet) []string {
	if offers := openOffers(s); len(offers) > 0 {
		return []string{"On offer: " + words.List(offers, "or") + "."}
	}
	question := openQuestion(s)
	if question.Kind == "" {
		return nil
	}
	lead := ""
	if question.Kind == action.AskChoice {
		lead = "choose "
	}
	return []string{fmt.Sprintf("Waiting: %s. Answer with %s%s.", question.Title, lead, words.List(asTyped(question.Answers), "or"))}
}

// describeWaiting is describeQuestion for a character. For a campaign it tells of its own die, and of who is being asked.
func describeWaiting(story session.Story) (lines []string) {
	switch story := story.(type) {
	case *session.Character:
		return describeQuestion(story.Sheet)
	case *session.Campaign:
		if die, err := waitingDie(story); err == nil {
			lines = append(lines, fmt.Sprintf("Waiting: %s. %s Answer with face or cancel.", die.Title, die.Text))
		}
		for _, member := range story.Members() {
			if question := member.Question(); question.Kind != "" {
				lines = append(lines, fmt.Sprintf("Waiting for %s: %s.", member.Name(), question.Title))
			}
		}
		lines = append(lines, describeOffers(story)...)
	}
	return lines
}
