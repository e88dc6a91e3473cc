package cli

import (
	"fmt"
	"slices"

	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// allowed poses a question or an offer with only the answers that would be taken now.
func allowed(doc store.Document, pose func(*ruleset.Ruleset, sheet.Sheet) action.Question) action.Question {
	s := sheet.Derive(doc.Rules, doc.Record.State)
	question := pose(doc.Rules, s)
	question.Answers = slices.DeleteFunc(question.Answers, func(answer action.Answer) bool {
		return action.Check(doc.Rules, s, answer.Action) != nil
	})
	return question
}

func openQuestion(doc store.Document) action.Question {
	question := allowed(doc, action.Ask)
	if question.Kind == action.AskRoll {
		question.Answers = slices.Insert(question.Answers, 0, action.Answer{Word: "face"})
	}
	return question
}

// openOffers lists what may be done while play goes on, as it is typed after do.
func openOffers(doc store.Document) []string {
	if len(doc.Record.State.Agenda) > 0 {
		return []string{}
	}
	return asTyped(allowed(doc, action.Offer).Answers)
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
func describeQuestion(doc store.Document) []string {
	if offers := openOffers(doc); len(offers) > 0 {
		return []string{"On offer: " + words.List(offers, "or") + "."}
	}
	question := openQuestion(doc)
	if question.Kind == "" {
		return nil
	}
	lead := ""
	if question.Kind == action.AskChoice {
		lead = "choose "
	}
	return []string{fmt.Sprintf("Waiting: %s. Answer with %s%s.", question.Title, lead, words.List(asTyped(question.Answers), "or"))}
}
