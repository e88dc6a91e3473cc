package solo

import (
	"slices"
	"strconv"
	"strings"

	"unbowed/rules/campaign"
	"unbowed/rules/solo"
	"unbowed/rules/words"
)

// command carries out what the writing field calls for. It reports false for prose and dice.
func (s *Screen) command(text string) (called bool, _ error) {
	first, rest, _ := strings.Cut(text, " ")
	first = strings.ToLower(first)
	switch {
	case strings.HasPrefix(text, "??"):
		return true, s.try(solo.Spark{Question: text[2:]})
	case strings.HasPrefix(text, "?"):
		return true, s.try(readQuestion(text[1:]))
	case first == "#":
		return true, s.try(solo.BeginScene{Title: rest})
	case strings.HasPrefix(text, "/") && first != "/r" && first != "/roll":
		return true, s.slash(first[1:], rest)
	}
	return false, nil
}

// readQuestion takes a first word that names a likelihood for that, and is otherwise at Even.
func readQuestion(text string) solo.Ask {
	first, rest, _ := strings.Cut(strings.TrimSpace(text), " ")
	if named := solo.Likelihood(strings.ToLower(strings.TrimRight(first, ",:"))); slices.Contains(solo.Likelihoods(), named) {
		return solo.Ask{Question: rest, Likelihood: named}
	}
	return solo.Ask{Question: text, Likelihood: solo.Even}
}

func (s *Screen) slash(word, rest string) error {
	switch number, err := strconv.Atoi(word); {
	case err == nil && rest == "" && s.movesOn():
		return s.campaign.PressKey(number)
	case word == "fight" && rest == "":
		return s.campaign.Do(campaign.FairFight{})
	case word == "quest" || word == "thread":
		return s.try(solo.AddQuest(rest))
	case word == "clock":
		return s.try(solo.AddClock{Name: rest, Segments: usualSegments})
	case word == "person" && rest != "":
		return s.try(addPerson(rest))
	case rest == "" && slices.Contains(solo.Prompts(), solo.Prompt(word)):
		return s.try(solo.Draw{Prompt: solo.Prompt(word)})
	}
	s.tables.Call(words.OneLine(word + " " + rest))
	return nil
}
