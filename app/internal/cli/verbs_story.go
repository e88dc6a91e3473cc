package cli

import (
	"errors"
	"slices"
	"strings"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/dice"
	"unbowed/rules/paper"
	"unbowed/rules/words"
)

var storyVerbs = []verb{
	{usage: "note TEXT", step: addNote},
	act("after-game FIELD=VALUE...", readAfterGame),
	{usage: "move N", step: takeMove},
	history("undo", session.Back),
	history("redo", session.Forward),
}

func addNote(a *arguments, story session.Story) verbRun {
	text := a.text()
	return func() ([]string, error) { return []string{"Noted."}, story.AddNote(text) }
}

// readAfterGame takes the sheet as printed just now.
func readAfterGame(a *arguments) action.Action {
	var back action.AfterGame
	fields := paper.Fields(a.sheet())
	var labels []string
	for _, field := range fields {
		labels = append(labels, field.Label)
	}
	parse := func(pair string) (paper.Filled, error) {
		name, typed, _ := strings.Cut(pair, "=")
		label, err := words.Match("field", name, labels)
		if err != nil {
			return paper.Filled{}, err
		}
		return fields[slices.Index(labels, label)].Filled(typed), nil
	}
	for more := true; more; more = len(a.rest) > 0 {
		back.Filled = append(back.Filled, read(a, parse))
	}
	return back
}

func rollDice(a *arguments, story session.Story) verbRun {
	expression := a.expression(dice.ParseRepeated)
	return func() ([]string, error) { return nil, story.Roll(expression) }
}

func history(usage string, way session.Direction) verb {
	return verb{usage: usage, step: func(_ *arguments, story session.Story) verbRun {
		return func() ([]string, error) {
			label, err := story.Next(way)
			if err != nil {
				return nil, err
			}
			return []string{way.Done() + ": " + label + "."}, story.Cross(way)
		}
	}}
}

// waitingDie is the story's own. A member's die is answered in that member's file.
func waitingDie(story session.Story) (session.Question, error) {
	question := story.Question()
	if question.Kind != action.AskRoll || (question.Of != nil && session.Story(question.Of) != story) {
		return question, errors.New("no die is waiting")
	}
	return question, nil
}

func readFace(a *arguments) action.Action { return action.Face{Face: read(a, dice.ParseFace)} }

func answerDie(a *arguments, story session.Story) verbRun {
	face := readFace(a)
	return func() ([]string, error) {
		die, err := waitingDie(story)
		if err != nil {
			return nil, err
		}
		return nil, die.Answer(face)
	}
}

func cancelDie(_ *arguments, story session.Story) verbRun {
	return func() ([]string, error) {
		die, err := waitingDie(story)
		if err != nil {
			return nil, err
		}
		return []string{"Cancelled the roll."}, die.Cancel()
	}
}
